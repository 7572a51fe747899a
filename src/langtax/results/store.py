"""Read a results folder. Any number of readers can work beside the one writer."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from langtax.errors import UserError
from langtax.grades import Grade, Verdict
from langtax.replies import Reply
from langtax.results import schema
from langtax.results.records import (
    Attempt,
    Grading,
    LanguageSheet,
    Marked,
    Outcome,
    Row,
    Slot,
    TaskSheet,
    Turn,
)
from langtax.text import from_bytes, to_bytes

T = TypeVar("T")

FILE = "results.sqlite"
SLOT_COLUMNS = ", ".join(Slot.__struct_fields__)
_VERDICTS = {each.value: each for each in Verdict}
_ROWS = f"""
SELECT outcomes.id, attempt, grading, {SLOT_COLUMNS}, episode, prompt, task_sheet, language_sheet,
    verdict, first_verdict, turns, label, headline, hidden_passed, hidden_total, program_bytes,
    prompt_tokens, completion_tokens, answer_tokens, usd, api_ms, published_pass
FROM outcomes JOIN attempts ON attempts.id = attempt
WHERE outcomes.id IN (SELECT max(id) FROM outcomes {{}} GROUP BY slot)
"""


def encode(value: object) -> bytes:
    return to_bytes(json.dumps(msgspec.to_builtins(value), ensure_ascii=False))


def decode(data: bytes, shape: type[T]) -> T:
    return msgspec.convert(json.loads(from_bytes(data)), shape)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE
        self._database = self._connect()
        self._text = lru_cache(256)(self._read_text)
        self._task = cache(lambda number: decode(self._data(number), TaskSheet))
        self._language = cache(lambda number: decode(self._data(number), LanguageSheet))

    def _connect(self) -> sqlite3.Connection:
        missing = UserError(f"{self.folder} holds no results; `langtax run` or `import` makes them")
        if not self.path.is_file():
            raise missing
        database = sqlite3.connect(self.path, timeout=30)
        if not schema.check(database, self.path):
            raise missing
        schema.migrate(database, self.path)
        database.execute("BEGIN")  # one snapshot, whatever a run adds meanwhile
        return database

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def rows(
        self, grading: int | None = None, graded_by: Callable[[LanguageSheet], bool] | None = None
    ) -> list[Row]:
        """The newest outcome at each slot, among those up to `grading` or by some toolchains."""
        tests = []
        if grading is not None:
            if grading > (count := len(self.gradings())):
                raise UserError(f"there is no grading {grading}; the newest is {count}")
            tests.append(f"grading <= {grading:d}")
        if graded_by is not None:
            chosen = [str(number) for number, sheet in self.languages().items() if graded_by(sheet)]
            tests.append(f"language_sheet IN ({', '.join(chosen)})")
        where = f"WHERE {' AND '.join(tests)}" if tests else ""
        return [self._row(*each) for each in self._database.execute(_ROWS.format(where))]

    def _row(self, *r: Any) -> Row:
        one = sys.intern  # names repeat in every row
        slot = Slot(one(r[3]), one(r[4]), one(r[5]), one(r[6]), r[7], one(r[8]), one(r[9]), r[10])
        about = slot, one(r[11]), r[12], self._task(r[13]), self._language(r[14])
        published = None if r[28] is None else bool(r[28])
        fields: Any = *r[:3], *about, _VERDICTS[r[15]], _VERDICTS[r[16]], *r[17:28], published
        return Row(*fields)

    def languages(self) -> dict[int, LanguageSheet]:
        found = self._database.execute("SELECT DISTINCT language_sheet FROM outcomes")
        return {number: self._language(number) for (number,) in found}

    def gradings(self) -> list[Grading]:
        return [Grading(*row) for row in self._database.execute("SELECT * FROM gradings")]

    def plans(self) -> list[Slot]:
        """The last sample of everything that a run set out to do: what a stopped run lacks."""
        return [Slot(*row) for row in self._database.execute(f"SELECT {SLOT_COLUMNS} FROM plans")]

    def reply(self, key: str) -> Reply | None:
        found = self._database.execute("SELECT json FROM replies WHERE key = ?", [key]).fetchone()
        return decode(found[0], Reply) if found else None

    def attempt(self, row: Row) -> Attempt:
        query = "SELECT system, unanswered, error FROM attempts WHERE id = ?"
        system, unanswered, error = self._database.execute(query, [row.attempt]).fetchone()
        return Attempt(
            row.slot,
            row.episode,
            self._text(system),
            list(self._turns(row.attempt)),
            "" if unanswered is None else self._text(unanswered),
            decode(error, Grade) if error else None,
            row.published_pass,
        )

    def outcome(self, row: Row) -> Outcome:
        query = "SELECT data FROM outcomes JOIN texts ON texts.id = marks WHERE outcomes.id = ?"
        (marks,) = self._database.execute(query, [row.id]).fetchone()
        return Outcome(decode(marks, list[Marked]), row.task, row.language)

    def _turns(self, attempt: int) -> Iterator[Turn]:
        query = (
            "SELECT prompt, json FROM turns JOIN replies ON replies.id = reply"
            " WHERE attempt = ? ORDER BY number"
        )
        for prompt, reply in self._database.execute(query, [attempt]).fetchall():
            yield Turn(self._text(prompt), decode(reply, Reply))

    def _data(self, number: int) -> bytes:
        query = "SELECT data FROM texts WHERE id = ?"
        return bytes(self._database.execute(query, [number]).fetchone()[0])

    def _read_text(self, number: int) -> str:
        return from_bytes(self._data(number))
