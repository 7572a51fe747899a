"""The one place where what happened to a program becomes a verdict and a diagnostic."""

import os
import re
import signal

from langtax import limits
from langtax.corpus.cases import Case
from langtax.corpus.languages import Language
from langtax.grades import Failure, Verdict
from langtax.sandbox.types import Exceeded, Execution
from langtax.text import clip, escape, printable, quote

_DIAGNOSTIC_BYTES = 8000
_INPUT_BYTES = 4096
_OUTPUT_BYTES = 2048

_EXCEEDED: dict[Exceeded, tuple[Verdict, str]] = {
    "cpu": (Verdict.TIMEOUT, "ran out of time"),
    "wall": (Verdict.TIMEOUT, "ran out of time"),
    "memory": (Verdict.MEMORY_LIMIT, f"used over {limits.MEMORY // limits.MB} MB of memory"),
    "output": (Verdict.OUTPUT_LIMIT, f"printed over {limits.CASE_OUTPUT // limits.MB} MB"),
    "processes": (Verdict.RUNTIME_ERROR, f"started over {limits.PROCESSES} processes"),
}


def failure_of(case: Case, run: Execution, complaint: str, paths: list[str]) -> Failure | None:
    if complaint:  # whatever the program did after that follows from it
        verdict, reason = Verdict.WRONG_OUTPUT, f"the server objected: {printable(complaint)}"
    elif run.exceeded:
        verdict, reason = _EXCEEDED[run.exceeded]
    elif run.status:
        verdict, reason = Verdict.RUNTIME_ERROR, _describe_status(run.status)
    elif run.stdout != case.expected:
        verdict, reason = Verdict.WRONG_OUTPUT, ""
    elif run.stderr:
        verdict, reason = Verdict.WRONG_OUTPUT, "wrote to stderr"
    else:
        return None
    # How much a killed program had printed is a matter of timing.
    stdout, stderr = (b"", b"") if run.exceeded or complaint else (run.stdout, run.stderr)
    agreeing = len(os.path.commonprefix([case.expected, stdout]))
    skipped = 0 if agreeing < _OUTPUT_BYTES // 2 else agreeing - _OUTPUT_BYTES // 8
    return Failure(
        case=case.name,
        public=case.public,
        verdict=verdict,
        input=_excerpt(case.input, _INPUT_BYTES),
        input_bytes=len(case.input),
        expected=_excerpt(case.expected[skipped:], _OUTPUT_BYTES),
        actual=_excerpt(stdout[skipped:], _OUTPUT_BYTES),
        skipped_bytes=skipped,
        stderr=diagnostic_of(stderr, paths),
        reason=clip(reason, 400) or _difference(case.expected, stdout, agreeing),
    )


def build_diagnostic(build: Execution, paths: list[str]) -> str:
    if build.exceeded:
        return f"the build passed its {build.exceeded} limit"
    text = diagnostic_of(build.stderr + build.stdout, paths)
    return text or f"the build {_describe_status(build.status)}"


def diagnostic_of(output: bytes, paths: list[str]) -> str:
    """A tool's words, without this machine's paths and without addresses that vary by run."""
    text = output[:_DIAGNOSTIC_BYTES].decode(errors="backslashreplace")
    for path in sorted(set(paths) - {"/usr"}, key=len, reverse=True):
        text = text.replace(path, "<toolchain>")
    text = re.sub(r"(?:/tmp|\S*/langtax-\w+/case-\w+)/work/|/program/", "", text)
    text = re.sub(r"0x[0-9a-f]{7,}", "0x…", text)
    return printable(text).strip("\n") + ("\n…" if len(output) > _DIAGNOSTIC_BYTES else "")


def headline_of(language: Language, diagnostic: str) -> str:
    match = language.headline and re.search(language.headline, diagnostic, re.MULTILINE)
    return clip((match[0] if match else diagnostic).strip().partition("\n")[0], 200)


def label_of(language: Language, diagnostic: str) -> str:
    labels = language.labels.items() if diagnostic else ()
    return next((name for name, each in labels if re.search(each, diagnostic, re.MULTILINE)), "")


def _describe_status(status: int) -> str:
    if status - 128 in set(signal.Signals):
        return f"was killed by {signal.Signals(status - 128).name}"
    return f"exited with status {status}"


def _excerpt(data: bytes, limit: int) -> str:
    return escape(data[:limit]) + ("…" if len(data) > limit else "")


def _difference(expected: bytes, actual: bytes, agreeing: int) -> str:
    start = max(expected.rfind(b"\n", 0, agreeing) + 1, agreeing - 20)
    wanted, got = (quote(_excerpt(_line(data[start:]), 48)) for data in (expected, actual))
    line = expected.count(b"\n", 0, agreeing) + 1
    return f"{f'line {line}: ' if line > 1 else ''}expected {wanted}, got {got}"


def _line(data: bytes) -> bytes:
    return b"".join(data.partition(b"\n")[:2])
