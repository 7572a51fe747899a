"""python -m benchmarks RESULTS CORPUS

The baseline runs the stored programs with no sandbox. Give it only results that you trust.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from benchmarks import scale
from benchmarks.baseline import Baseline
from benchmarks.measure import langtax
from langtax.corpus.catalog import Corpus
from langtax.results import store
from langtax.results.records import Attempt
from tests.provider import Answer, Call, Provider

_TITLES = {"zero": "Zero", "ts": "TypeScript", "rust": "Rust", "go": "Go", "python": "Python"}


def grading(folder: Path, corpus: Path, attempts: list[Attempt]) -> None:
    regrade = ["regrade", "--results", folder, "--corpus", corpus, "--as", "ts=ts-bun"]
    langtax("setup", "-l", "zero,ts-bun,rust,go,python")
    baseline = Baseline(corpus, folder)
    # A shared machine's speed drifts, so langtax is timed on both sides of the baseline.
    colds = [langtax(*regrade, "--no-cache")]
    started = time.monotonic()
    passes = [baseline.passes(attempt) for attempt in attempts]
    slow = time.monotonic() - started
    colds.append(langtax(*regrade, "--no-cache"))
    cold, cpu = mean(each.seconds for each in colds), mean(each.cpu_seconds for each in colds)
    share = mean(each.python_seconds for each in colds) / cpu
    print(f"baseline       {slow:6.2f} s for {len(attempts)} attempts")
    print(f"cold regrade   {cold:6.2f} s  {slow / cold:5.2f}x")
    print(f"  {colds[0].seconds:.2f} s before the baseline, and {colds[1].seconds:.2f} s after it")
    print(f"  langtax's own Python took {share:.1%} of {cpu:.1f} s of CPU")
    warm = langtax(*regrade)
    print(f"warm regrade   {warm.seconds:6.2f} s  {slow / warm.seconds:5.1f}x")
    with store.Store(folder) as stored:
        ours = {row.slot: row.passed for row in stored.rows()}
    same = sum(
        ours[attempt.slot] == passed for attempt, passed in zip(attempts, passes, strict=True)
    )
    print(f"  {same} of {len(attempts)} results agree with the baseline's")


def sweep(folder: Path, corpus: Path, attempts: list[Attempt], model: str) -> None:
    tasks = Corpus(corpus)
    replies = {
        (
            f"# {tasks[each.slot.task].title}\n",
            f"## In {_TITLES[each.slot.language]}\n",
        ): each.turns[0].reply
        for each in attempts
        if each.slot.model == model and each.turns
    }

    def replay(call: Call) -> Answer:
        prompt = call.messages[-1]
        reply = next(
            reply
            for (task, name), reply in replies.items()
            if prompt.startswith(task) and name in prompt
        )
        return Answer(reply.text, reply.finish, seconds=(reply.api_ms or 0) / 5000)

    langtax("setup")
    with Provider(replay) as provider:
        asked = ["-m", "openai-chat:replay", "--base-url", provider.url, "--corpus", corpus]
        took = langtax("run", *asked, "--results", folder / "sweep", forget=True).seconds
    waits = [(reply.api_ms or 0) / 5000 for reply in replies.values()]
    print(f"sweep          {took:6.2f} s  {sum(waits) / took:5.1f}x")
    print(f"  {len(provider.calls)} calls wait {sum(waits):.0f} s, the longest {max(waits):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("results", type=Path, help="a results folder, ours or the original's")
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--replay", default="gpt-5", help="the model whose replies the sweep replays"
    )
    parser.add_argument("--only", choices=["grading", "sweep", "scale"])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, corpus = Path(scratch), given.corpus.resolve()
        if (given.results / store.FILE).exists():
            shutil.copy(given.results / store.FILE, folder)
        else:
            langtax("import", given.results.resolve(), "--results", folder)
        with store.Store(folder) as stored:
            attempts = [stored.attempt(row) for row in stored.rows()]
        parts: dict[str, Callable[[], None]] = {
            "grading": lambda: grading(folder, corpus, attempts),
            "sweep": lambda: sweep(folder, corpus, attempts, given.replay),
            "scale": lambda: scale.growth(folder),
        }
        for name, part in parts.items():
            if given.only in (None, name):
                part()


if __name__ == "__main__":
    main()
