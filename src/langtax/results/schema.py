"""The store's format. To change it, append a migration; a released one is never edited."""

import sqlite3
from collections.abc import Sequence

from langtax.errors import UserError

APPLICATION_ID = 0x4C544158  # LTAX

# A BLOB is UTF-8 in which lone surrogates are allowed, since a JSON reply can hold one.
_FIRST = """
CREATE TABLE texts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE replies (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json BLOB NOT NULL);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
    model TEXT NOT NULL, variant TEXT NOT NULL, prompts TEXT NOT NULL, docs TEXT NOT NULL,
    repairs INTEGER NOT NULL, task TEXT NOT NULL, language TEXT NOT NULL, sample INTEGER NOT NULL,
    episode TEXT NOT NULL, prompt INTEGER NOT NULL,
    prompt_tokens INTEGER, completion_tokens INTEGER, answer_tokens INTEGER,
    usd REAL, api_ms INTEGER, published_pass INTEGER,
    system INTEGER NOT NULL REFERENCES texts, unanswered INTEGER REFERENCES texts,
    error BLOB
);
CREATE TABLE turns (
    attempt INTEGER NOT NULL REFERENCES attempts, number INTEGER NOT NULL,
    prompt INTEGER NOT NULL REFERENCES texts, reply INTEGER NOT NULL REFERENCES replies,
    PRIMARY KEY (attempt, number)
) WITHOUT ROWID;
CREATE TABLE gradings (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, started TEXT NOT NULL, langtax TEXT NOT NULL
);
CREATE TABLE outcomes (
    id INTEGER PRIMARY KEY, slot TEXT NOT NULL,
    attempt INTEGER NOT NULL REFERENCES attempts, grading INTEGER NOT NULL REFERENCES gradings,
    task_sheet INTEGER NOT NULL REFERENCES texts, language_sheet INTEGER NOT NULL REFERENCES texts,
    verdict TEXT NOT NULL, first_verdict TEXT NOT NULL, turns INTEGER NOT NULL,
    label TEXT NOT NULL, headline TEXT NOT NULL,
    hidden_passed INTEGER NOT NULL, hidden_total INTEGER NOT NULL, program_bytes INTEGER NOT NULL,
    marks INTEGER NOT NULL REFERENCES texts
);
CREATE INDEX outcomes_by_slot ON outcomes (slot, id);
CREATE TABLE plans (
    model TEXT, variant TEXT, prompts TEXT, docs TEXT, repairs INTEGER, task TEXT, language TEXT,
    sample INTEGER NOT NULL,
    PRIMARY KEY (model, variant, prompts, docs, repairs, task, language)
) WITHOUT ROWID;
"""

MIGRATIONS = (_FIRST,)


def check(database: sqlite3.Connection, origin: object, latest: int = len(MIGRATIONS)) -> int:
    """Return the store's version. Writes nothing."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    if version > latest:
        raise UserError(
            f"{origin} was written by a newer langtax (store version {version}; this one reads up"
            f" to {latest}); upgrade langtax"
        )
    if owner != APPLICATION_ID and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UserError(f"{origin} is not a langtax store; choose another folder with --results")
    return int(version)


def migrate(
    database: sqlite3.Connection, origin: object, migrations: Sequence[str] = MIGRATIONS
) -> None:
    """Each step is one transaction, so a store is always at some whole version."""
    for version in range(check(database, origin, len(migrations)), len(migrations)):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version + 1}"
        with database:
            database.executescript(f"BEGIN IMMEDIATE; {migrations[version]}; {stamp}; COMMIT")
