import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext

from ..build import DIST
from ..server import QuietHandler
from ..visitor import chromium, hosted

FOLDER = "Schule/für Zoë"
NewContext = Callable[..., BrowserContext]


class PlainHandler(QuietHandler):
    """It knows only the commonest types of file. While it is `down`, it hangs up."""

    down = False

    def do_GET(self) -> None:
        if not self.down:
            super().do_GET()

    def guess_type(self, path: object) -> str:
        return (
            super().guess_type(path) if str(path).endswith((".html", ".js")) else "application/octet-stream"
        )


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with chromium() as started:
        yield started


@pytest.fixture
def site(tmp_path: Path) -> Path:
    return Path(shutil.copytree(DIST, tmp_path / "host" / FOLDER))


@pytest.fixture
def address(site: Path) -> Iterator[str]:
    PlainHandler.down = False
    with hosted(site.parents[1], PlainHandler) as root:
        yield f"{root}{FOLDER}/"


@pytest.fixture
def new_context(browser: Browser, address: str) -> Iterator[NewContext]:
    """Afterwards it checks that nothing was asked of another host."""
    contexts: list[BrowserContext] = []
    asked: list[str] = []

    def make(**options: Any) -> BrowserContext:
        contexts.append(browser.new_context(**{"locale": "en-GB"} | options))
        contexts[-1].on("request", lambda request: asked.append(request.url))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    own = (address.removesuffix(f"{FOLDER}/"), "data:", "blob:", "file:")
    assert asked and [url for url in asked if not url.startswith(own)] == []
