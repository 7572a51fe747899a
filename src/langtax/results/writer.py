"""Add to a results folder. Nothing in it is ever changed or removed."""

import fcntl
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec import structs

from langtax import __version__
from langtax.errors import UserError
from langtax.hashing import digest
from langtax.replies import Reply
from langtax.results import schema
from langtax.results.records import Attempt, LanguageSheet, Outcome, Slot, TaskSheet
from langtax.results.store import SLOT_COLUMNS, Store, encode
from langtax.text import printable, to_bytes


class Writer(Store):
    """All that one writer records is one grading."""

    def __init__(self, folder: Path, command: str) -> None:
        self._command = command
        self._sheets: dict[int, tuple[object, int]] = {}
        self.grading: int | None = None
        super().__init__(folder)

    def _connect(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = (self.folder / ".lock").open("w")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            database = sqlite3.connect(self.path, timeout=30)
            schema.migrate(database, self.path)
        except BlockingIOError:
            self._lock.close()
            fix = "wait for it to end, or choose another folder with --results"
            raise UserError(f"another langtax is writing to {self.folder}; {fix}") from None
        except BaseException:
            self._lock.close()
            raise
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        return database

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._lock.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._database.in_transaction:
            yield
            return
        grading = self.grading
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                yield
        except BaseException:
            self.grading, self._sheets = grading, {}  # their rows may have been rolled back
            raise

    def keep_reply(self, key: str, reply: Reply) -> None:
        with self.transaction():
            self._intern("replies", key, encode(reply))

    def plan(self, last_samples: Iterable[Slot]) -> None:
        query = (
            f"INSERT INTO plans ({SLOT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO"
            " UPDATE SET sample = excluded.sample WHERE excluded.sample > sample"
        )
        with self.transaction():
            self._database.executemany(query, map(structs.astuple, last_samples))

    def has(self, attempt: Attempt) -> bool:
        return self._find("attempts", attempt.key) is not None

    def record(self, attempt: Attempt | int, slot: Slot, outcome: Outcome) -> None:
        """Make this the outcome that stands at the slot. `attempt` may be a stored one's id."""
        final = outcome.final
        with self.transaction():
            if self.grading is None:
                started = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
                self.grading = self._insert("gradings", self._command, started, __version__)
            self._insert(
                "outcomes",
                slot.key,
                attempt if isinstance(attempt, int) else self._attempt_id(attempt),
                self.grading,
                self._sheet_id(outcome.task),
                self._sheet_id(outcome.language),
                final.verdict.value,
                outcome.marks[0].grade.verdict.value,
                len(outcome.marks),
                printable(final.label),
                printable(final.headline),
                final.hidden_passed,
                final.hidden_total,
                final.program_bytes,
                self._text_id(encode(outcome.marks)),
            )

    def _attempt_id(self, attempt: Attempt) -> int:
        key = attempt.key
        if (known := self._find("attempts", key)) is not None:
            return known
        replies = [turn.reply for turn in attempt.turns]
        last = replies[-1] if replies else Reply("")
        number = self._insert(
            "attempts",
            key,
            *structs.astuple(attempt.slot),
            attempt.episode,
            int(digest([to_bytes(message.text) for message in attempt.messages[:2]])[:15], 16),
            _total(replies, "prompt_tokens"),
            _total(replies, "completion_tokens"),
            last.completion_tokens and last.completion_tokens - (last.reasoning_tokens or 0),
            _total(replies, "usd"),
            _total(replies, "api_ms"),
            attempt.published_pass,
            self._text_id(to_bytes(attempt.system)),
            self._text_id(to_bytes(attempt.unanswered)) if attempt.unanswered else None,
            encode(attempt.error) if attempt.error else None,
        )
        for index, (turn, bought) in enumerate(zip(attempt.turns, attempt.reply_keys, strict=True)):
            data = encode(turn.reply)
            query = "SELECT id FROM replies WHERE key = ? AND json = ?"
            same = self._database.execute(query, [bought, data]).fetchone()
            # An imported reply can differ from ours to the same prompt. Both are kept.
            free = bought if self._find("replies", bought) is None else digest(data)
            reply = same[0] if same else self._intern("replies", free, data)
            row = number, index, self._text_id(to_bytes(turn.prompt)), reply
            self._database.execute("INSERT INTO turns VALUES (?, ?, ?, ?)", row)
        return number

    def _sheet_id(self, sheet: TaskSheet | LanguageSheet) -> int:
        if id(sheet) not in self._sheets:  # the entry keeps the sheet, and so its id, alive
            self._sheets[id(sheet)] = sheet, self._text_id(encode(sheet))
        return self._sheets[id(sheet)][1]

    def _text_id(self, data: bytes) -> int:
        return self._intern("texts", digest(data), data)

    def _intern(self, table: str, key: str, data: bytes) -> int:
        return self._find(table, key) or self._insert(table, key, data)

    def _find(self, table: str, key: str) -> int | None:
        found = self._database.execute(f"SELECT id FROM {table} WHERE key = ?", [key]).fetchone()
        return int(found[0]) if found else None

    def _insert(self, table: str, *values: object) -> int:
        query = f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})"
        return self._database.execute(query, values).lastrowid or 0


def _total(replies: list[Reply], name: str) -> Any:
    values = [getattr(reply, name) for reply in replies]
    return None if None in values or not values else sum(values)
