"""Builds the browser version into dist/web."""

import argparse
import subprocess
import sys
import webbrowser
from contextlib import suppress

from .build import DIST, build
from .packages import ROOT, BuildFailed
from .server import file_host


def serve(port: int) -> None:
    try:
        host = file_host(DIST, port)
    except (OSError, OverflowError) as error:
        raise BuildFailed(f"cannot serve on port {port}: {error}. Choose another with --port") from error
    address = f"http://127.0.0.1:{host.server_port}/"
    print(f"Serving at {address} until Ctrl+C", flush=True)
    webbrowser.open(address)
    with host, suppress(KeyboardInterrupt):
        host.serve_forever()


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("run.py web", description=__doc__, allow_abbrev=False)
    parser.add_argument("--serve", action="store_true", help="then open it in the browser")
    # A browser keeps the progress by address, so the port is not left to chance.
    parser.add_argument("--port", type=int, default=8419, help="for --serve; by default %(default)s")
    parser.add_argument(
        "--check", action="store_true", help="then play it in Chromium, which must be installed"
    )
    options = parser.parse_args(arguments)
    try:
        site = build()
        print(f"Built {DIST}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB", flush=True)
        if options.check and (
            failed := subprocess.run(
                [sys.executable, "-m", "pytest", "tools/web/checks"], cwd=ROOT
            ).returncode
        ):
            return failed
        if options.serve:
            serve(options.port)
    except BuildFailed as failure:
        print(failure, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
