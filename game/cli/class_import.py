"""`class import`: merges a class file, or the export of one child, into the data folder."""

from argparse import Namespace

from ..storage.profiles import ProfileError
from ..storage.profiles.importing import Imported, importing
from ..storage.profiles.namesakes import doubles, merging_all
from .arguments import translator
from .class_folder import opened_store, with_bar
from .errors import BadInput
from .streams import complain, write, write_json


def run(args: Namespace) -> int:
    say, done = translator(args), Imported()
    with opened_store(args, say) as store:
        try:
            with_bar(importing(store.profiles, args.file, done, add_up=False))
            merged = with_bar(merging_all(store.profiles)) if args.merge else 0
        except ProfileError as error:
            if not (done.children or error.is_of_the_disk):
                raise BadInput(f"{args.file}: {error.text(say)}") from None
            complain(f"zahlenstein: {error.text(say)} {say('moving.stopped', count=len(done.children))}")
            return 1
        twice = list(dict.fromkeys(one.name for one, _ in doubles(store.profiles)))
    if args.json:
        write_json({"children": len(done.children)})
    else:
        write(done.text(say), *([say("moving.merged", count=merged)] if merged else []))
    if twice:
        advice = "cli.class.unsure" if args.merge else "cli.class.twice"
        complain(f"zahlenstein: {say(advice, names=', '.join(twice))}")
    return 0
