"""What a task's `serve` function receives and returns."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import parse_qsl, urlsplit

from msgspec import Struct


class Request(Struct, frozen=True):
    method: str
    target: str
    headers: Sequence[tuple[str, str]] = ()
    body: bytes = b""
    earlier: Sequence["Request"] = ()
    input: bytes = b""

    @property
    def path(self) -> str:
        return urlsplit(self.target).path

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.target).query, keep_blank_values=True))

    def header(self, name: str) -> str | None:
        values = [value for key, value in self.headers if key == name.lower()]
        return ", ".join(values) if values else None


class Reply(Struct, frozen=True):
    status: int = 200
    headers: Sequence[tuple[str, str]] = ()
    body: bytes = b""
    framing: Literal["length", "chunked", "close"] = "length"
    pieces: int = 1
    raw: bytes | None = None
    hang: bool = False
    complaint: str | None = None
