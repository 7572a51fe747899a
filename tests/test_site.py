"""What the site's files say, and what a rebuild touches."""

import json
import re
import shlex
import time
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
import synthetic
from conftest import ORIGINAL, require
from synthetic import GRADES, LANGUAGES, record, task

from langtax.report.site import build, markup, output
from langtax.report.summary import build_report
from langtax.results.store import Store
from langtax.results.writer import Writer
from langtax.text import printable

PLAIN = "docs-full-repairs-0"


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.ids, self.links, self.pieces = [], set(), [], []
        self.feed(path.read_text())
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.pieces += [" "] * (tag in ("td", "th", "h3", "pre"))
        self.ids |= {value for name, value in attributes if name == "id"}
        self.links += [(tag, value) for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.pieces.append(data)


def write(results, out=None):
    with Store(results) as store:
        return build.write_site(store, build_report(store), out or results / "site").parent


def times(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return {str(path.relative_to(site)): path.stat().st_mtime_ns for path in files}


def contents(site):
    return {name: (site / name).read_bytes() for name in times(site) if name != output.MANIFEST}


def check_links(site):
    """Every link and anchor resolves, and every page can be reached from the first."""
    pages = {path: Document(path) for path in site.rglob("*.html")}
    reached = set()
    for path, page in pages.items():
        for tag, link in page.links:
            url = urlsplit(link)
            if url.scheme:
                assert (tag, url.scheme) == ("a", "https"), (path, link)
                continue
            target = (path.parent / url.path).resolve() if url.path else path
            assert target.is_file() and target.is_relative_to(site), (path, link)
            assert not url.fragment or url.fragment in pages[target].ids, (path, link)
            reached |= {target} - {path}
    assert reached >= set(pages)
    return pages


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    results = tmp_path_factory.mktemp("varied")
    synthetic.varied(results)
    return write(results)


@pytest.fixture
def small(tmp_path):
    synthetic.sweep(tmp_path / "results", ["one", "two"], tasks=2)
    return tmp_path / "results"


def test_links_resolve(varied):
    check_links(varied)


def test_task_page_has_every_part(varied):
    text = Document(varied / PLAIN / "tasks/001-sum-lines.html").text
    for part in [
        "easy Sum the lines, part 1 Add up the numbers on each line.",
        "of 18 attempts failed",
        "Added for Go System message You write Go. After the task ## In Go Use one block.",
        "12: 3 public and 9 hidden",
        "Wrong programs rejected 4",
        "Tags parsing",
        "model-written",
        "Python 22 lines",
        "From corpus/core/001-sum-lines/notes.md. Algorithm Add each number.",
        "15,000 $0.1200",
        "15,000 unknown",
    ]:
        assert part in text
    assert text.count("Print each sum.") == 1


def test_conditions_are_not_pooled(varied):
    assert "of 9 attempts failed" in Document(next(varied.glob("docs-none-*/tasks/001*"))).text
    assert "of 6 attempts failed" in Document(next(varied.glob("*repairs-2/tasks/001*"))).text


def test_unscored_attempts_are_not_failures(varied):
    text = Document(varied / PLAIN / "tasks/000-sum-lines.html").text
    assert "of 18 attempts failed. Another 1 went unscored" in text
    assert "provider error: 429: too many requests" in Document(varied / "index.html").text


def test_a_manual_is_written_once(varied):
    (name,) = [name for name, data in contents(varied).items() if b"Rule 600 of" in data]
    assert synthetic.MANUAL in "".join(Document(varied / name).pieces)


def test_the_original_is_credited_where_its_attempts_are(varied):
    for path in [varied / "methodology.html", *varied.glob("agentlang-*/**/*.html")]:
        assert "CC-BY-4.0" in path.read_text()
    assert "CC-BY-4.0" not in (varied / "index.html").read_text()
    text = Document(next(varied.glob("agentlang-*/index.html"))).text
    assert "0/1 corrected 1/2 published" in text


def test_hostile_text_stays_text(tmp_path):
    synthetic.hostile(tmp_path / "a" / "results")
    site = write(tmp_path / "a" / "results", tmp_path / "a" / "site")
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["results", "site"]
    assert len({path.name.lower() for path in site.glob("*/models/*")}) == 6
    for path, page in check_links(site).items():
        assert page.tags.count("script") == 1 and "img" not in page.tags, path
        assert printable(path.read_text()) == path.read_text()
    shown = " ".join(printable(synthetic.HOSTILE).split())
    assert all(shown in Document(path).text for path in site.glob("attempts/*/*"))
    before = times(site)
    assert times(write(tmp_path / "a" / "results", site)) == before


def test_the_regrade_command_is_quoted(tmp_path):
    sheet = synthetic.TaskSheet("001-a", corpus="my tasks", holdout="3f9a")
    language = synthetic.LanguageSheet("go", "Go", graded_as="go-next")
    with Writer(tmp_path, "run") as store:
        record(store, "cmd:echo 'a'; b", sheet, language, [GRADES["pass"]], variant="hot")
    (page,) = write(tmp_path).glob("attempts/*/*")
    command = next(text for text in Document(page).pieces if text.startswith("langtax regrade"))
    assert shlex.split(command)[2:] == [
        *("-m", "cmd:echo 'a'; b", "-t", "001-a", "-l", "go"),
        *("--as", "go=go-next", "--corpus", "my tasks", "--seed", "$SEED"),
    ]


def test_a_rebuild_writes_only_what_changed(small):
    before = times(site := write(small))
    assert times(write(small)) == before
    with Writer(small, "run") as store:
        record(store, "one", task(1), LANGUAGES["go"], [GRADES["compile_error"]], text="new\n")
    changed = {name for name, when in times(write(small)).items() if when != before[name]}
    assert len([name for name in changed if name.startswith("attempts/")]) == 1
    assert f"{PLAIN}/tasks/001-sum-lines.html" in changed
    assert not {f"{PLAIN}/tasks/000-sum-lines.html", f"{PLAIN}/models/two/in-go.html"} & changed
    assert contents(site) == contents(write(small, small / "fresh"))


def test_a_rebuild_restores_pages(small):
    good = contents(site := write(small))
    (site / "methodology.html").unlink()
    (site / "index.html").write_text("half a page")
    assert contents(write(small)) == good
    (site / output.MANIFEST).write_text("[not json")
    assert contents(write(small)) == good


def test_other_results_replace_ours_and_nothing_else(small, tmp_path):
    site = write(small)
    mine = [site / "CNAME", site / PLAIN / "models/two/mine.html", small / "outside.html"]
    for path in mine:
        path.write_text("mine")
    (site / "link").symlink_to(small)
    claims = dict.fromkeys(["../outside.html", str(mine[2]), "link/outside.html", "CNAME"], "")
    manifest = site / output.MANIFEST
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | claims))
    with Writer(tmp_path / "other", "run") as store:  # the same slot and the same row ids
        record(store, "one", task(0), LANGUAGES["newt"], [GRADES["pass"]], text="other\n")

    write(tmp_path / "other", site)

    for path in mine:
        assert path.read_text() == "mine"
        path.unlink()
    (site / "link").unlink()
    assert contents(site) == contents(write(tmp_path / "other"))


