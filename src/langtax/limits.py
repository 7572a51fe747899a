"""The sizes past which langtax refuses. docs/sandbox.md states them."""

from langtax.errors import UserError

MB = 1 << 20

REPLY = 4 * MB
PROGRAM = 1 * MB
PROGRAM_FILES = 64
CASE_INPUT = 1 * MB  # the most that a pipe holds, so the input is all there when a program starts
CASE_OUTPUT = 4 * MB
ARGUMENT = 131_071  # Linux's own limit on one argument
ARGUMENTS = 100_000
USER_FILE = 16 * MB
IMPORT_RECORD = 64 * MB
IMPORT_ATTEMPTS = 1_000_000

MEMORY = 512 * MB
PROCESSES = 128
DISK = 64 * MB
BUILD_SECONDS = 60
BUILD_MEMORY = 2048 * MB
BUILD_PROCESSES = 512
BUILD_DISK = 256 * MB


def require(
    what: str, size: int, limit: int, unit: str = "bytes", error: type[UserError] = UserError
) -> None:
    if size > limit:
        raise error(f"{what} has {size:,} {unit}, over the limit of {limit:,}")
