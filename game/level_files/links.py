"""Follows a map's links to other files."""

from pathlib import Path, PureWindowsPath


def link_parts(link: str) -> tuple[str, ...]:
    """Windows paths accept both kinds of slash."""
    return PureWindowsPath(link).parts


def linked_file(link: str, folder: Path) -> Path | None:
    """None for a network path: opening it would make a map reach out of this computer."""
    path = PureWindowsPath(link)
    if not path.parts or path.as_posix().startswith("//"):
        return None
    return folder / path.as_posix()