def test_a_change_of_design_reaches_every_page(small, monkeypatch):
    from langtax.report.site import render

    write(small)
    monkeypatch.setattr(render, "render", lambda draft: b"new")
    assert b"new" not in contents(write(small)).values()
    monkeypatch.setattr(output, "_design", lambda: "another")
    assert set(contents(write(small)).values()) == {b"new"}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_write_the_same_pages(small, monkeypatch):
    alone = contents(write(small))
    monkeypatch.setattr(build, "_ALONE", 3)
    monkeypatch.setattr(build, "_BATCH", 2)
    assert contents(write(small, small / "shared")) == alone


def test_many_models_leave_the_first_pages_small(tmp_path):
    synthetic.sweep(tmp_path, [f"model-{number}" for number in range(60)], tasks=1)
    site = write(tmp_path)
    check_links(site)
    assert "See all 60 models" in Document(site / "index.html").text
    assert (site / "index.html").stat().st_size < 250_000
    capped, whole = (Document(next(site.glob(f"*/{kind}/*"))) for kind in ("tasks", "failures"))
    assert capped.tags.count("li") == 30 < whole.tags.count("li")


@pytest.mark.parametrize(
    ("lexer", "source"),
    [
        ("python", "x = 1\n" * 200_000),
        ("c", "a " * 45_000),
        ("java", "a " * 45_000),
        ("go", "/* " * 30_000),
        ("no such lexer", "x"),
        ("python", "\n\n\tx = '<b>'\r\n# end"),
    ],
    ids=lambda value: value[:12],
)
def test_highlighting_is_quick_and_keeps_the_text(lexer, source):
    start = time.process_time()
    html = markup.highlight(source, lexer)
    assert time.process_time() - start < 2
    parser, pieces = HTMLParser(), []
    parser.handle_data = pieces.append
    parser.feed(html)
    parser.close()
    assert "".join(pieces) == source


@pytest.mark.parametrize(("number", "failed"), [("008", 3), ("011", 3), ("013", 9), ("014", 8)])
def test_task_pages_agree_with_the_originals(published, tmp_path_factory, number, failed):
    site = write(published.folder / "results", tmp_path_factory.getbasetemp() / "published-site")
    text = Document(next(site.glob(f"*/tasks/{number}-*"))).text
    theirs = next(ORIGINAL.glob(f"pages/{number}-*")).read_text().replace("|", " ")
    costs = re.findall(r"^ *(gpt\S+) +([\d,]+) +([\d,]+) +([\d,]+) *$", theirs, re.MULTILINE)
    assert len(costs) == 3 and all(f" {' '.join(line)} $" in text for line in costs)

    require("zero")
    assert all(f"{failed} of 15 attempts failed" in page for page in (text, theirs))
    with Store(published.folder / "results") as store:
        rows = [row for row in store.rows() if row.slot.task.startswith(number)]
    assert len(rows) == 15
    for row in rows:
        assert (f" {row.model} in {row.language.title} ✗" not in text) == row.published_pass
