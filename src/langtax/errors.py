"""Errors that a user can act on. The command line prints them without a traceback."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Bad usage, a bad file or a broken environment. The message names the cause and the fix."""


class UnavailableError(UserError):
    """A toolchain cannot be made to work."""


class ProgramError(UserError):
    """A program cannot be laid out for its build."""


def unknown(kind: str, name: str, known: Iterable[str]) -> UserError:
    return UserError(f"unknown {kind} {name!r}; {suggestion(name, known)}")


def suggestion(name: str, known: Iterable[str]) -> str:
    names = sorted(set(known))
    nearest = [other for other in names if name and name.lower() in other.lower()]
    nearest = difflib.get_close_matches(name.lower(), names, n=1) or nearest
    if nearest:
        return f"did you mean {nearest[0]!r}?"
    if not names:
        return "there are none"
    return "choose from " + ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")
