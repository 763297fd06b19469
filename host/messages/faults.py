"""What has gone wrong: before the game starts, or in one of its parts."""

from dataclasses import dataclass


class Problem(Exception):
    """Something the user can mend. Its text is one line that names the cause."""


@dataclass(frozen=True)
class Fault:
    """A part failed or came back. `line` names the host's line about it, if any; `cause` is only printed."""

    line: str
    cause: str = ""
