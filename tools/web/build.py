"""Puts the site together. Below the top folder, every name holds the hash of what it stands for."""

import gzip
import json
import shutil
import zipfile
from io import BytesIO
from pathlib import Path

from . import contents, packages, page
from .compiling import compiled
from .licences import licences
from .packages import ROOT, Tree

DIST = ROOT / "dist" / "web"


def build(target: Path = DIST) -> Tree:
    runtime, wheels = packages.pyodide(), packages.wheels()
    packs = contents.packs(wheels)
    library = contents.library(packages.unzipped(runtime / "python_stdlib.zip"))
    library, packs["code"], packs["thinker"] = compiled(library, packs["code"], packs["thinker"])
    # Not every host knows the type of an .mjs file, and some unpack a .gz on its way.
    parts = {
        "loader.js": (runtime / "pyodide.mjs").read_bytes(),
        "runtime.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": _compressed((runtime / "pyodide.asm.wasm").read_bytes()),
        "library.bin": _compressed(_stored(library)),
        **{f"{name}.bin": _compressed(_pack(tree)) for name, tree in packs.items()},
    }
    site = page.app_files() | {"LICENCES.txt": licences(wheels)}
    files: dict[str, object] = {
        "pyodideInfo": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]
    }
    for name, content in parts.items():
        path = f"parts/{page.digest({name: content})}-{name}"
        site[path], files[name.partition(".")[0]] = content, {"path": path, "size": len(content)}
    scripts = {
        path.name: path.read_bytes() for path in page.SITE.glob("*.js") if path.name not in page.TEMPLATES
    }
    folder = f"page-{page.digest(scripts)}/"
    site |= {folder + name: script for name, script in sorted(scripts.items())}
    site = page.with_page(site, {"files": files, "page": folder}, packs["fonts"]["lilita"])
    shutil.rmtree(target, ignore_errors=True)
    for name, content in site.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return site


def _pack(tree: Tree) -> bytes:
    """As site/downloads.js reads it."""
    return b"".join(
        (json.dumps({name: len(one) for name, one in tree.items()}).encode(), b"\n", *tree.values())
    )


def _stored(tree: Tree) -> bytes:
    """Compressed as a whole it is smaller, and the browser unpacks it faster than Python would."""
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name, content in tree.items():
            members.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 7, mtime=0)
