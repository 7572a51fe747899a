"""Every word that a model is sent. What a prompt says of a language comes from its definition."""

import re

from langtax import limits
from langtax.corpus.cases import Case, Exam, InputShape
from langtax.corpus.languages import Language
from langtax.corpus.tasks import Task
from langtax.grades import Grade, Verdict
from langtax.replies import Message
from langtax.text import clip, escape, fenced, quote

_ARGUMENTS: dict[InputShape, str] = {
    "none": "There are no arguments.",
    "lines": "Each line of the input is one argument, without its line feed, so an empty line is"
    " an empty argument.",
    "words": "The input is split at spaces and line feeds, and each piece that is not empty is one"
    " argument.",
    "raw": "The whole input, exactly as it is, is the one argument.",
}
_FEEDBACK_CHARACTERS = 4000


def opening(task: Task, exam: Exam, language: Language, version: str, manual: str) -> list[Message]:
    """The system message is the same for every task, so a provider can cache it."""
    user = f"{_statement(task, exam)}\n\n{_convention(task, exam, language)}"
    return [Message("system", _system(language, version, manual)), Message("user", user)]


def feedback(grade: Grade) -> str:
    """What went wrong, for a grade that `failed_in_public`."""
    failure = grade.failure
    if failure:
        start = f" (from byte {failure.skipped_bytes})" if failure.skipped_bytes else ""
        parts = [
            f"The program failed on {failure.case} ({failure.verdict}): {failure.reason}.",
            f"Input: {quote(failure.input)}\nExpected output{start}: {quote(failure.expected)}\n"
            f"Actual output{start}: {quote(failure.actual)}",
        ]
        parts += [f"Standard error:\n{_excerpt(failure.stderr)}"] if failure.stderr else []
    elif grade.verdict is Verdict.COMPILE_ERROR:
        parts = ["The program did not build.", _excerpt(grade.diagnostic)]
        if grade.structured:
            parts.append(f"The compiler's report:\n{_excerpt(grade.structured, 'json')}")
    else:
        parts = [f"There was no program to run: {grade.headline}."]
    return "\n\n".join([*parts, "Reply with the whole corrected program, in the same format."])


def _excerpt(text: str, tag: str = "") -> str:
    return fenced(clip(text, _FEEDBACK_CHARACTERS), tag)


def _system(language: Language, version: str, manual: str) -> str:
    libraries = "".join(f", {library}" for library in language.libraries)
    parts = [
        manual and f"<manual>\n{manual}\n</manual>",
        f"You write complete, correct programs in {language.title}. The toolchain is {version}.",
        language.prompt,
        f"You may use the standard library{libraries} and no other library.",
    ]
    return "\n\n".join(filter(None, parts))


def _statement(task: Task, exam: Exam) -> str:
    """The part that is the same in every language. Fixed cases come with their own examples."""
    parts = [f"# {task.title}", task.statement.replace("{language_scaffold}", "").strip()]
    if not isinstance(task.source, Exam):
        parts.append("## Examples")
        parts += [_example(task, case) for case in exam.cases if case.public]
    parts += [
        "## Limits",
        "Standard output must match byte for byte, standard error must stay empty, and the exit"
        f" status must be 0. A run may take {exam.time_limit_ms / 1000:g} seconds and"
        f" {limits.MEMORY // limits.MB} MB. Keep the reply within {task.token_budget} tokens.",
    ]
    return "\n\n".join(parts)


def _example(task: Task, case: Case) -> str:
    given = "" if task.input == "none" else f"Input:{_shown(case.input)}\n"
    return f"{given}Output:{_shown(case.expected)}"


def _shown(data: bytes) -> str:
    """A block where that hides nothing, and otherwise a quoted string."""
    if data.strip() and re.fullmatch(rb"(([ -~]*[!-~])?\n)+", data):
        return f"\n{fenced(data.decode())}"
    return f" {quote(escape(data))}"


def _convention(task: Task, exam: Exam, language: Language) -> str:
    parts = [f"## In {language.title}"]
    if language.input == "arguments":
        how = _ARGUMENTS[task.input]
        if task.input != "none":
            how = f"The input comes as command-line arguments, numbered from 1. {how}"
        parts.append(how)
    elif task.input != "none":
        parts.append("The input comes on standard input.")
    for text in (task.starter(language) or {}).values():
        parts += ["The program to change:", fenced(text.decode(errors="replace"), language.tags[0])]
    block = f"code block fenced with ```{language.tags[0]}"
    if exam.package and language.package:
        parts.append(language.package.prompt.strip())
        parts.append(f"Reply with one {block}. Start each file with a line `=== NAME ===`.")
    else:
        parts.append(f"Reply with the whole program in one {block}.")
    return "\n\n".join(parts)
