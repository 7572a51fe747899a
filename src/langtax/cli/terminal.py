"""Data goes to stdout, progress to stderr, and other people's text stays text."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

import click
import msgspec

from langtax.redact import redact
from langtax.text import printable

_SECONDS_BETWEEN_LINES = 10


def say(text: str = "") -> None:
    click.echo(printable(text))


def note(text: str) -> None:
    print(printable(redact(text)), file=sys.stderr, flush=True)


def heading(text: str) -> None:
    click.secho(printable(text), bold=True)


def show_json(data: object) -> None:
    click.echo(json.dumps(msgspec.to_builtins(data), indent=2))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Aligned columns, never wrapped or cut, so that they can be piped. A cell may have lines."""
    lines = [
        line
        for row in (header, *rows)
        for line in zip_longest(*(printable(cell).split("\n") for cell in row), fillvalue="")
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    texts = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    heading(texts[0])
    click.secho("  ".join("─" * width for width in widths), dim=True)
    say("\n".join(texts[1:]))


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and a line now and then in a log. Yields the function that advances."""
    if sys.stderr.isatty() and total:
        from rich import progress as bars
        from rich.console import Console

        columns = what, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn()
        with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(what, total=total)
            yield lambda: bar.advance(task)
        return
    done, shown = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, shown
        done += 1
        if time.monotonic() - shown > _SECONDS_BETWEEN_LINES:
            shown = time.monotonic()
            note(f"{what}: {done:,}/{total:,}")

    yield advance


def report_unavailable(problems: dict[str, str]) -> None:
    for name, problem in problems.items():
        note(f"{name} is unavailable: {problem}")


def report_borrowing(count: int) -> None:
    if count:
        note(f"{count} of these tasks borrow fixtures, notes and references from langtax's own.")
