"""The open dataset, in every format. docs/results.md lists the fields."""

import csv
import io
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import IO, Any

from langtax import __version__
from langtax.report.summary import Report
from langtax.results import dataset
from langtax.results.records import Row
from langtax.results.store import Store
from langtax.text import printable, sendable

_ROWS_IN_A_GROUP = 2000
_FIELDS: dict[str, tuple[str, Callable[[Row], object]]] = {
    "model": ("string", lambda row: row.slot.model),
    "variant": ("string", lambda row: row.slot.variant),
    "task": ("string", lambda row: row.slot.task),
    "language": ("string", lambda row: row.slot.language),
    "sample": ("int64", lambda row: row.slot.sample),
    "prompts": ("string", lambda row: row.slot.prompts),
    "docs": ("string", lambda row: row.slot.docs),
    "repairs": ("int64", lambda row: row.slot.repairs),
    "holdout": ("string", lambda row: row.task.holdout),
    "verdict": ("string", lambda row: row.verdict.value),
    "scored": ("bool", lambda row: row.verdict.scored),
    "first_verdict": ("string", lambda row: row.first_verdict.value),
    "published_pass": ("bool", lambda row: row.published_pass),
    "turns": ("int64", lambda row: row.turns),
    "label": ("string", lambda row: row.label),
    "headline": ("string", lambda row: row.headline),
    "hidden_passed": ("int64", lambda row: row.hidden_passed),
    "hidden_total": ("int64", lambda row: row.hidden_total),
    "program_bytes": ("int64", lambda row: row.program_bytes),
    "over_token_budget": ("bool", lambda row: row.is_over_budget),
    "prompt_tokens": ("int64", lambda row: row.prompt_tokens),
    "completion_tokens": ("int64", lambda row: row.completion_tokens),
    "usd": ("float64", lambda row: row.usd),
    "api_ms": ("int64", lambda row: row.api_ms),
    "task_version": ("string", lambda row: row.task.version),
    "graded_as": ("string", lambda row: row.language.graded_as),
    "toolchain": ("string", lambda row: row.language.version),
    "sandbox": ("bool", lambda row: row.language.sandbox),
}


def flat(row: Row) -> dict[str, Any]:
    return {name: read(row) for name, (_, read) in _FIELDS.items()}


def new_manifest(report: Report) -> dataset.Manifest:
    return dataset.Manifest(
        format=dataset.FORMAT,
        langtax=__version__,
        attempts=len(report.rows),
        gradings=report.gradings,
        plans=report.plans,
        exported=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
    )


def write_manifest(path: Path, report: Report, manifest: dataset.Manifest | None = None) -> None:
    """A jsonl export brings its own manifest, which also holds what its lines refer to."""
    if manifest is None:
        manifest = new_manifest(report)
        manifest.tasks = report.tasks
        manifest.toolchains = {f"{each.name}/{each.digest}": each for each in report.toolchains}
    path.write_bytes(dataset.dumps(manifest) + b"\n")


def write_jsonl(store: Store, report: Report, out: IO[bytes]) -> dataset.Manifest:
    lines = dataset.Lines(new_manifest(report))
    for row in report.rows:
        evidence = lines.evidence(store.attempt(row), store.outcome(row))
        out.write(dataset.dumps(flat(row) | evidence) + b"\n")
    return lines.manifest


def write_csv(report: Report, out: IO[bytes]) -> None:
    text = io.TextIOWrapper(out, encoding="utf-8", newline="")
    writer = csv.writer(text)
    writer.writerow(_FIELDS)
    writer.writerows(map(_inert, flat(row).values()) for row in report.rows)
    text.detach()


def write_parquet(store: Store, report: Report, out: IO[bytes]) -> None:
    import pyarrow
    import pyarrow.parquet

    kinds = {name: kind for name, (kind, _) in _FIELDS.items()} | {"reply": "string"}
    schema = pyarrow.schema([(name, pyarrow.type_for_alias(kind)) for name, kind in kinds.items()])
    records = _with_replies(store, report)
    with pyarrow.parquet.ParquetWriter(out, schema, compression="zstd") as writer:
        while group := list(islice(records, _ROWS_IN_A_GROUP)):
            writer.write_table(pyarrow.Table.from_pylist(group, schema))


def _with_replies(store: Store, report: Report) -> Iterator[dict[str, Any]]:
    for row in report.rows:
        turns = store.attempt(row).turns
        reply = sendable(turns[-1].reply.text) if turns else None
        yield flat(row) | {"reply": reply}


def _inert(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = printable(value)
    return (
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text[:1] == "\t" else text
    )
