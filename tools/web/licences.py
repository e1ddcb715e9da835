"""The licences of everything on the site."""

from game.platform.desktop.typefaces import FILES
from tools.bundle.libraries import NOTICES
from tools.bundle.licences import LICENCE_FILE, joined, licence_of_package, python_licence

from .packages import HERE, PYODIDE, ROOT, Tree


def licences(wheels: dict[str, Tree]) -> bytes:
    sections = [
        ("Zahlenstein", (ROOT / "LICENSE").read_text("utf-8")),
        (f"Pyodide {PYODIDE}", (HERE / "pyodide-notice.txt").read_text("utf-8")),
        ("Python", python_licence()),
        *(
            (name, (NOTICES / f"{name}.txt").read_text("utf-8"))
            for name in ("python-parts", "expat", "libffi", "zlib")
        ),
        *(licence_of_package(package) for package, _ in FILES.values()),
    ]
    for name, wheel in wheels.items():
        files = (
            path for path in wheel if ".dist-info/" in path and LICENCE_FILE.search(path.rpartition("/")[2])
        )
        sections.append(
            (name, "\n\n".join(dict.fromkeys(wheel[path].decode(errors="replace") for path in files)))
        )
    return joined(sections).encode("utf-8-sig")
