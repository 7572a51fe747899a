import csv
import io
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pyarrow.parquet
import pytest
from conftest import ROOT, Langtax
from doubling import RIGHT, RIGHT_IN_PUBLIC, WRONG, asking, write_task
from hypothesis import given, settings
from hypothesis import strategies as st
from provider import Answer, Provider

from langtax.grades import Grade, Verdict
from langtax.replies import Reply
from langtax.report import export
from langtax.report.summary import build_report
from langtax.results import schema
from langtax.results.importer import Import
from langtax.results.records import Attempt, LanguageSheet, Marked, Outcome, Slot, TaskSheet, Turn
from langtax.results.store import FILE, Store
from langtax.results.writer import Writer

# A lead surrogate then a trail is not among them: JSON reads that as one character.
TEXT = st.lists(
    st.text(max_size=8) | st.sampled_from(["\0", "\ud800 ", " \udfff", "\u2028", "\r\n"])
).map("".join)
COUNT = st.none() | st.integers(0, 10**6)
REPLY = st.builds(
    Reply,
    TEXT,
    reasoning=TEXT,
    prompt_tokens=COUNT,
    completion_tokens=COUNT,
    usd=st.none() | st.floats(0, 9),
)
SLOT = st.builds(
    Slot,
    *(
        st.sampled_from(each)
        for each in (
            ["a", "é/../b"],
            ["", "effort=low"],
            [""],
            ["none", "full"],
            [0, 2],
            ["1-t", "2-u"],
            ["go"],
            [0, 1],
        )
    ),
)
MARK = st.builds(
    Marked,
    st.builds(Grade, st.sampled_from(Verdict), diagnostic=TEXT),
    st.dictionaries(st.just("main.go"), TEXT),
)


@st.composite
def records(draw):
    slot, turns = draw(SLOT), draw(st.lists(st.builds(Turn, TEXT, REPLY), min_size=1, max_size=3))
    attempt = Attempt(
        slot, "episode", draw(TEXT), turns, published_pass=draw(st.none() | st.booleans())
    )
    return attempt, Outcome(
        [draw(MARK) for _ in turns], TaskSheet(slot.task), LanguageSheet("go", "Go")
    )


RECORDS = st.lists(records(), min_size=1, max_size=5, unique_by=lambda record: record[0].key)
quickly = settings(derandomize=True, deadline=None, max_examples=40, database=None)


def fill(folder, given):
    with Writer(folder, "test") as store:
        for attempt, outcome in given:
            store.record(attempt, attempt.slot, outcome)


def contents(folder):
    with Store(folder) as store:
        return {row.slot: (store.attempt(row), store.outcome(row)) for row in store.rows()}


@quickly
@given(RECORDS)
def test_the_store_gives_back_the_last_record_of_each_slot(given):
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), given)
        assert contents(Path(folder)) == {record[0].slot: record for record in given}


@quickly
@given(RECORDS)
def test_export_then_import_changes_nothing(given):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder / "a", given)
        with Store(folder / "a") as store, (folder / "x.jsonl").open("wb") as file:
            report = build_report(store)
            export.write_manifest(
                folder / "manifest.json", report, export.write_jsonl(store, report, file)
            )
        for added in (len(report.rows), 0):
            job = Import(folder)
            with Writer(folder / "b", "import") as store:
                job.into(store)
            assert (job.added, job.damaged) == (added, [])
        assert contents(folder / "b") == contents(folder / "a")


@pytest.mark.parametrize(
    "dump", sorted((ROOT / "tests/stores").glob("*.sql")), ids=lambda path: path.name
)
def test_a_store_of_each_released_version_opens_whole(langtax, dump):
    with closing(sqlite3.connect(langtax.write(f"results/{FILE}", b""))) as database:
        database.executescript(dump.read_text())
    expected = [json.loads(line) for line in dump.with_suffix(".jsonl").read_text().splitlines()]
    rows = langtax.rows()
    assert len(rows) == len(expected) > 0
    for row, then in zip(rows, expected, strict=True):
        assert {key: row[key] for key in then} == then
    langtax("site")


def test_every_version_has_such_a_store():
    names = {path.stem for path in (ROOT / "tests/stores").glob("*.sql")}
    assert names == {str(version + 1) for version in range(len(schema.MIGRATIONS))}


def test_a_migration_happens_whole_or_not_at_all(tmp_path):
    fill(tmp_path, [])
    step = "ALTER TABLE gradings ADD COLUMN note TEXT"
    with closing(sqlite3.connect(tmp_path / FILE)) as database:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(database, "store", [*schema.MIGRATIONS, f"{step}; SELECT nonsense"])
        assert schema.check(database, "store") == len(schema.MIGRATIONS)
        schema.migrate(database, "store", [*schema.MIGRATIONS, step])
        assert database.execute("SELECT note FROM gradings").fetchall() == []
        assert database.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS) + 1,)


@pytest.mark.parametrize("command", [["report"], ["regrade"], ["run", "-m", "cmd:true"]])
def test_a_newer_store_is_refused_untouched(langtax, command):
    path = langtax.folder / "results" / FILE
    fill(path.parent, [])
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "newer langtax" in langtax(*command, status=2).stderr
    assert path.read_bytes() == before


def test_someone_else_regrades_an_export_to_the_same_figures(langtax, tmp_path_factory):
    other = Langtax(tmp_path_factory.mktemp("other"))
    for each in (langtax, other):
        write_task(each)
        write_task(each, "901-other")
    answers = [WRONG, RIGHT, RIGHT_IN_PUBLIC]
    with Provider(lambda call: answers[len(provider.calls) % 3]) as provider:
        langtax(*asking(provider), "--samples", 3, "--repairs", "0,2")
    langtax("export", "--out", other.folder / "data.jsonl")
    lines = (other.folder / "data.jsonl").read_bytes()
    other.write("data.jsonl", b"\xef\xbb\xbf" + lines.replace(b"\n", b"\r\n") + b'{"model": 1}\r\n')
    assert "data.jsonl:13" in other("import", "data.jsonl", status=1).stderr
    assert "0 verdicts changed" in other("regrade", "--no-cache").stdout
    assert (
        other("report").stdout.partition("grading 1")[0]
        == langtax("report").stdout.partition("grading 1")[0]
    )
    assert max(row["turns"] for row in other.rows()) > 1


def test_hostile_text_stays_text_in_the_terminal_and_every_export(langtax):
    write_task(langtax)
    name = "=1+1/../<script>\x1b[31m"
    langtax.write("langtax.toml", f'[model.{json.dumps(name)}]\nid = "openai-chat:mock"\n')
    program = "```python\nimport sys\nsys.exit('=1+1 \\x1b[2J')\n```"
    with Provider(lambda call: Answer(program)) as provider:
        done = langtax(*asking(provider, name))
    table = langtax("export", "--format", "csv").stdout
    assert "\x1b" not in done.stdout + done.stderr + langtax("report").stdout + table
    (row,) = csv.DictReader(io.StringIO(table))
    assert row["model"].startswith("'=1+1") and row["headline"].startswith("'=1+1")
    langtax("export", "--format", "parquet", "--out", "out/all.parquet")
    assert pyarrow.parquet.read_table(langtax.folder / "out/all.parquet")["reply"].to_pylist() == [
        program
    ]
    langtax("export", "--format", "agentlang", "--out", "out/layout")
    (summary,) = langtax.folder.rglob("summary.json")
    assert summary.parent.parent == langtax.folder / "out/layout"
