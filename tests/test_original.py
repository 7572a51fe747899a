"""The original AgentLang Index's formats, and its published data where that is at hand."""

import json
import os
import shutil
from collections import Counter

from conftest import ORIGINAL, Langtax, needs_original


def write_attempt(langtax, task, reply, **result):
    folder = f"their results é/bench/results/m/runs/{task}/python"
    record = {"model": "m", "task": task, "lang": "python", "passed": True, "api_ms": 5} | result
    langtax.write(
        f"{folder}/result.json", "\ufeff" + json.dumps(record, indent=1).replace("\n", "\r\n")
    )
    if reply is not None:
        langtax.write(f"{folder}/response.md", reply.replace("\n", "\r\n"))


def test_import_names_a_damaged_record_takes_the_rest_and_adds_nothing_twice(langtax):
    write_attempt(langtax, "000-hello-stdout", "```python\nprint('hello')\n```\n")
    write_attempt(
        langtax, "001-fibonacci-memoized", None, passed=False, error="api_error: HTTP 500"
    )
    write_attempt(
        langtax,
        "002-sieve-prime-count",
        "",
        passed=False,
        completion_tokens=8192,
        error="no_code_extracted",
    )
    write_attempt(langtax, "003-levenshtein-distance", "x", passed="yes")
    write_attempt(langtax, "004-matrix-multiply", "x" * (5 << 20))
    write_attempt(langtax, "008-word-reverse", "print(*input().split()[::-1])")
    done = langtax("import", "their results é", status=1)
    assert "003-levenshtein-distance/python/result.json: passed" in done.stderr
    assert "004-matrix-multiply/python/response.md has" in done.stderr
    again = langtax("import", "their results é/bench/results", status=1)
    assert "Imported 4 attempts" in done.stdout and "Imported 0 attempts" in again.stdout
    listed = langtax("regrade").stdout
    assert "008-word-reverse python: published pass -> wrong_output" in listed
    assert 'input "\\n"' in listed and "1 verdict changed" in listed
    assert [row["verdict"] for row in langtax.rows()] == [
        "pass",
        "provider_error",
        "truncated",
        "wrong_output",
    ]


def test_a_corpus_in_their_layout_with_both_spellings(langtax):
    task = "corpus of theirs/008-word-reverse"
    langtax.write(f"{task}/spec.json", '{"title": "Reverse"}')
    langtax.write(f"{task}/prompt.md", "Reverse the words.\n")
    one = {"name": "a", "stdin": "a b\n", "expected_stdout": "b a\n", "expected_exit": 0}
    two = {"id": "b", "stdin": "c\n", "expected_stdout": "c\r\n", "expected_exit_code": 0}
    langtax.write(f"{task}/tests/public/1.json", json.dumps(one))
    langtax.write(f"{task}/tests/hidden/1.json", json.dumps(two))
    done = langtax("verify", "--corpus", "corpus of theirs", "-l", "python", status=1)
    assert "hidden case 'b'" in done.stdout and r'expected "c\r\n"' in done.stdout
    assert "borrow" in done.stderr


def test_the_published_results_are_reproduced_with_true_causes(published):
    rows = [row for row in published.rows() if row["verdict"] != "unavailable"]
    assert len(rows) == (300 if os.environ.get("ZERO") else 240)
    assert all((row["verdict"] == "pass") == row["published_pass"] for row in rows)
    for row in rows:
        path = ORIGINAL / "bench/results" / row["model"] / "runs" / row["task"] / row["language"]
        error = json.loads((path / "result.json").read_text()).get("error", "")
        cause = {"build_error": "compile_error", "no_code_extracted": "truncated"}.get(
            error.split(":")[0]
        )
        assert cause in (None, row["verdict"])


def test_our_export_in_their_layout_has_their_figures_and_comes_back(published, tmp_path):
    published("export", "--format", "agentlang", "--out", tmp_path / "layout")
    for model in ("gpt-4o", "gpt-4o-mini", "gpt-5"):
        ours, theirs = (
            json.loads((root / model / "summary.json").read_text())
            for root in (tmp_path / "layout", ORIGINAL / "bench/results")
        )
        keys = ["totalPassed", "totalPromptTokens", "totalCompletionTokens"]
        keys += ["perLang", "passRate", "langTax"] if os.environ.get("ZERO") else []
        assert {key: ours[key] for key in keys} == {key: theirs[key] for key in keys}
    back = Langtax(tmp_path)
    back("import", "layout")
    assert Counter(row["published_pass"] for row in back.rows()) == {True: 205, False: 95}


@needs_original
def test_our_references_pass_their_cases(langtax):
    done = langtax("verify", "--corpus", ORIGINAL / "corpus")
    count = 100 if os.environ.get("ZERO") else 80
    assert f"{count} of {count} references pass" in done.stdout


def test_another_toolchain_gives_a_regression_report(published, langtax):
    shutil.copytree(published.folder / "results", langtax.folder / "results")
    definition = 'extends = "python"\nsample = "print(\'hello\')"\nrun = "python3 -I -S main.pyc"\n'
    langtax.write("languages/bare/language.toml", definition)
    langtax(
        "regrade",
        "--corpus",
        ORIGINAL / "corpus",
        "-l",
        "python",
        "-t",
        "0,8",
        "--as",
        "python=bare",
    )
    result = langtax.json("compare", "toolchain=python", "toolchain=bare")
    assert (result["tasks"], result["difference"]["value"]) == (2, 0)
    assert "different toolchains: python" in langtax("report").stdout
