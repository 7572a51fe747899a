"""Flags that several commands share. An absent flag is None, so that langtax.toml can fill it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from langtax.errors import suggestion

F = TypeVar("F", bound=Callable[..., Any])


class OneOf(click.ParamType[str]):
    name = "choice"

    def __init__(self, *choices: str) -> None:
        self._choices = choices

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "|".join(self._choices)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value not in self._choices:
            self.fail(f"{value!r}; {suggestion(value, self._choices)}", param, ctx)
        return str(value)


def many(*names: str, of: click.ParamType[Any] = click.STRING, **more: Any) -> Callable[[F], F]:
    """A flag that may be repeated or comma-separated."""

    def split(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> object:
        pieces: list[str] = []
        for value in values:
            # A command may hold commas, so it takes the rest of the value.
            before, prefix, command = f",{value}".partition(",cmd:")
            pieces += [piece.strip() for piece in before.split(",") if piece.strip()]
            pieces += [f"cmd:{command}"] if prefix else []
        return [of.convert(piece, param, ctx) for piece in pieces] or None

    return click.option(*names, multiple=True, callback=split, **more)


def group(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


PATH = click.Path(path_type=Path)
POSITIVE = click.IntRange(min=1)

models = many("-m", "--model", "models", metavar="MODEL", help="Only these models.")
languages = many("-l", "--language", "languages", metavar="NAME", help="Only these languages.")
tasks = many("-t", "--task", "tasks", metavar="TASK", help="Only these tasks; a number is enough.")
suite = click.option("--suite", metavar="NAME", help="quick, core, hard, all, or one of your own.")
stored = group(models, languages, tasks, suite)
corpus = click.option(
    "--corpus",
    metavar="DIR",
    help="Take the tasks from this folder, in our or the original's layout.",
)
seed = click.option("--seed", metavar="S", help="Draw fresh hidden cases, and keep them private.")
results = click.option("--results", metavar="DIR", help="The results folder.  [default: results]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
grading = click.option(
    "--grading", type=POSITIVE, metavar="N", help="Show the grades as they stood after grading N."
)
no_sandbox = click.option(
    "--no-sandbox", is_flag=True, help="Run programs unconfined, with all your rights."
)
judging = group(
    click.option(
        "--jobs", type=POSITIVE, metavar="N", help="Programs at once.  [default: cores + 1]"
    ),
    click.option("--ray", metavar="ADDRESS", help="Grade on this Ray cluster."),
    no_sandbox,
)
no_cache = click.option("--no-cache", is_flag=True, help="Build and run everything again.")
