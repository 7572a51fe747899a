"""Hold tasks to their own claims."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from msgspec import Struct

from langtax.corpus.cases import CaseSource, Exam
from langtax.corpus.languages import Language, Languages
from langtax.corpus.programs import Files
from langtax.corpus.tasks import Task
from langtax.grades import Verdict, describe
from langtax.judge.grader import Grader
from langtax.text import plural


class Check(Struct, frozen=True):
    kind: str
    task: str
    subject: str
    problem: Callable[[], str]  # waits for the answer; empty where all is well


class Verification:
    OUTCOMES: ClassVar = {
        "reference": "references pass",
        "wrong": "wrong programs are rejected as declared",
        "cases": "tasks have deterministic cases, and examples that agree with the oracle",
    }

    def __init__(
        self, grader: Grader, known: Languages, names: Sequence[str], tasks: Sequence[Task]
    ) -> None:
        self._grader = grader
        self._tasks = tasks
        self._programs: list[tuple[Task, str, Language, Files, Verdict]] = []
        self._missing: Counter[str] = Counter()
        chosen = known.select(names)
        for task in tasks:
            references = task.references()
            own = [
                known[name] for name in references if name in known and not known.is_shipped(name)
            ]
            for language in chosen + ([] if names else own):
                if files := task.reference(language):
                    subject = f"the {language.name} reference"
                    self._programs.append((task, subject, language, files, Verdict.PASS))
                else:
                    self._missing[f"{language.name} has no reference for"] += 1
            for wrong in task.wrong_programs():
                language = known.for_files(wrong.files)
                if not names or language in chosen:
                    subject = f"wrong/{wrong.verdict}/{wrong.name}"
                    self._programs.append((task, subject, language, wrong.files, wrong.verdict))
        self.unavailable = grader.install(program[2] for program in self._programs)
        for _, _, language, _, _ in self._programs:
            if language.name in self.unavailable:
                self._missing[f"{language.name} is unavailable for"] += 1

    @property
    def skipped(self) -> list[str]:
        return [
            f"{reason} {plural(count, 'task' if 'reference' in reason else 'program')}"
            for reason, count in self._missing.items()
        ]

    def start(self, seed: str | None) -> list[Check]:
        checks: list[Check] = []
        for task in self._tasks:
            checks += self._start_programs(task, task.exam(seed))
            if isinstance(source := task.source, CaseSource):
                checks.append(Check("cases", task.slug, "cases.py", _cases_check(source, seed)))
        return checks

    def _start_programs(self, task: Task, exam: Exam) -> Iterator[Check]:
        for owner, subject, language, files, wanted in self._programs:
            if owner is task and language.name not in self.unavailable:
                kind = "reference" if wanted is Verdict.PASS else "wrong"
                yield Check(kind, task.slug, subject, self._start(language, files, exam, wanted))

    def _start(
        self, language: Language, files: Files, exam: Exam, wanted: Verdict
    ) -> Callable[[], str]:
        future = self._grader.submit(language, files, exam, stop_early=True, use_cache=False)

        def problem() -> str:
            grade = future.result()
            return (
                "" if grade.verdict is wanted else f"must get {wanted}, but gets {describe(grade)}"
            )

        return problem


def _cases_check(source: CaseSource, seed: str | None) -> Callable[[], str]:
    def problem() -> str:
        drawn = source.draw(seed)
        if drawn != source.draw_elsewhere(seed):
            return (
                "two draws with one seed differ; take all chance from rng, and iterate over no set"
            )
        return "\n".join(drawn.disagreements)

    return problem
