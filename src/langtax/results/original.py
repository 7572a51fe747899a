"""Results in the layout of the original AgentLang Index."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from langtax import limits
from langtax.errors import UserError
from langtax.grades import Grade, Verdict
from langtax.models.prices import list_price
from langtax.redact import redact, redact_error
from langtax.replies import Count, Reply
from langtax.results.records import ORIGINAL, Attempt, Slot, Turn
from langtax.text import clip, printable, sendable
from langtax.userfiles import read_json, read_text

# The original asked for at most this many tokens, and did not record why a reply ended.
_TOKEN_CAP = 8192
_GRADING_ERRORS = ("build_error", "no_code", "exec_error", "run_error")

Name = Annotated[str, Meta(min_length=1, max_length=1000)]


class _Result(Struct):
    model: Name
    task: Name
    lang: Name
    passed: bool
    error: str | None = None
    api_ms: Annotated[float, Meta(ge=0, lt=1 << 48)] | None = None
    prompt_tokens: Count | None = None
    completion_tokens: Count | None = None
    finish: str | None = None  # only langtax's own export in this layout has it


def find_records(root: Path) -> list[Path]:
    """The attempts' folders under a checkout, its results folder, or one model's folder."""
    for place in ("bench/results/", "results/", ""):
        for model in ("*/", "*/*/", ""):
            if found := sorted(
                path for path in root.glob(f"{place}{model}runs/*/*") if path.is_dir()
            ):
                limits.require(f"{root}", len(found), limits.IMPORT_ATTEMPTS, "attempts")
                return found
    return []


def read_records(folders: list[Path]) -> Iterator[Attempt | UserError]:
    for folder in folders:
        try:
            yield _read(folder)
        except UserError as error:
            yield error


def _read(folder: Path) -> Attempt:
    result = read_json(folder / "result.json", _Result)
    system, prompt = (_optional_text(folder / name) for name in ("system.md", "user.md"))
    model, task, language = map(sendable, (result.model, result.task, result.lang))
    slot = Slot(model, "", ORIGINAL, "none", 0, task, language, 0)
    episode = f"{ORIGINAL}/{model}/{task}/{language}"
    said = result.error or ""
    if said and not said.startswith(_GRADING_ERRORS) and not _optional_text(folder / "response.md"):
        error = Grade(Verdict.PROVIDER_ERROR, clip(printable(redact_error(said)), 600))
        return Attempt(slot, episode, system, [], prompt, error, result.passed)
    capped = result.finish == "length" or (
        not result.finish and result.completion_tokens == _TOKEN_CAP
    )
    reply = Reply(
        redact(read_text(folder / "response.md", limits.REPLY)),
        finish="length" if capped else "refusal" if result.finish == "refusal" else "stop",
        prompt_tokens=result.prompt_tokens,
        completion_tokens=result.completion_tokens,
        usd=list_price(result.model, result.prompt_tokens, result.completion_tokens),
        api_ms=None if result.api_ms is None else round(result.api_ms),
    )
    return Attempt(slot, episode, system, [Turn(prompt, reply)], published_pass=result.passed)


def _optional_text(path: Path) -> str:
    return redact(read_text(path)) if path.exists() else ""
