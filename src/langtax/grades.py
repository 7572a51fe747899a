"""Verdicts and grades: what the judge makes, the store keeps and reports read."""

from enum import StrEnum

from msgspec import Struct, structs

from langtax.replies import Count
from langtax.text import visible


class Verdict(StrEnum):
    PASS = "pass"
    WRONG_OUTPUT = "wrong_output"
    COMPILE_ERROR = "compile_error"
    RUNTIME_ERROR = "runtime_error"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    NO_CODE = "no_code"
    REFUSED = "refused"
    TRUNCATED = "truncated"
    PROVIDER_ERROR = "provider_error"
    UNAVAILABLE = "unavailable"
    HARNESS_ERROR = "harness_error"
    PROMPT_TOO_LONG = "prompt_too_long"
    UNGRADED = "ungraded"

    @property
    def scored(self) -> bool:
        return self not in UNSCORED


UNSCORED = frozenset(
    {
        Verdict.PROVIDER_ERROR,
        Verdict.UNAVAILABLE,
        Verdict.HARNESS_ERROR,
        Verdict.PROMPT_TOO_LONG,
        Verdict.UNGRADED,
    }
)

PRIVATE = "failed a private case"


class Failure(Struct, frozen=True):
    """One failed case. The input and the outputs are escaped (see `text.escape`) and clipped."""

    case: str
    public: bool
    verdict: Verdict
    input: str
    input_bytes: int
    expected: str
    actual: str
    skipped_bytes: int = 0  # how much agreeing output comes before `expected` and `actual`
    stderr: str = ""
    reason: str = ""


class Grade(Struct, frozen=True):
    verdict: Verdict
    headline: str = ""  # the one line of the diagnostic that says most
    label: str = ""
    diagnostic: str = ""
    structured: str = ""  # the compiler's machine-readable diagnostics
    failure: Failure | None = None  # the first failing case, which decides the verdict
    smallest: Failure | None = None  # the shortest failing input, where that is another case
    cases_passed: Count = 0
    hidden_passed: Count = 0
    hidden_total: Count = 0
    program_bytes: Count = 0
    cpu_ms: Count = 0

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def failed_in_public(self) -> bool:
        """Whether the reply, the build or a public case failed: all that a repair may know."""
        hidden_only = self.headline == PRIVATE if self.failure is None else not self.failure.public
        return self.verdict.scored and not self.passed and not hidden_only

    def without_hidden_cases(self) -> "Grade":
        if self.failure is None or self.failure.public:
            return structs.replace(self, smallest=None)
        return structs.replace(self, headline=PRIVATE, diagnostic="", failure=None, smallest=None)


def describe(grade: Grade) -> str:
    """A grade for a person to read: the diagnostic, or the failing case with whitespace shown."""
    failure = grade.failure
    if failure is None:
        return f"{grade.verdict}: {grade.headline}\n\n{grade.diagnostic}".rstrip(": \n")
    kind = "public" if failure.public else "hidden"
    after = f" (after {failure.skipped_bytes:,} bytes that agree)" if failure.skipped_bytes else ""
    parts = {
        "input": visible(failure.input),
        f"expected{after}": visible(failure.expected),
        f"actual{after}": visible(failure.actual),
        "stderr": failure.stderr,
    }
    lines = [f"{grade.verdict} on the {kind} case {failure.case!r}: {failure.reason}"]
    for name, text in parts.items():
        if text:
            lines += [f"{name}:", *(f"    {line}" for line in text.split("\n"))]
    return "\n".join(lines)
