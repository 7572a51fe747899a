"""Time the real command, as a user would run it."""

import os
import select
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from langtax import places

_TICKS = os.sysconf("SC_CLK_TCK")


@dataclass
class Measured:
    seconds: float
    cpu_seconds: float  # of everything that the command started
    python_seconds: float  # of the command itself and its worker, in user and kernel mode
    peak_bytes: int


def langtax(*arguments: object, forget: bool = False, cwd: Path | None = None) -> Measured:
    """`forget` empties the caches of builds and grades first. Toolchains stay."""
    for name in ("builds", "grades") if forget else ():
        places.content_cache(name).clear()
    command = [sys.executable, "-m", "langtax", *map(str, arguments)]
    with tempfile.TemporaryFile() as log:
        started = time.monotonic()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log, cwd=cwd)
        workers: dict[int, tuple[float, float]] = {}
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], 0.1)[0]:
            # The judge's worker is a grandchild that is never waited for, so it is sampled.
            for pid in (pid for child in _children(process.pid) for pid in _children(child)):
                with suppress(OSError):
                    if b"langtax.judge.worker" in Path(f"/proc/{pid}/cmdline").read_bytes():
                        workers[pid] = _cpu(pid)
        seconds = time.monotonic() - started
        os.close(ended)
        own, started_by_it = map(sum, zip(_cpu(process.pid), *workers.values(), strict=True))
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"langtax {arguments[0]} failed: {log.read().decode()}")
    return Measured(seconds, own + started_by_it, own, used.ru_maxrss * 1024)


def _children(pid: int) -> list[int]:
    with suppress(OSError):
        return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    return []


def _cpu(pid: int) -> tuple[float, float]:
    """The CPU seconds of a process itself, and of the children that it has waited for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    user, kernel, children_user, children_kernel = (int(each) / _TICKS for each in fields[11:15])
    return user + kernel, children_user + children_kernel
