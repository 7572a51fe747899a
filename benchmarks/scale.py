"""How resume, report and export grow from 10,000 stored attempts to 100,000."""

import shlex
from pathlib import Path

from msgspec import structs

from benchmarks.measure import langtax
from langtax.results.writer import Writer
from langtax.text import fenced

_SOURCE = "import sys\n" + "# A program of a usual size, which prints nothing.\n" * 20


def growth(scratch: Path) -> None:
    folder = scratch / "scale"
    model = f"cmd:echo {shlex.quote(fenced(_SOURCE, 'python'))}"
    (scratch / "langtax.toml").write_text(f"[model.canned]\nid = '''{model} '''\n")
    run = ["run", "-l", "python", "--results", folder]
    langtax(*run, cwd=scratch)
    for attempts in (10_000, 100_000):
        samples = _multiply(folder, attempts)
        commands = {
            "resume, new site": [*run, "--samples", samples],
            "resume": [*run, "--samples", samples],
            "report": ["report", "--results", folder],
            "export jsonl": ["export", "--results", folder],
            "export csv": ["export", "--results", folder, "--format", "csv"],
            "export parquet": ["export", "--results", folder, "--format", "parquet"],
        }
        for name, arguments in commands.items():
            took = langtax(*arguments, cwd=scratch)
            print(f"{name:<17}{attempts:>8,} {took.seconds:6.2f} s {took.peak_bytes >> 20:4} MB")


def _multiply(folder: Path, attempts: int) -> int:
    """Copy each task's first sample, each time with its own reply. Returns the samples."""
    with Writer(folder, "benchmark") as store, store.transaction():
        rows = store.rows()
        firsts = [(store.attempt(row), store.outcome(row)) for row in rows if not row.slot.sample]
        for sample in range(len(rows) // len(firsts), attempts // len(firsts)):
            for attempt, outcome in firsts:
                (turn,) = attempt.turns
                reply = structs.replace(turn.reply, text=f"Sample {sample}:\n{turn.reply.text}")
                slot = structs.replace(attempt.slot, sample=sample)
                copy = structs.replace(
                    attempt, slot=slot, turns=[structs.replace(turn, reply=reply)]
                )
                store.record(copy, slot, outcome)
    return attempts // len(firsts)
