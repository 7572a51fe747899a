"""The one retry loop, with the throttle and the budget around each try."""

import asyncio
import random
from collections.abc import Callable

from msgspec import structs

from langtax import limits
from langtax.errors import UserError
from langtax.models import prices
from langtax.models.budget import Budget, BudgetSpent
from langtax.models.provider import CallError, Provider, oversized_reply
from langtax.models.spec import ModelSpec
from langtax.models.throttle import Throttle
from langtax.redact import redact
from langtax.replies import Message, Reply
from langtax.text import to_bytes

TRIES = 7
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 300
_LOWEST_CAP = 2000
_CACHEABLE_CHARACTERS = 4096


class Stopped(Exception):
    """The call was not made, because the run is ending."""


class Caller:
    def __init__(
        self,
        spec: ModelSpec,
        concurrency: int,
        budget: Budget,
        stop: asyncio.Event,
        notify: Callable[[str], None],
    ) -> None:
        self.spec = spec
        self._budget = budget
        self._stop = stop
        self._notify = notify
        self._throttle = Throttle(concurrency)
        self._cap = spec.max_tokens
        self._longest_reply = 0
        self._provider: Provider | None = None

    async def ask(self, messages: list[Message], sample: int, token_budget: int) -> Reply:
        """Raises `CallError`, `BudgetSpent` or `Stopped`."""
        context = self.spec.settings.context
        if context and (size := prices.likely_tokens(messages)) > context:
            raise CallError("too_long", f"about {size:,} tokens, for a context of {context:,}")
        tries = 0
        while True:
            successes, cap = self._throttle.successes, self._cap
            try:
                return await self._try(messages, sample, token_budget)
            except CallError as error:
                if error.trouble == "cap" and self._lower_cap(cap):
                    continue
                # A rate limit that lets other calls through is a queue, not an outage.
                tries += error.trouble != "busy" or self._throttle.successes == successes
                backoff = _FIRST_PAUSE * 2 ** max(0, tries - 1) * random.uniform(0.75, 1.25)
                pause = max(error.retry_after or 0, backoff)
                if (
                    error.trouble not in ("busy", "passing")
                    or tries >= TRIES
                    or pause > _LONGEST_PAUSE
                ):
                    raise
            try:
                await asyncio.wait_for(self._stop.wait(), pause)
            except TimeoutError:
                continue
            raise Stopped

    async def close(self) -> None:
        if self._provider:
            await self._provider.close()

    def _lower_cap(self, rejected: int) -> bool:
        if self.spec.settings.max_tokens or rejected <= _LOWEST_CAP:
            return False
        self._cap = min(self._cap, rejected // 2)
        return True

    async def _try(self, messages: list[Message], sample: int, token_budget: int) -> Reply:
        self._provider = self._provider or _open(self.spec, self._notify)
        throttle = self._throttle
        # A head start shows a wrong key after one call, and lets one call fill a prompt cache.
        patience = 0.5 if self.spec.is_hosted else 0
        system = messages[0].text
        cached = self.spec.provider == "anthropic" and len(system) > _CACHEABLE_CHARACTERS
        async with (
            throttle.behind_leader("", patience),
            throttle.behind_leader(system, 3 if cached else 0),
            throttle.slot() as mark,
        ):
            try:
                reply = await self._pay(self._provider, messages, sample, token_budget)
            except CallError as error:
                if error.trouble == "busy":
                    throttle.slow_down(mark)
                if error.trouble == "fatal":
                    self._stop.set()
                raise
            throttle.speed_up()
        if len(to_bytes(reply.text)) > limits.REPLY:
            raise oversized_reply()
        self._longest_reply = max(self._longest_reply, reply.completion_tokens or 0)
        provenance = reply.provenance | {"endpoint": self.spec.endpoint}
        return structs.replace(
            reply,
            text=redact(reply.text),
            reasoning=redact(reply.reasoning),
            provenance={key: redact(value) for key, value in provenance.items() if value},
        )

    async def _pay(
        self, provider: Provider, messages: list[Message], sample: int, token_budget: int
    ) -> Reply:
        def worst(tokens: int) -> float:
            return prices.worst_cost(self.spec, messages, tokens) or 0.0

        full = self._cap
        cap, held = await self._budget.reserve(worst, full, max(token_budget, self._longest_reply))
        usd = 0.0
        try:
            if self._stop.is_set():
                raise Stopped
            reply = await provider.ask(messages, cap, sample)
            usd = held if reply.usd is None else reply.usd
        except CallError as error:
            if cap < full and error.trouble == "cap":
                raise BudgetSpent from error
            raise
        finally:
            self._budget.settle(held, usd)
        if cap < full and reply.finish == "length":  # our cap cut it short, so it is not scored
            self._longest_reply = full
            raise BudgetSpent
        return reply


def check_ready(spec: ModelSpec, budget: float | None) -> None:
    """What can be known to fail without a call."""
    if spec.is_hosted and not spec.api_key and (spec.settings.api_key_env or not spec.endpoint):
        raise UserError(f"{spec.name} needs an API key; set {' or '.join(spec.key_variables)}")
    if budget is not None and (spec.provider == "cmd" or prices.cost(spec, 1, 1) is None):
        fix = (
            "its tokens cannot be counted"
            if spec.provider == "cmd"
            else "set `price` in langtax.toml"
        )
        raise UserError(f"--budget cannot hold {spec.name}, whose price is unknown: {fix}")


def _open(spec: ModelSpec, notify: Callable[[str], None]) -> Provider:
    if spec.provider == "cmd":
        from langtax.models.command import Command

        return Command(spec)
    if spec.provider == "local":
        from langtax.models.local import Local

        return Local(spec, notify)
    from langtax.models.hosted import Hosted

    return Hosted(spec)
