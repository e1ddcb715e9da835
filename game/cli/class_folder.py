"""The data folder, as `class` and `report` use it."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..i18n import Translator
from ..platform.desktop.files import DesktopFiles
from ..play.stepwise import Made, Steps, finish
from ..storage.folder import DataFolder, default_data_dir
from ..storage.profiles import Profile, Profiles
from ..storage.store import Store
from .errors import BadInput
from .streams import complain, somebody_watches
from .values import quoted


@contextmanager
def opened_store(args: Namespace, say: Translator) -> Iterator[Store]:
    """Whatever had to be mended is told at the end. The command sees whether it can write."""
    if args.data_dir and os.path.isfile(args.data_dir):  # noqa: PTH113  Path.is_file can raise.
        raise BadInput(say("cli.error.not_a_folder", path=args.data_dir))
    with closing(DataFolder(args.data_dir or default_data_dir(), DesktopFiles())) as folder:
        yield Store(folder, say.language)
    for notice in folder.notices:
        if notice != folder.obstacle:
            complain(f"zahlenstein: {notice.text(say)}")


def children_of(profiles: Profiles, group: str | None, say: Translator) -> list[Profile]:
    """Everybody, if no group is named."""
    children = list(profiles) if group is None else profiles.in_group(group)
    if group and not children:
        key = "cli.report.unknown_group" if profiles.groups else "cli.report.no_groups"
        raise BadInput(say(key, word=quoted(group), groups=", ".join(profiles.groups)))
    return children


def with_bar(steps: Steps[Made]) -> Made:
    from tqdm import tqdm

    shape = "{percentage:3.0f}% |{bar}|"
    with tqdm(total=1, bar_format=shape, delay=0.5, leave=False, disable=not somebody_watches()) as bar:
        return finish(steps, lambda share: bar.update(max(0, min(share, 0.999) - bar.n)))
