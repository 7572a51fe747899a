"""Commands about what this machine can run."""

from typing import Any

import click

from langtax.cli import options


@click.command()
@options.as_json
def languages(as_json: bool) -> None:
    """List the languages, and whether each can be had here."""
    from concurrent.futures import ThreadPoolExecutor

    from langtax.cli import terminal
    from langtax.corpus.languages import Language, Languages
    from langtax.errors import UnavailableError
    from langtax.toolchains.toolchain import survey

    def describe(language: Language) -> dict[str, Any]:
        try:
            version, problem = survey(language) or None, None
        except UnavailableError as error:
            version, problem = None, str(error)
        about = {"name": language.name, "title": language.title, "default": bool(language.default)}
        return about | {"available": problem is None, "version": version, "problem": problem}

    def state(row: dict[str, Any]) -> str:
        ready = row["version"] or "installed on first use"
        return str(ready if row["available"] else f"unavailable: {row['problem']}")

    with ThreadPoolExecutor() as threads:
        rows = list(threads.map(describe, Languages().all()))
    if as_json:
        terminal.show_json(rows)
    else:
        cells = [[row["name"], row["title"], "yes" * row["default"], state(row)] for row in rows]
        terminal.table(["name", "title", "default", "toolchain"], cells)


@click.command()
@options.group(options.languages, options.no_sandbox)
@click.option("--local-model", is_flag=True, help="Also install the engine for local: models.")
def setup(local_model: bool, **flags: Any) -> int:
    """Install toolchains ahead of time."""
    from langtax.cli import config, terminal
    from langtax.corpus.languages import Languages
    from langtax.judge.grader import Grader

    settings = config.load(flags)
    chosen = Languages().select(settings.languages)
    with Grader(settings.judging(flags), terminal.note) as grader:
        problems = grader.prove(chosen)
        for each in (each for each in chosen if each.name not in problems):
            terminal.say(f"{each.name}: {grader.toolchain(each).version}")
    terminal.report_unavailable(problems)
    if local_model:
        from langtax.models.local import install_engine

        install_engine(terminal.note)
        terminal.say("local models: ready")
    return 2 if problems and settings.languages else 0


@click.command()
@options.group(options.languages, options.no_sandbox)
def doctor(**flags: Any) -> int:
    """Say what works on this machine, and how to fix the rest."""
    from langtax.cli import config, terminal
    from langtax.corpus.languages import Languages
    from langtax.errors import UserError
    from langtax.judge import conformance
    from langtax.judge.grader import Grader
    from langtax.models.spec import KEY_VARIABLES, ModelSettings, ModelSpec
    from langtax.toolchains.toolchain import manual

    def show(state: str, subject: str, text: str) -> None:
        terminal.say(f"{state:<12}{subject}: {text}")

    settings = config.load(flags)
    known = Languages()
    chosen = known.select(settings.languages)
    if not settings.languages:
        chosen += [
            each for each in known.all() if not known.is_shipped(each.name) and each not in chosen
        ]
    with Grader(settings.judging(flags), terminal.note) as grader:
        try:
            grader.local.start()
        except UserError as error:
            show("broken", "sandbox", str(error))
            return 2
        breaches = conformance.quick_check(grader) if grader.options.sandbox else {}
        for promise, breach in breaches.items():
            show(
                "broken" if breach else "ok",
                "sandbox",
                f"{promise}: {breach}" if breach else promise,
            )
        problems = grader.prove(chosen, afresh=True)
        for each in chosen:
            if each.name in problems:
                show("unavailable", each.name, problems[each.name])
                continue
            toolchain = grader.toolchain(each)
            size = len(manual(each, toolchain, "full"))
            pages = f", with a manual of {size:,} characters" if size else ""
            show("ok", each.name, f"{toolchain.version}, from {toolchain.origin}{pages}")
    for provider in (name for name in KEY_VARIABLES if "-" not in name):
        spec = ModelSpec.parse(f"{provider}:any", ModelSettings())
        variable = spec.key_variables[0]
        show(
            "ok" if spec.api_key else "no key",
            provider,
            "a key is set" if spec.api_key else f"set {variable} to use it",
        )
    return 2 if any(breaches.values()) or (problems and settings.languages) else 0


COMMANDS = [languages, setup, doctor]
