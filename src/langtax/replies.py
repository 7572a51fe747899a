"""What is said to a model and what it says back."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, lt=1 << 48)]


class Message(Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    text: str


class Reply(Struct, frozen=True):
    """A count or a price that is not known is None, never 0."""

    text: str
    finish: Literal["stop", "length", "refusal"] = "stop"
    reasoning: str = ""
    prompt_tokens: Count | None = None
    completion_tokens: Count | None = None  # reasoning included
    cached_tokens: Count | None = None
    reasoning_tokens: Count | None = None
    usd: Annotated[float, Meta(ge=0, lt=1e9)] | None = None
    api_ms: Count | None = None
    provenance: dict[str, str] = {}  # the resolved model, and the settings really applied


def transcript(messages: list[Message]) -> str:
    """A conversation as one text. A first turn is the bare prompt."""
    labelled = any(message.role == "assistant" for message in messages)
    parts = (f"[{each.role}]\n{each.text}" if labelled else each.text for each in messages)
    return "\n\n".join(parts) + "\n"
