"""Share the cores among jobs. A job that is only waiting lends its core to the next."""

import threading


class Cores:
    def __init__(self, count: int) -> None:
        self.count = count
        self._free = count
        self._waiting_for_all = 0
        self._changed = threading.Condition()

    def take(self, count: int) -> None:
        with self._changed:
            if count == self.count:
                self._waiting_for_all += 1
                self._changed.wait_for(lambda: self._free == count)
                self._waiting_for_all -= 1
            else:
                self._changed.wait_for(lambda: self._free >= count and not self._waiting_for_all)
            self._free -= count

    def give(self, count: int) -> None:
        with self._changed:
            self._free += count
            self._changed.notify_all()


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
