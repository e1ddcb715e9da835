"""A plain file host on this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        # Windows takes the type from its registry, where it is often wrong.
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(str(path))

    def log_message(self, format: str, *args: object) -> None:
        pass


def file_host(folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))
