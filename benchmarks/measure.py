"""Time the real command, as a user would run it."""

import os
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
        own: dict[int, float] = {}
        while os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
            own |= _own_cpu(_children(process.pid))
            time.sleep(0.02)
        seconds = time.monotonic() - started
        own |= _own_cpu([process.pid])
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"langtax {arguments[0]} failed: {log.read().decode()}")
    return Measured(
        seconds, used.ru_utime + used.ru_stime, sum(own.values()), used.ru_maxrss * 1024
    )


def _children(pid: int) -> list[int]:
    with suppress(OSError):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return [int(child) for path in lists for child in path.read_text().split()]
    return []


def _own_cpu(pids: list[int]) -> dict[int, float]:
    found = {}
    for pid in pids:
        with suppress(OSError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
            found[pid] = (int(fields[11]) + int(fields[12])) / _TICKS
    return found
