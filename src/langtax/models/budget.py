"""A ceiling on one run's spending that calls in flight cannot break."""

import asyncio
from collections.abc import Callable


class BudgetSpent(Exception):
    pass


class Budget:
    def __init__(self, usd: float | None) -> None:
        self.limit = usd
        self.spent = 0.0
        self._held: list[float] = []
        self._settled = asyncio.Event()
        self._queue = asyncio.Lock()

    async def reserve(
        self, worst: Callable[[int], float], cap: int, least: int
    ) -> tuple[int, float]:
        """Hold the worst cost of a call. Returns its token cap and the amount held.

        Where the money that is left cannot cover `cap`, the cap is lowered, down to `least`.
        """
        if self.limit is None:
            return cap, 0.0
        async with self._queue:
            while self._held and worst(cap) > self.limit - self.spent - sum(self._held):
                self._settled.clear()
                await self._settled.wait()
            while worst(cap) > self.limit - self.spent:
                if cap <= least:
                    raise BudgetSpent
                cap = max(least, cap * 3 // 4)
            self._held.append(worst(cap))
            return cap, self._held[-1]

    def settle(self, held: float, usd: float) -> None:
        self.spent += usd
        if self.limit is not None:
            self._held.remove(held)
            self._settled.set()
