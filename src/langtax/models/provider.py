"""The small protocol behind which every kind of model sits."""

from typing import Literal, Protocol

from langtax import limits
from langtax.redact import redact_error
from langtax.replies import Message, Reply
from langtax.text import clip, printable

Trouble = Literal[
    "busy",  # a rate limit: wait, and send fewer calls at once
    "passing",  # may well work next time
    "failed",  # this call is lost; others may work
    "too_long",  # the prompt does not fit the model
    "cap",  # the model does not allow so high a token cap
    "fatal",  # no call will work until the user acts
]


class CallError(Exception):
    def __init__(self, trouble: Trouble, message: str, retry_after: float | None = None) -> None:
        super().__init__(clip(printable(" ".join(redact_error(message).split())), 600))
        self.trouble = trouble
        self.retry_after = retry_after


def oversized_reply() -> CallError:
    return CallError("failed", f"the reply is over the limit of {limits.REPLY:,} bytes")


class Provider(Protocol):
    async def ask(self, messages: list[Message], max_tokens: int, sample: int) -> Reply:
        """One try, with no retry. Raises `CallError`."""

    async def close(self) -> None: ...
