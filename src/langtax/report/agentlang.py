"""Export in the results layout of the original AgentLang Index."""

import json
from pathlib import Path
from typing import Any

from langtax.files import safe_name
from langtax.report.summary import Board, Condition, Report, split
from langtax.results.records import Row
from langtax.results.store import Store


def write_agentlang(store: Store, report: Report, folder: Path) -> None:
    """The layout has one attempt a place, so each further condition and sample is a model there."""
    places = split(report.rows, lambda row: (Condition.of(row), row.model))
    timestamp = report.gradings[-1].started
    for board in report.boards:
        for standing in board.standings:
            by_sample = split(places[board.condition, standing.model], lambda row: row.slot.sample)
            for sample, rows in by_sample.items():
                name = standing.model + (f" [{board.label}]" if len(report.boards) > 1 else "")
                name += f" [sample {sample}]" if sample else ""
                root = folder / safe_name(name)
                results = [_write_attempt(store, row, name, root) for row in rows]
                summary = _summary(name, board, rows) | {"timestamp": timestamp}
                _write_json(root / "summary.json", summary | {"attempts": results})


def _write_attempt(store: Store, row: Row, model: str, root: Path) -> dict[str, Any]:
    attempt, outcome = store.attempt(row), store.outcome(row)
    grade, last = (
        outcome.final,
        attempt.turns[-1].reply if attempt.turns and not attempt.error else None,
    )
    cases = row.task.public_cases + row.task.hidden_cases
    result = {
        "model": model,
        "task": row.slot.task,
        "lang": row.slot.language,
        "passed": row.passed,
        "extracted": bool(outcome.marks[-1].files),
        "case_results": [
            {
                "name": each.case,
                "hidden": not each.public,
                "passed": False,
                "stdout": each.actual,
                "stderr": each.stderr,
            }
            for each in (grade.failure, grade.smallest)
            if each
        ],
        "pass_rate": grade.cases_passed / cases if cases else 0,
        "num_cases": cases,
        "num_passed": grade.cases_passed,
        "api_ms": row.api_ms,
        "exec_ms": grade.cpu_ms,
        "prompt_tokens": row.prompt_tokens,
        "completion_tokens": row.completion_tokens,
        "verdict": row.verdict.value,
    }
    result |= {"finish": last.finish} if last else {"error": f"{row.verdict}: {row.headline}"}
    folder = root / "runs" / safe_name(row.slot.task) / safe_name(row.slot.language)
    folder.mkdir(parents=True, exist_ok=True)
    messages = attempt.messages
    texts = {
        "system.md": attempt.system,
        "user.md": messages[1].text if messages[1:] else "",
        "response.md": last.text if last else "",
    }
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode(errors="backslashreplace"))
    _write_json(folder / "result.json", result)
    return result


def _summary(model: str, board: Board, rows: list[Row]) -> dict[str, Any]:
    scored = [row for row in rows if row.verdict.scored]
    by_language = split(scored, lambda row: row.slot.language)
    per_language = {
        name: _count(by_language[name]) for name in board.languages if name in by_language
    }
    rates = {name: each["rate"] for name, each in per_language.items()}
    # There, the tax is each baseline's rate minus that of the language under study.
    studied = [name for name in rates if not by_language[name][0].language.baseline][:1]
    total = _count(scored)
    return {
        "model": model,
        "perLang": per_language,
        "totalPassed": total["passed"],
        "totalAttempts": total["total"],
        "passRate": total["rate"],
        "totalPromptTokens": sum(row.prompt_tokens or 0 for row in rows),
        "totalCompletionTokens": sum(row.completion_tokens or 0 for row in rows),
        "langTax": {
            name: rates[name] - rates[own] for own in studied for name in rates if name != own
        },
    }


def _count(rows: list[Row]) -> dict[str, float]:
    passed = sum(row.passed for row in rows)
    return {"passed": passed, "total": len(rows), "rate": passed / len(rows) if rows else 0}


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")
