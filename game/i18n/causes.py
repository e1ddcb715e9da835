"""Why the system refused to read or write. Python would say so in English only."""

import errno

from . import Translator, has_message


def cause_of(error: OSError, say: Translator) -> str:
    key = f"cause.{errno.errorcode.get(error.errno or 0)}"
    return say(key) if has_message(key) else error.strerror or str(error)
