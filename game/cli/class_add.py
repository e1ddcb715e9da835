"""`class add`: creates the children of a name list. With no preview to show, it names what is in doubt."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..classes.lists import MAX_NAMES, ColumnRole, ListError, NameList
from ..classes.lists.errors import too_many_names
from ..i18n import Translator
from ..platform.desktop.files import DesktopFiles
from ..play.names import MAX_FULL_NAME_LENGTH, plain_name
from ..storage.enrolment import check_room, enrol, plan, read_lists, year_of
from .arguments import translator
from .class_folder import opened_store, with_bar
from .errors import BadInput
from .streams import complain, write, write_json


def run(args: Namespace) -> int:
    say = translator(args)
    try:
        listed = _settled(_chosen_sheet(read_lists(DesktopFiles(), args.file), args.sheet), args.columns)
        with opened_store(args, say) as store:
            if obstacle := store.folder.obstacle:
                raise BadInput(obstacle.text(say))
            arrivals = plan(store.profiles, listed.children, args.group)
            check_room(store.profiles, arrivals)
            years = {one.group: year_of(one.group) if args.year is None else args.year for one in arrivals}
            with_bar(enrol(store.profiles, arrivals, years))
    except ListError as error:
        raise BadInput(f"{args.file}: {error.message(say)}") from None
    if store.folder.trouble:
        return 1
    found = {
        "added": [one.listed.name for one in arrivals if not one.known],
        "known": [one.known.name for one in arrivals if one.known],
    }
    if args.json:
        write_json(found)
    else:
        write(
            *(
                say(f"lists.cli.{key}", count=len(names), names=", ".join(names))
                for key, names in found.items()
                if names
            )
        )
    for remark in _remarks(listed, say):
        complain(f"zahlenstein: {remark}")
    return 0


def _chosen_sheet(lists: list[NameList], wanted: str | None) -> NameList:
    """A sheet of notes beside the only one with a header is no rival."""
    names = ", ".join(one.sheet for one in lists)
    if wanted is not None:
        for one in lists:
            if not one.sheet or plain_name(one.sheet) == plain_name(wanted):
                return one
        raise ListError("no_sheet", word=wanted, names=names)
    if len([one for one in lists if one.header] or lists) > 1:
        raise ListError("sheets", names=names)
    return lists[0]


def _settled(listed: NameList, columns: list[str] | None) -> NameList:
    if columns is None:
        if listed.doubt:
            row = " | ".join(listed.rows[listed.children[0].place[0]])[:80]
            guess, other = _option(listed.roles), _option(listed.swapped().roles)
            raise ListError(listed.doubt, row=row, guess=guess, other=other)
        return listed
    if unknown := [word for word in columns if word not in tuple(ColumnRole)]:
        raise ListError("role", word=unknown[0], names=", ".join(ColumnRole))
    roles = [*map(ColumnRole, columns), *[ColumnRole.SKIP] * len(listed.roles)]
    listed = replace(listed, roles=tuple(roles[: len(listed.roles)]))
    if not listed.children:
        raise ListError("no_names")
    if len(listed.children) > MAX_NAMES:
        raise too_many_names()
    return listed


def _option(roles: Iterable[ColumnRole]) -> str:
    return ",".join(roles)


def _remarks(listed: NameList, say: Translator) -> Iterator[str]:
    if listed.left_out:
        yield say("lists.cli.left_out", names=", ".join(one.name for one in listed.left_out))
    if shortened := [one.name for one in listed.children if one.name != one.written]:
        yield say("lists.cli.shortened", limit=MAX_FULL_NAME_LENGTH, names=", ".join(shortened))
