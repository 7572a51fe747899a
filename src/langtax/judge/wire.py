"""The messages from a local pool to its worker."""

from msgspec import Struct

from langtax.judge.job import Job
from langtax.toolchains.toolchain import Toolchain


class Setup(Struct, frozen=True):
    bubblewrap: str | None
    secrets: list[str]
    jobs: int


class Order(Struct, frozen=True):
    number: int
    job: Job
    toolchain: Toolchain
