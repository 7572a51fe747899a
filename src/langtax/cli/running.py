"""Commands that add to the results."""

from pathlib import Path
from typing import Any

import click

from langtax.cli import options
from langtax.cli.options import POSITIVE, OneOf, many


@click.command()
@many(
    "-m",
    "--model",
    "models",
    metavar="MODEL",
    help="openai:NAME, anthropic:NAME, google:NAME, openai-chat:NAME, local:HF_REPO,"
    " cmd:COMMAND, or a name from langtax.toml.",
)
@options.group(options.languages, options.tasks, options.suite, options.corpus)
@click.option("--samples", type=POSITIVE, metavar="N", help="Attempts at each task.  [default: 1]")
@many(
    "--repairs",
    of=click.IntRange(0, 20),
    metavar="N",
    help="Further turns after a public failure.  [default: 0]",
)
@many(
    "--docs",
    of=OneOf("none", "short", "full"),
    metavar="none|short|full",
    help="How much of a language's manual is shown.  [default: full]",
)
@options.group(options.seed, options.results)
@click.option("--base-url", metavar="URL", help="Where the provider's API is.")
@click.option("--max-tokens", type=POSITIVE, metavar="N", help="A reply's cap, reasoning included.")
@click.option(
    "--effort",
    type=OneOf("none", "minimal", "low", "medium", "high", "xhigh", "max"),
    metavar="LEVEL",
    help="Reasoning effort, from none to max.",
)
@click.option(
    "--temperature", type=click.FloatRange(min=0), metavar="T", help="[default: none is sent]"
)
@click.option(
    "--concurrency",
    type=POSITIVE,
    metavar="N",
    help="Most calls at once to a model.  [default: 64]",
)
@click.option(
    "--budget",
    type=click.FloatRange(min=0),
    metavar="USD",
    help="Stop before this run spends more.",
)
@click.option(
    "--dry-run", is_flag=True, help="Print the prompts and a cost estimate, and call nothing."
)
@options.judging
def run(dry_run: bool, **flags: Any) -> int:
    """Ask, grade, store, print the table and write the site.

    Run again, it does only what is missing. With no model, it runs a small local one on the quick
    suite, which needs no key and spends nothing.
    """
    from langtax.cli import config
    from langtax.cli.run import Run

    job = Run(config.load(flags), flags)
    return job.rehearse() if dry_run else job.perform()


@click.command("import")
@click.argument("source", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@options.results
def import_(source: Path, **flags: Any) -> int:
    """Take in results in the original's layout, or a jsonl export."""
    from langtax.cli import config, terminal
    from langtax.results.importer import Import
    from langtax.results.writer import Writer
    from langtax.text import plural

    job = Import(source)
    with Writer(config.load(flags).results_folder, "import") as store:
        job.into(store)
    for problem in job.damaged:
        terminal.note(f"Not imported: {problem}")
    counts = f"{job.known:,} were there already, and {len(job.damaged):,} are damaged"
    terminal.say(f"Imported {plural(job.added, 'attempt')}; {counts}.")
    if job.ungraded:
        terminal.say("`langtax regrade` grades them.")
    return int(bool(job.damaged))


@click.command()
@many(
    "--as",
    "substitutes",
    metavar="OLD=NEW",
    help="Grade the answers in language OLD with the definition NEW.",
)
@options.group(options.results, options.stored, options.corpus, options.seed, options.no_cache)
@options.judging
def regrade(substitutes: list[str] | None, **flags: Any) -> int:
    """Grade stored replies again, with no model call, and list what changed."""
    from langtax.cli import config, terminal
    from langtax.grades import Verdict
    from langtax.judge.grader import Grader
    from langtax.results.store import Store
    from langtax.results.writer import Writer
    from langtax.sweep.regrade import Regrading, parse_substitutes
    from langtax.text import plural

    settings = config.load(flags)
    with Store(settings.results_folder):  # a mistyped folder is not to be created
        corpus = settings.open_corpus()
    command = " ".join(["regrade", *(f"--as {each}" for each in substitutes or [])])
    with (
        Writer(settings.results_folder, command) as store,
        Grader(settings.judging(flags), terminal.note) as grader,
    ):
        rows = config.selection(flags).rows(store)
        chosen = parse_substitutes(substitutes or [], rows)
        job = Regrading(store, grader, rows, corpus, settings.private_seed, chosen)
        terminal.report_unavailable(job.unavailable)
        terminal.report_borrowing(job.borrowed)
        with terminal.progress("Grading", len(job.rows)) as advance:
            job.run(advance)
    for change in job.changes:
        terminal.say(change.describe())
    for reason, count in job.skipped.items():
        terminal.note(f"{plural(count, 'attempt')} not graded: {reason}")
    kinds = ", ".join(f"{count:,} {verdict}" for verdict, count in sorted(job.verdicts.items()))
    graded = f"Graded {plural(len(job.rows), 'attempt')}" + (f" ({kinds})" if kinds else "")
    terminal.say(f"{graded}; {plural(len(job.changes), 'verdict')} changed.")
    if store.grading:
        terminal.say(f"This is grading {store.grading}. `langtax report` shows it.")
    named = {*chosen.values(), *(chosen.get(name, name) for name in flags["languages"] or [])}
    return 2 if named & job.unavailable.keys() else int(Verdict.HARNESS_ERROR in job.verdicts)


COMMANDS = [run, import_, regrade]
