"""`class export`: the children of a group, or all, as one file."""

import os
from argparse import Namespace
from pathlib import Path

from ..i18n import Translator
from ..i18n.causes import cause_of
from ..storage.folder import DataFolder
from ..storage.profiles import ProfileError
from ..storage.profiles.class_file import ids_in_class_file
from ..storage.profiles.exporting import exporting_class
from .arguments import translator
from .class_folder import children_of, opened_store, with_bar
from .errors import BadInput
from .streams import complain, write, write_json


def run(args: Namespace) -> int:
    say = translator(args)
    with opened_store(args, say) as store:
        profiles = store.profiles
        children = children_of(profiles, args.group, say)
        _check_target(store.folder, args.file, say)
        try:
            with_bar(exporting_class(profiles, children, args.file))
        except ProfileError as error:
            complain(f"zahlenstein: {say('cli.error.cannot_write', path=args.file, cause=error.text(say))}")
            return 1
    if args.json:
        write_json({"children": len(children)})
    else:
        write(say("moving.exported", count=len(children), file=args.file))
    return 0


def _check_target(folder: DataFolder, path: Path, say: Translator) -> None:
    """Only an earlier class file is replaced, and never the list of names that was meant for `class add`."""
    try:
        if not path.parent.is_dir():
            raise BadInput(say("cli.error.cannot_write", path=path, cause=say("cause.ENOENT")))
        is_free = not os.path.lexists(path) or (path.is_file() and not path.stat().st_size)
    except OSError as error:
        raise BadInput(say("cli.error.cannot_write", path=path, cause=cause_of(error, say))) from None
    if not is_free and ids_in_class_file(folder, path) is None:
        raise BadInput(say("cli.class.taken", path=path))
