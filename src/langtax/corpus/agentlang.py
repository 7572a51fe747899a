"""Read a corpus in the layout of the original AgentLang Index."""

import re
from pathlib import Path
from typing import Literal

from msgspec import Struct

from langtax.corpus.cases import Case, Exam, arguments, check_case
from langtax.corpus.tasks import Task
from langtax.errors import UserError
from langtax.userfiles import read_json, read_text


class _Acceptance(Struct):
    wall_time_max_ms: int = 5000


class _Spec(Struct):
    title: str
    prompt: str = ""
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    tags: list[str] = []
    acceptance: _Acceptance | None = None
    token_budget: int = 4000


class _Case(Struct):
    expected_stdout: str
    stdin: str = ""
    argv: list[str] | None = None
    name: str = ""
    id: str = ""
    expected_stderr: str = ""
    expected_exit: int = 0
    expected_exit_code: int = 0


def load_task(folder: Path, ours: Task | None) -> Task:
    """The layout has no fixtures, notes or references, so ours of the same slug lends them."""
    spec = read_json(folder / "spec.json", _Spec)
    time_limit_ms = (spec.acceptance or _Acceptance()).wall_time_max_ms
    shape = ours.input if ours else "lines"
    cases = []
    for visibility in ("public", "hidden"):
        for path in sorted(folder.glob(f"tests/{visibility}/[!.]*.json")):
            given = read_json(path, _Case)
            if given.expected_stderr or given.expected_exit or given.expected_exit_code:
                raise UserError(f"{path}: every case must expect an empty stderr and exit status 0")
            stdin = given.stdin.encode()
            case = Case(
                name=given.name or given.id or path.stem,
                public=visibility == "public",
                input=stdin,
                arguments=(
                    arguments(stdin, shape)
                    if given.argv is None
                    else [argument.encode() for argument in given.argv]
                ),
                expected=given.expected_stdout.encode(),
            )
            check_case(path, case)
            cases.append(case)
    if not cases:
        raise UserError(f"{folder} has no cases; add them under tests/public and tests/hidden")
    package = bool(ours and ours.package)
    return Task(
        title=spec.title,
        summary=re.split(r"(?<=\.)\s", spec.prompt, maxsplit=1)[0],
        difficulty=spec.difficulty,
        tags=spec.tags,
        input=shape,
        time_limit_ms=time_limit_ms,
        token_budget=spec.token_budget,
        package=package,
        suites=ours.suites if ours else [],
        slug=folder.name,
        suite="core",
        statement=read_text(folder / "prompt.md").strip(),
        source=Exam.of(cases, time_limit_ms, ours.exam().fixture if ours else None, package),
        folder=ours.folder if ours else None,
        borrowed=ours is not None,
    )
