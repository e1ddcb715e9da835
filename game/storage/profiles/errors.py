"""What can go wrong with a profile, in terms that can be shown."""

import errno

import msgspec

UNDECODABLE = (ValueError, RecursionError, msgspec.MsgspecError)


class ProfileError(Exception):
    """Show it with `t(error.key, **error.values)`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.key = f"learning.error.{reason}"
        self.values = values


def write_failure(error: OSError) -> str:
    """Both a notice and a reason."""
    return "disk_full" if error.errno == errno.ENOSPC else "unwritable"
