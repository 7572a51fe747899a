"""What goes into a sandbox and what comes out."""

import socket
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Exceeded = Literal["cpu", "wall", "memory", "output", "processes"]


class SandboxError(Exception):
    """The sandbox failed, not the program in it."""


class View(Struct, frozen=True):
    """What a command sees of the machine, read-only, besides the system's libraries."""

    mounts: tuple[str, ...]
    host_programs: bool


class Service(Struct, frozen=True):
    """A server on the command's own loopback. Each connection is handled in a thread."""

    port: int
    handle: Callable[[socket.socket], None]
    has_seen_enough: Callable[[], bool] = lambda: False  # ends the command early


class Command(Struct, frozen=True):
    argv: list[bytes]
    env: dict[str, str]
    stdin: bytes = b""
    service: Service | None = None


class Limits(Struct, frozen=True):
    seconds: float
    memory: int
    processes: int
    output: int


class Execution(Struct, frozen=True):
    status: int  # 128 + N for signal N
    stdout: bytes
    stderr: bytes
    cpu_seconds: float
    exceeded: Exceeded | None
