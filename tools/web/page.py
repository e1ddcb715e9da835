"""The files at the top of the site: the page, the app's manifest and icons, and the service worker."""

import base64
import hashlib
import html
import json
import re
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

from game.i18n import LANGUAGES, Translator, messages
from game.i18n.languages import ENGLISH, language_of
from game.resources import art
from game.ui import theme
from tools.bundle import icon

from .packages import HERE, Tree

SITE = HERE / "site"
TEMPLATES = ("index.html", "service-worker.js")
_ICON_SIDES = (180, 192, 512)


def digest(tree: Tree) -> str:
    return hashlib.sha256(b"".join(name.encode() + tree[name] for name in sorted(tree))).hexdigest()[:12]


def app_files() -> Tree:
    """Its addresses are relative, so the site works from any folder."""
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in _ICON_SIDES
    ]
    manifest = {
        "name": "Zahlenstein",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "display_override": ["fullscreen"],
        "orientation": "landscape",
        "background_color": theme.NIGHT,
        "theme_color": theme.NIGHT,
        "icons": icons,
    }
    pictures = {f"icon-{side}.png": icon.png(side) for side in _ICON_SIDES}
    return pictures | {"manifest.json": json.dumps(manifest, indent=1).encode()}


def with_page(site: Tree, facts: dict[str, object], display_font: bytes) -> Tree:
    """`facts` tell the page where the other files are. The version is the hash of all of it."""
    keys = [key for key in messages(ENGLISH) if key.startswith("page.")]
    words = {code: {key.partition(".")[2]: Translator(code)(key) for key in keys} for code in LANGUAGES}
    facts = facts | {
        "words": words,
        "voices": {code: language_of(code).voices for code in LANGUAGES},
        "displayCharacters": "".join(
            filter(str.isprintable, map(chr, TTFont(BytesIO(display_font)).getBestCmap()))
        ),
    }
    sentences = dict.fromkeys(words[code]["no_script"] for code in (ENGLISH, *LANGUAGES))
    values = {
        **{colour: getattr(theme, colour) for colour in ("NIGHT", "CREAM", "GOLD")},
        "LOGO": Path(art("logo")).read_text("utf-8"),
        "NO_SCRIPT": "".join(f"<p>{html.escape(sentence)}</p>" for sentence in sentences),
        "SITE": json.dumps(facts).replace("<", "\\u003c"),
    }
    templates = {name: (SITE / name).read_bytes() for name in TEMPLATES}
    values["VERSION"] = digest(site | templates | {"values": json.dumps(values).encode()})
    site = site | {"index.html": _filled(templates["index.html"], values)}
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(one).digest()).decode()}"
        for name, one in site.items()
    }
    values["FILES"] = json.dumps(hashes, indent=2)
    return site | {"service-worker.js": _filled(templates["service-worker.js"], values)}


def _filled(template: bytes, values: dict[str, str]) -> bytes:
    return re.sub(r"@([A-Z_]+)@", lambda found: values[found[1]], template.decode()).encode()
