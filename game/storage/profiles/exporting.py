"""Writes a class file, and erases a child from all that was exported."""

from collections.abc import Sequence
from pathlib import Path

from ...play.stepwise import Steps, stretch
from .belongings import packed_belongings
from .class_file import PackedChild, ids_in_class_file, taking_out, writing_class
from .errors import ProfileError
from .profile import SUMMARY_FILE, Profile
from .profiles import Profiles
from .summary import Summary
from .transfer import packing


def exporting_class(profiles: Profiles, children: Sequence[Profile], path: Path) -> Steps[Path]:
    """It replaces a file that is there. Raises `ProfileError`, with the `child` whose files are the cause."""
    with writing_class(profiles.folder, path, [sorted(child.ids) for child in children]) as writer:
        for index, child in enumerate(children):
            start, half = index / len(children), 0.5 / len(children)
            try:
                pieces = yield from stretch(packing(child), start, half)
                summary = Summary(child.folder, child.path / SUMMARY_FILE).text()
                packed = PackedChild(b"".join(pieces), packed_belongings(child), summary)
                yield from stretch(writer.adding(packed), start + half, half)
            except ProfileError as error:
                error.child = child.name
                raise
    return path


def erasing(profiles: Profiles, child: Profile) -> Steps[None]:
    """For good, with their exports. A class file keeps its other children. Raises `ProfileError`."""
    folder, exports = profiles.folder, profiles.exports_of(child)
    if folder.obstacle:
        raise ProfileError(folder.obstacle.reason)
    shared = [
        path for path in exports if any(map(child.ids.isdisjoint, ids_in_class_file(folder, path) or ()))
    ]
    for index, path in enumerate(shared):
        try:
            yield from stretch(taking_out(folder, path, child.ids), index / len(shared), 1 / len(shared))
            exports.remove(path)
        except ProfileError as error:
            # Nobody can import a damaged file, but the child could still be read in it.
            if error.reason != "damaged":
                raise
    profiles.delete(child, exports)
