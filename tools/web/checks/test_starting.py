import re
from pathlib import Path

import pytest

from ..visitor import SMALL, Visitor
from .conftest import NewContext

_VERSION = "document.querySelector('meta[name=version]').content"
_UPDATE = (
    "navigator.serviceWorker.getRegistration().then(one => one.update()).then(one => (window.kept = one, 0))"
)


def publish_again(site: Path, old: str) -> None:
    """As a new version, whose scripts have another address. The old ones are gone."""
    (scripts,) = site.glob("page-*")
    scripts.rename(site / "page-new")
    for path in (site / "index.html", site / "service-worker.js"):
        path.write_text(
            path.read_text("utf-8").replace(scripts.name, "page-new").replace(old, "new-one"), "utf-8"
        )


def test_an_update_waits_until_no_tab_plays_the_old_version(
    new_context: NewContext, address: str, site: Path
) -> None:
    context = new_context(**SMALL)
    playing = Visitor(context)
    playing.open(address)
    playing.page.wait_for_function("navigator.serviceWorker.controller")
    old = playing.page.evaluate(_VERSION)
    publish_again(site, old)
    playing.page.evaluate(_UPDATE)
    playing.page.wait_for_function("kept.waiting")

    other = Visitor(context)
    other.open(address)
    assert other.page.evaluate(_VERSION) == old
    other.page.close()
    playing.look("app.go.title()")
    playing.press("play", "game:einstein", "start")
    playing.until("top.person is not None or top.playback.waits")

    playing.page.reload()
    playing.page.wait_for_function(f"{_VERSION} === 'new-one'")
    playing.reach("title")
    assert "continue" in playing.nodes and playing.errors == []
    assert [name.rpartition(" ")[2] for name in playing.page.evaluate("caches.keys()")] == ["new-one"]


@pytest.mark.parametrize(
    ("lack", "sentence"),
    [
        ("WebAssembly", "cannot run"),
        ("JavaScript", "needs JavaScript"),
        ("host", "web server"),
        ("file", "connection"),
    ],
)
def test_what_cannot_start_says_why(
    new_context: NewContext, address: str, site: Path, lack: str, sentence: str
) -> None:
    context = new_context(java_script_enabled=lack != "JavaScript")
    if lack == "WebAssembly":
        context.add_init_script("delete window.WebAssembly")
    elif lack == "file":
        next(site.glob("parts/*-library.bin")).write_text("<p>Please sign in to the school's network")
    page = context.new_page()
    page.goto((site / "index.html").as_uri() if lack == "host" else address)
    if lack == "file":
        page.wait_for_selector("#again")
    assert re.search(sentence, page.inner_text("#cover")) and page.is_visible("#cover > svg")
