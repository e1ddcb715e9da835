"""Compiles Python with Pyodide itself, under Node.js. In the browser, that would be most of every start."""

import hashlib
import json

from .packages import HERE, PYODIDE, WORK, Tree, program, pyodide, run

_COMPILED = WORK / f"compiled-{PYODIDE}"
# The game runs as it is tested, with its assertions. Pyodide reads its own docstrings.
_AS_WRITTEN = ("game/", "pyodide/", "_pyodide/")


def compiled(*trees: Tree) -> list[Tree]:
    """With a `.pyc` in the place of each `.py`. Only what has changed since the last build is compiled."""
    _COMPILED.mkdir(parents=True, exist_ok=True)
    sources = {name: source for tree in trees for name, source in tree.items() if name.endswith(".py")}
    keys = {name: hashlib.sha256(name.encode() + source).hexdigest()[:32] for name, source in sources.items()}
    jobs = [
        (keys[name], name, source.decode(), 0 if name.startswith(_AS_WRITTEN) else 2)
        for name, source in sources.items()
        if not (_COMPILED / keys[name]).exists()
    ]
    if jobs:
        (_COMPILED / "jobs.json").write_text(json.dumps(jobs))
        run(program("node"), HERE / "compile.mjs", pyodide(), _COMPILED)
    return [
        dict(
            (f"{name}c", (_COMPILED / keys[name]).read_bytes()) if name in keys else (name, content)
            for name, content in tree.items()
        )
        for tree in trees
    ]
