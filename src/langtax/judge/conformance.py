"""The quick part of the sandbox's conformance suite, as shell programs that need no toolchain."""

import shlex
import socket
import tempfile

from langtax import limits, places
from langtax.corpus.cases import Case, Exam
from langtax.corpus.languages import Language, Recipe
from langtax.grades import Verdict
from langtax.judge.grader import Grader

_SHELL = Language(
    name="sh",
    title="sh",
    source="main.sh",
    run="/bin/sh main.sh",
    toolchain=Recipe(version="echo sh"),
    prompt="",
    files={},
)


def quick_check(grader: Grader) -> dict[str, str]:
    """Each promise, with how it was broken, or an empty text. The programs bound themselves."""
    with (
        tempfile.NamedTemporaryFile(dir=places.cache_folder()) as canary,
        socket.create_server(("127.0.0.1", 0)) as outside,
    ):
        port = f":{outside.getsockname()[1]:04X} "
        programs = {
            "programs run": (":", Verdict.PASS),
            "your files are hidden": (f"[ ! -e {shlex.quote(canary.name)} ]", Verdict.PASS),
            "your variables are hidden": (
                '[ "$HOME" = /tmp ] && [ -z "$LANGTAX_CACHE" ]',
                Verdict.PASS,
            ),
            "the system is read-only": (
                "[ ! -w / ] && [ ! -w /usr ] && [ ! -w /dev ]",
                Verdict.PASS,
            ),
            "your network is hidden": (f"grep -q '{port}' /proc/net/tcp; [ $? = 1 ]", Verdict.PASS),
            "each case starts clean": ("[ ! -e ~/left ] && : > ~/left", Verdict.PASS),
            "time is limited": ("sleep 5", Verdict.TIMEOUT),
            "output is limited": (
                f"head -c {2 * limits.CASE_OUTPUT} /dev/zero",
                Verdict.OUTPUT_LIMIT,
            ),
            "memory is limited": (
                f"dd if=/dev/zero of=/dev/null count=1 bs={2 * limits.MEMORY}",
                Verdict.MEMORY_LIMIT,
            ),
            "disk is limited": (
                f"! head -c {2 * limits.DISK} /dev/zero 2>/dev/null > big",
                Verdict.PASS,
            ),
        }
        cases = [Case(str(number), True, b"", [], b"") for number in (1, 2)]
        futures = {}
        for promise, (script, wanted) in programs.items():
            exam = Exam.of(cases, 200 if wanted is Verdict.TIMEOUT else 20_000, None, False)
            files = {_SHELL.source: script.encode()}
            futures[promise] = grader.submit(_SHELL, files, exam, stop_early=True, use_cache=False)
        grades = {promise: future.result() for promise, future in futures.items()}
    return {
        promise: ""
        if grade.verdict is programs[promise][1]
        else f"got {grade.verdict} {grade.headline}"
        for promise, grade in grades.items()
    }
