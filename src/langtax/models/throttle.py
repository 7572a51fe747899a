"""How many calls to one model are in flight: fewer after a rate limit, more after a success."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


class Throttle:
    def __init__(self, most: int) -> None:
        self._most = self._limit = most
        self._active = 0
        self._cuts = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._leaders: dict[str, asyncio.Event] = {}
        self.successes = 0

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[int]:
        """Yields a mark to give to `slow_down`."""
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        self._admit()
        await turn
        try:
            yield self._cuts
        finally:
            self._active -= 1
            self._admit()

    @asynccontextmanager
    async def behind_leader(self, group: str, seconds: float) -> AsyncIterator[None]:
        """Give a group's first call a head start, until it ends or `seconds` pass."""
        if leader := self._leaders.get(group):
            await leader.wait()
            yield
            return
        leader = self._leaders[group] = asyncio.Event()
        asyncio.get_running_loop().call_later(seconds, leader.set)
        try:
            yield
        finally:
            leader.set()

    def speed_up(self) -> None:
        self.successes += 1
        self._limit = min(self._most, self._limit + 1)

    def slow_down(self, mark: int) -> None:
        if mark == self._cuts:  # calls sent before the last cut say nothing new
            self._cuts += 1
            self._limit = max(1, min(self._limit, self._active) // 2)

    def _admit(self) -> None:
        while self._waiting and self._active < self._limit:
            with suppress(asyncio.InvalidStateError):  # it was cancelled
                self._waiting.popleft().set_result(None)
                self._active += 1
