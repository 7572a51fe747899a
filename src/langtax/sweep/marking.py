"""From a reply to its grade: the same for a run and for a regrade."""

from concurrent.futures import Future

from msgspec import structs

from langtax.corpus.cases import Exam
from langtax.corpus.languages import Language
from langtax.errors import ProgramError
from langtax.grades import Grade, Verdict
from langtax.judge.grader import Grader
from langtax.judge.job import recipe_key
from langtax.judge.local import finished, settle
from langtax.replies import Reply
from langtax.results.records import LanguageSheet, Marked
from langtax.results.sheets import as_text
from langtax.sweep.extraction import extract

_CUT_OFF = "the reply was cut off at the token cap"


def mark(grader: Grader, language: Language, exam: Exam, reply: Reply) -> Future[Marked]:
    files = extract(reply.text, language, exam.package)
    result: Future[Marked] = Future()
    hidden = sum(not case.public for case in exam.cases)

    def conclude(verdict: Verdict, headline: str) -> Future[Marked]:
        return finished(Marked(Grade(verdict, headline, hidden_total=hidden)))

    def graded(done: Future[Grade]) -> None:
        grade = done.result()
        # A program that passes in public is whole, and only the text after it was cut off.
        if reply.finish == "length" and grade.failed_in_public:
            grade = Grade(Verdict.TRUNCATED, _CUT_OFF, hidden_total=hidden)
        settle(
            result, Marked(grade.without_hidden_cases() if exam.private else grade, as_text(files))
        )

    if reply.finish == "refusal":
        return conclude(Verdict.REFUSED, "the model refused to answer")
    if not files and reply.finish == "length":
        return conclude(Verdict.TRUNCATED, _CUT_OFF)
    if not files:
        return conclude(Verdict.NO_CODE, "the reply holds no code")
    try:
        grader.submit(language, files, exam).add_done_callback(graded)
    except ProgramError as error:
        return conclude(Verdict.COMPILE_ERROR, str(error))
    return result


def graded_sheet(grader: Grader, asked: LanguageSheet, used: Language) -> LanguageSheet:
    toolchain = grader.toolchain(used)
    return structs.replace(
        asked,
        graded_as=used.name,
        version=toolchain.version,
        digest=recipe_key(used, toolchain.digest)[:12],
        origin=toolchain.origin,
        sandbox=grader.options.sandbox,
        build=f"{used.build}\n{used.check}".strip(),
        run=used.run,
    )
