"""Takes in a class file or one child's export. All of it is checked before anything changes."""

import zlib
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ...i18n import Translator
from ...play.stepwise import Steps, stretch
from ..folder import DataFolder
from .belongings import Belongings, add_belongings, unpacked_belongings
from .class_file import PackedChild, is_class_file, reading_class
from .errors import ProfileError
from .namesakes import folding_in
from .profile import SUMMARY_FILE, Profile
from .profiles import Profiles
from .summary import Summary
from .transfer import Parcel, read_export, unpacking


class Imported(Struct):
    """It fills as the import goes on, so it holds for a stopped one too. Those `in_bin` stay there."""

    children: list[Profile] = []
    new: int = 0
    in_bin: int = 0

    def text(self, say: Translator) -> str:
        if len(self.children) == 1 and self.children[0].name and not self.in_bin:
            return say("adults.imported", name=self.children[0].name)
        all_of_them = say("moving.imported", count=len(self.children), new=self.new)
        return f"{all_of_them} {say('moving.in_bin', count=self.in_bin)}" if self.in_bin else all_of_them


class _Checked(NamedTuple):
    """A whole school's answers would not fit into memory, so they are read again, and must be the same."""

    parcel: Parcel
    belongings: Belongings
    checksum: int


def importing(profiles: Profiles, path: Path, done: Imported, add_up: bool = True) -> Steps[Imported]:
    """`add_up` also counts the new answers now, which a child's next game would else have to wait for.

    Raises `ProfileError`. If that is for the disk, the children before are whole and listed in `done`.
    """
    if obstacle := profiles.folder.obstacle:
        raise ProfileError(obstacle.reason)
    yield from stretch(profiles.opening(), 0, 0)
    if not is_class_file(profiles.folder, path):
        yield from _importing_child(profiles, path, done, add_up)
        return done
    share = 0.5
    checked = yield from stretch(_checking(profiles, path), 0, share)
    with closing(_children_in(profiles.folder, path)) as children:
        for (start, length, child), (parcel, belongings, checksum) in zip(children, checked, strict=False):
            if zlib.crc32(child.export) != checksum:
                raise ProfileError("damaged")
            parcel = parcel._replace(lines=child.export.splitlines(keepends=True)[1:])
            steps = _taking_in(profiles, parcel, done, add_up, False, belongings, child.summary)
            yield from stretch(steps, share + (1 - share) * start, (1 - share) * length)
    return done


def _importing_child(profiles: Profiles, path: Path, done: Imported, add_up: bool) -> Steps[None]:
    """Whoever imports this one child wants them here, even out of the bin."""
    parcel = yield from stretch(unpacking(read_export(profiles.folder, path)), 0, 0.3)
    copies = profiles.copies_of(parcel.ids)
    _check_copies(copies, parcel)
    if all(map(profiles.bin.holds, copies)):
        profiles.check_room()
        if copies:
            profiles.restore(copies[0])
    yield from stretch(_taking_in(profiles, parcel, done, add_up, True, {}), 0.3, 0.7)


def _checking(profiles: Profiles, path: Path) -> Steps[list[_Checked]]:
    checked: list[_Checked] = []
    newcomers, met = 0, set[str]()
    with closing(_children_in(profiles.folder, path)) as children:
        for start, length, child in children:
            parcel = yield from stretch(unpacking(child.export), start, length)
            if parcel.lines != child.export.splitlines(keepends=True)[1:]:
                raise ProfileError("damaged")
            _check_copies(copies := profiles.copies_of(parcel.ids), parcel)
            newcomers += not copies and met.isdisjoint(parcel.ids)
            met |= parcel.ids
            belongings = unpacked_belongings(child.belongings)
            checked.append(_Checked(parcel._replace(lines=[]), belongings, zlib.crc32(child.export)))
            yield start + length
    profiles.check_room(newcomers)
    return checked


def _children_in(folder: DataFolder, path: Path) -> Generator[tuple[float, float, PackedChild], None, None]:
    """Each with the stretch of the work that is theirs."""
    with reading_class(folder, path) as reader:
        for index, child in enumerate(reader):
            yield index / len(reader.ids), 1 / len(reader.ids), child


def _check_copies(copies: list[Profile], parcel: Parcel) -> None:
    for copy in copies:
        copy.card_merged_with(parcel.card)
        copy.lines()


def _taking_in(
    profiles: Profiles,
    parcel: Parcel,
    done: Imported,
    add_up: bool,
    favour_own: bool,
    belongings: Belongings,
    summary: str = "",
) -> Steps[None]:
    if copies := profiles.copies_of(parcel.ids):
        child, *others = copies
        # They were merged on another computer.
        for other in others:
            yield from stretch(folding_in(profiles, child, other), 0, 0.1)
        profiles.merge_into(child, parcel, favour_own)
    else:
        child = profiles.add(parcel)
        done.new += 1
    add_belongings(child, belongings)
    done.in_bin += profiles.bin.holds(child)
    done.children.append(child)
    yield 0.05
    if summary:
        Summary(child.folder, child.path / SUMMARY_FILE).adopt(summary, b"".join(child.lines()))
        yield 0.1
    if add_up:
        yield from stretch(child.adding_up(), 0.1, 0.9)
