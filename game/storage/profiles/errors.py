"""What can go wrong with a profile, in terms that can be shown."""

import msgspec

UNDECODABLE = (ValueError, RecursionError, msgspec.MsgspecError)


class ProfileError(Exception):
    """Show it with `t(error.key, **error.values)`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.key = f"learning.error.{reason}"
        self.values = values
