"""Share the cores among jobs. A job that is only waiting lends its core to the next."""

import threading
from collections import deque


class Cores:
    """First come, first served, and only the job that gets a core is woken."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._free = count
        self._waiting: deque[tuple[int, threading.Event]] = deque()
        self._lock = threading.Lock()

    def take(self, count: int) -> None:
        granted = threading.Event()
        with self._lock:
            self._waiting.append((count, granted))
            self._grant()
        granted.wait()

    def give(self, count: int) -> None:
        with self._lock:
            self._free += count
            self._grant()

    def _grant(self) -> None:
        while self._waiting and self._waiting[0][0] <= self._free:
            count, granted = self._waiting.popleft()
            self._free -= count
            granted.set()


class Seat:
    """One job's hold on the cores."""

    def __init__(self, cores: Cores) -> None:
        self._cores = cores
        self._held = 0

    def take(self, alone: bool = False) -> None:
        wanted = self._cores.count if alone else 1
        if self._held != wanted:
            self.leave()
            self._cores.take(wanted)
            self._held = wanted

    def leave(self) -> None:
        if self._held:
            self._cores.give(self._held)
            self._held = 0
