import re
from pathlib import Path

import pytest

from ..visitor import SMALL, Visitor
from .conftest import NewContext, PlainHandler

_VERSION = "document.querySelector('meta[name=version]').content"
_UPDATE = """async () => {
  navigator.serviceWorker.oncontrollerchange = () => (window.updated = true);
  await (await navigator.serviceWorker.getRegistration()).update();
}"""
_AWAIT_TIDYING = """async () => {
  for (let tries = 0; tries < 100 && (await caches.keys()).length > 1; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


def publish_again(site: Path, old: str) -> None:
    """As a new version, whose scripts have another address. The old ones are gone."""
    (scripts,) = site.glob("page-*")
    scripts.rename(site / "page-new")
    for path in (site / "index.html", site / "service-worker.js"):
        path.write_text(
            path.read_text("utf-8").replace(scripts.name, "page-new").replace(old, "new-one"), "utf-8"
        )


def test_an_update_leaves_a_game_its_version_and_serves_the_next_start(
    new_context: NewContext, address: str, site: Path
) -> None:
    playing = Visitor(new_context(**SMALL))
    page = playing.page
    playing.open(address)
    playing.press("play", "game:einstein", "start")
    page.wait_for_function("navigator.serviceWorker.controller")
    old, scripts = page.evaluate(_VERSION), page.evaluate("SITE.page")
    publish_again(site, old)
    page.evaluate(_UPDATE)
    page.wait_for_function("window.updated")

    PlainHandler.down = True
    assert page.evaluate(f"fetch('{scripts}painter.js').then((response) => response.ok)")
    assert page.evaluate(_VERSION) == old and playing.scene == "EinsteinScene"
    page.reload()
    playing.reach("complete")
    assert page.evaluate(_VERSION) == "new-one" and playing.look("app.store.game.content is not None")
    page.evaluate(_AWAIT_TIDYING)
    assert [name.rpartition(" ")[2] for name in page.evaluate("caches.keys()")] == ["new-one"]
    assert playing.errors == []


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
