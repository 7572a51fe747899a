"""Ask, grade and repair, for many attempts at once."""

import asyncio
from collections.abc import Callable, Iterator, Sequence

from langtax.grades import Grade, Verdict
from langtax.judge.grader import Grader
from langtax.models.budget import Budget, BudgetSpent
from langtax.models.caller import Caller, Stopped
from langtax.models.provider import CallError
from langtax.replies import Message, Reply
from langtax.results.records import Attempt, Marked, Outcome, Turn, reply_key
from langtax.results.writer import Writer
from langtax.sweep import prompts
from langtax.sweep.marking import mark
from langtax.sweep.plan import Cell

# Attempts that wait for the judge hold no call slot, so more are open than calls are allowed.
_OPEN_BEYOND_THE_CALLS = 256


class Sweep:
    def __init__(
        self,
        store: Writer,
        grader: Grader,
        concurrency: int,
        budget: float | None,
        notify: Callable[[str], None],
    ) -> None:
        self._store = store
        self._grader = grader
        self._concurrency = concurrency
        self._notify = notify
        self._stop = asyncio.Event()
        self._buying: dict[str, asyncio.Task[Reply]] = {}
        self.budget = Budget(budget)
        self.calls = 0
        self.unpriced = 0
        self.over_budget = False
        self.fatal = ""

    def run(self, work: Sequence[tuple[Cell, int]], advance: Callable[[], None]) -> None:
        try:
            asyncio.run(self._run(work, advance))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def _run(self, work: Sequence[tuple[Cell, int]], advance: Callable[[], None]) -> None:
        callers = []
        try:
            async with asyncio.TaskGroup() as group:
                for name, spec in {cell.model.name: cell.model for cell, _ in work}.items():
                    caller = Caller(spec, self._concurrency, self.budget, self._stop, self._notify)
                    callers.append(caller)
                    own = [each for each in work if each[0].model.name == name]
                    queue = iter(own)
                    for _ in range(min(len(own), self._concurrency + _OPEN_BEYOND_THE_CALLS)):
                        group.create_task(self._work_through(queue, caller, advance))
        finally:
            for caller in callers:
                await caller.close()

    async def _work_through(
        self, queue: Iterator[tuple[Cell, int]], caller: Caller, advance: Callable[[], None]
    ) -> None:
        for cell, sample in queue:
            try:
                await self._episode(cell, sample, caller)
            except BudgetSpent:
                self.over_budget = True
            except Stopped:
                return
            advance()

    async def _episode(self, cell: Cell, sample: int, caller: Caller) -> None:
        messages = list(cell.opening)
        turns: list[Turn] = []
        marks: list[Marked] = []
        unanswered, error = "", None
        while True:
            try:
                reply = await self._reply(cell, sample, messages, caller)
            except CallError as failure:
                if failure.trouble == "fatal":
                    self.fatal = self.fatal or f"{cell.model.name}: {failure}"
                    raise Stopped from failure
                unanswered, error = messages[-1].text, _unanswered(failure)
                marks.append(Marked(error))
                break
            turns.append(Turn(messages[-1].text, reply))
            marked = mark(self._grader, cell.language, cell.exam, reply)
            marks.append(await asyncio.wrap_future(marked))
            if len(turns) > cell.repairs or not marks[-1].grade.failed_in_public:
                break
            said = prompts.feedback(marks[-1].grade)
            messages += [Message("assistant", reply.text), Message("user", said)]
        attempt = Attempt(
            cell.slot(sample), cell.episode, messages[0].text, turns, unanswered, error
        )
        self._store.record(
            attempt, attempt.slot, Outcome(marks, cell.task_sheet, cell.language_sheet)
        )

    async def _reply(
        self, cell: Cell, sample: int, messages: list[Message], caller: Caller
    ) -> Reply:
        """A reply is bought once, and stored before anything else is done with it."""
        key = reply_key(cell.episode, sample, messages)
        if stored := self._store.reply(key):
            return stored

        async def buy() -> Reply:
            try:
                reply = await caller.ask(list(messages), sample, cell.task_sheet.token_budget)
                self._store.keep_reply(key, reply)
            finally:
                del self._buying[key]
            self.calls += 1
            self.unpriced += reply.usd is None
            return reply

        if key not in self._buying:
            self._buying[key] = asyncio.create_task(buy())
        return await self._buying[key]


def _unanswered(error: CallError) -> Grade:
    if error.trouble == "too_long":
        said = f"the prompt is too long for the model; try --docs short or none ({error})"
        return Grade(Verdict.PROMPT_TOO_LONG, said)
    return Grade(Verdict.PROVIDER_ERROR, str(error))
