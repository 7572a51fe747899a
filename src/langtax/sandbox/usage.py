"""What a tree of processes is using, read from /proc."""

import os
from contextlib import suppress

_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")


def _read(path: str) -> bytes:
    """Empty once the process has gone."""
    try:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            return os.read(descriptor, 65536)
        finally:
            os.close(descriptor)
    except OSError:
        return b""


class Usage:
    def __init__(self, root: int) -> None:
        self._root = root
        self._clocks: dict[str, tuple[int, int]] = {}
        self._live: dict[int, str] = {}  # for each process, the /proc folder of a living thread
        self.cpu_seconds = 0.0
        self.starved_seconds = 0.0  # spent ready to run, but waiting for a core
        self.resident = 0
        self.threads = 0
        self.active = True

    @property
    def processes(self) -> list[int]:
        return list(self._live)

    def sample(self) -> None:
        ticks = ran = longest_wait = 0
        self.resident = self.threads = 0
        self.active = False
        self._live = {}
        pending = [self._root]
        while pending:
            pid = pending.pop()
            stat = _read(f"/proc/{pid}/stat").rpartition(b") ")[2].split()
            if not stat:
                continue
            ticks += sum(map(int, stat[11:15]))
            self.active |= stat[0] in b"RD"
            threads: list[str] = []
            with suppress(OSError):
                threads = os.listdir(f"/proc/{pid}/task")
            self.threads += len(threads)
            for thread in threads:
                folder = f"/proc/{pid}/task/{thread}"
                pending += map(int, _read(f"{folder}/children").split())
                running, waiting = map(int, _read(f"{folder}/schedstat").split()[:2] or (0, 0))
                before = self._clocks.get(thread, (0, 0))
                self._clocks[thread] = running, waiting
                ran += running - before[0]
                longest_wait = max(longest_wait, waiting - before[1])
                # A process whose first thread has ended reports its memory only through the others.
                if pid not in self._live and (pages := _resident_pages(folder)):
                    self._live[pid] = folder
                    self.resident += pages * _PAGE
        self.cpu_seconds = max(self.cpu_seconds, ticks / _TICKS)
        self.starved_seconds += longest_wait / 1e9
        self.active |= ran + longest_wait > 1_000_000

    def proportional(self) -> int:
        """Memory with shared pages counted once. Slow, so it only confirms `resident`."""
        total = 0
        for folder in self._live.values():
            rollup = _read(f"{folder}/smaps_rollup").partition(b"\nPss:")[2].split()
            total += int(rollup[0]) * 1024 if rollup else _resident_pages(folder) * _PAGE
        return total


def _resident_pages(folder: str) -> int:
    sizes = _read(f"{folder}/statm").split()
    return int(sizes[1]) if sizes else 0
