"""argparse, speaking the user's language and writing through our streams."""

import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ..i18n import Translator
from .errors import BadInput
from .streams import write

# argparse hands over its complaints only as finished English sentences.
_COMPLAINTS = {
    "missing": r"the following arguments are required: (?P<name>[^,]*).*",
    "unknown": r"unrecognized arguments: (?P<words>.*)",
    "ambiguous": r"ambiguous option: (?P<word>.*) could match (?P<names>.*)",
    "no_value": r"argument (?P<name>\S+): expected one argument",
    "stray_value": r"argument (?P<name>\S+): ignored explicit argument (?P<word>.*)",
    "command": r"argument \S+: invalid choice: (?P<word>.*?)(, maybe .*)? \(choose from (?P<names>.*)\)",
    "value": r"argument (?P<name>\S+): (?P<cause>.*)",
}

Reader = Callable[[str, Translator], object]


class CommandParser(ArgumentParser):
    """Texts are given as keys below `cli.help`. A `Reader` raises `BadInput` for a value that it refuses."""

    def __init__(self, prog: str, say: Translator, summary: str, **options: Any) -> None:
        class Formatter(HelpFormatter):
            def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
                super().add_usage(usage, actions, groups, say("cli.help.usage") if prefix is None else prefix)

        options |= {"description": say(f"cli.help.{summary}"), "formatter_class": Formatter}
        super().__init__(prog, add_help=False, **options)
        self._say = say
        self._about: dict[str, str] = {}
        self._words = self.add_argument_group(say("cli.help.arguments"))
        self._flags = self.add_argument_group(say("cli.help.options"))
        self._flags.add_argument("-h", "--help", action="help", help=say("cli.help.help"))

    def add(
        self,
        name: str,
        summary: str,
        reader: Reader | None = None,
        choices: Sequence[str] = (),
        **options: Any,
    ) -> None:
        """`choices` are only listed in the help; the reader checks them."""

        def read(text: str) -> object:
            try:
                return reader(text, self._say) if reader else text
            except BadInput as error:
                raise ArgumentTypeError(error) from error

        if "action" not in options:
            options["type"] = read
        group = self._flags if name.startswith("-") else self._words
        about = self._say(f"cli.help.{summary}", choices=", ".join(choices))
        self._about[options.get("metavar", name)] = about
        group.add_argument(name, help=about, **options)

    def add_actions(self) -> Any:
        """Commands within this one, of which one is required."""
        name, about = self._say("cli.word.action"), self._say("cli.help.action")
        self._about[name] = about
        title = self._say("cli.help.commands")
        return self.add_subparsers(title=title, prog=self.prog, dest="action", metavar=name, required=True)

    def add_version(self, version: str) -> None:
        class ShowVersion(Action):
            def __call__(self, parser: ArgumentParser, namespace: Namespace, *_: Any, **__: Any) -> None:
                write(version)
                parser.exit()

        self.add("--version", "version", action=ShowVersion, nargs=0, default=SUPPRESS)

    def print_help(self, file: object = None) -> None:
        write(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        for key, pattern in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                parts = found.groupdict()
                about = self._about.get(parts.get("name", ""), "")
                raise BadInput(self._say(f"cli.error.{key}", about=about, **parts))
        raise BadInput(message)
