"""Commands for those who write programs, tasks and languages."""

from pathlib import Path
from typing import Any

import click

from langtax.cli import options


@click.command()
@click.argument("task")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("-l", "--language", metavar="NAME", help="[default: by the file's extension]")
@options.group(options.corpus, options.seed, options.no_cache, options.no_sandbox, options.as_json)
def check(task: str, path: Path, language: str | None, as_json: bool, **flags: Any) -> int:
    """Grade one program: a file, or a package folder."""
    from langtax.cli import config, terminal
    from langtax.corpus.languages import Languages
    from langtax.corpus.programs import read_program
    from langtax.errors import UnavailableError
    from langtax.grades import describe
    from langtax.judge.grader import Grader

    settings = config.load(flags)
    chosen = settings.open_corpus()[task]
    exam = chosen.exam(settings.private_seed)
    files = read_program(path)
    definition = Languages()[language] if language else Languages().for_files(files)
    with Grader(settings.judging(flags), terminal.note) as grader:
        if problem := grader.prove([definition]).get(definition.name):
            if as_json:
                terminal.show_json({"verdict": "unavailable", "headline": problem})
            raise UnavailableError(f"{definition.name} is unavailable: {problem}")
        grade = grader.submit(definition, files, exam).result()
    if as_json:
        about = {"task": chosen.slug, "language": definition.name, "cases": len(exam.cases)}
        terminal.show_json(about | {name: getattr(grade, name) for name in grade.__struct_fields__})
    elif grade.passed:
        terminal.say(f"pass: all {len(exam.cases)} cases of {chosen.slug} in {definition.name}")
    else:
        terminal.say(describe(grade))
    return 0 if grade.passed else 1 if grade.verdict.scored else 2


@click.command()
@options.group(options.tasks, options.languages, options.suite, options.corpus, options.seed)
@options.judging
def verify(**flags: Any) -> int:
    """Check that references pass and wrong programs fail as declared."""
    from langtax.cli import config, terminal
    from langtax.corpus.languages import Languages
    from langtax.judge.grader import Grader
    from langtax.judge.verification import Verification

    settings = config.load(flags)
    tasks = settings.open_corpus().select(flags["tasks"] or [], flags["suite"], "all")
    with Grader(settings.judging(flags), terminal.note) as grader:
        verification = Verification(grader, Languages(), flags["languages"] or [], tasks)
        terminal.report_unavailable(verification.unavailable)
        terminal.report_borrowing(sum(task.borrowed for task in tasks))
        checks = verification.start(settings.private_seed)
        with terminal.progress("Verifying", len(checks)) as advance:
            problems = []
            for each in checks:
                problems.append(each.problem())
                advance()
    for each, problem in zip(checks, problems, strict=True):
        if problem:
            terminal.heading(f"{each.task}: {each.subject}")
            terminal.say(f"{problem}\n")
    for kind, outcome in verification.OUTCOMES.items():
        found = [
            problem for each, problem in zip(checks, problems, strict=True) if each.kind == kind
        ]
        terminal.say(f"{found.count('')} of {len(found)} {outcome}")
    for line in verification.skipped:
        terminal.say(f"Not checked: {line}")
    if any(name in verification.unavailable for name in flags["languages"] or []):
        return 2
    return 1 if any(problems) else 0


@click.command()
@options.group(options.tasks, options.suite, options.corpus, options.as_json)
def tasks(as_json: bool, **flags: Any) -> None:
    """List the tasks."""
    from langtax.cli import config, terminal

    rows = [
        {
            "name": task.slug,
            "suite": task.suite,
            "suites": [task.suite, *task.suites],
            "difficulty": task.difficulty,
            "cases": len(task.exam().cases),
            "hidden_cases": sum(not case.public for case in task.exam().cases),
            "wrong_programs": len(task.wrong_programs()),
            "title": task.title,
            "tags": task.tags,
            "borrowed": task.borrowed,
        }
        for task in config.load(flags)
        .open_corpus()
        .select(flags["tasks"] or [], flags["suite"], "all")
    ]
    if as_json:
        terminal.show_json(rows)
        return
    columns = ["name", "suite", "difficulty", "cases", "wrong_programs", "title"]
    header = [column.replace("_", " ") for column in columns]
    terminal.table(header, [[str(row[column]) for column in columns] for row in rows])
    terminal.report_borrowing(sum(bool(row["borrowed"]) for row in rows))


@click.command()
@click.argument("kind", type=options.OneOf("task", "language"))
@click.argument("name")
def new(kind: str, name: str) -> None:
    """Write a working task or language into the current folder."""
    from langtax.cli import terminal
    from langtax.corpus import skeletons

    terminal.say(skeletons.new_task(name) if kind == "task" else skeletons.new_language(name))


COMMANDS = [check, verify, tasks, new]
