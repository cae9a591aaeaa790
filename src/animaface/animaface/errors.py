"""The error that users see as one line, without a traceback."""

import difflib
from collections.abc import Iterable


class AnimafaceError(Exception):
    """Something that the user can fix. The message names the cause and the cure."""


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> AnimafaceError:
    """An error for a misspelt `name`, offering the nearest valid one, or else all of them."""
    valid = list(valid)
    nearest = difflib.get_close_matches(name, valid, n=1)
    cure = f"did you mean '{nearest[0]}'?" if nearest else f"use one of: {', '.join(valid)}"
    return AnimafaceError(f"unknown {kind} '{name}'; {cure}")
