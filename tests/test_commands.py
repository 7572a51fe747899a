import re
import subprocess
import sys

import pytest
from conftest import COMMAND, LANGUAGES, ROOT, Langtax, reference, require
from doubling import write_task
from provider import Provider

import langtax as package


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["rnu"], "'run'"),
        (["run", "--modle", "x"], "--model"),
        (["run", "-m", "opneai:gpt-5"], "'openai'"),
        (["run", "-m", "gpt-5"], "openai:gpt-5"),
        (["run", "-l", "pyhton"], "'python'"),
        (["run", "-t", "word-revers"], "008-word-reverse"),
        (["run", "--suite", "quik"], "'quick'"),
        (["run", "--docs", "ful"], "'full'"),
        (["export", "--format", "jsonn"], "'jsonl'"),
        (["report"], "holds no results"),
        (["import", "."], "holds no results"),
    ],
)
def test_a_mistake_gets_one_line(langtax, arguments, hint):
    (line,) = langtax(*arguments, status=2).stderr.splitlines()
    assert hint in line
    assert not list(langtax.folder.iterdir())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sampels = 2", ["sampels", "'samples'"]),
        ('samples = "2"', ["samples", "a whole number"]),
        ('docs = "ful"', ["docs", "'full'"]),
        ('[model.a]\nid = "openai:x"\nefort = "low"', ["efort", "'effort'"]),
        ("samples = ", ["not valid TOML"]),
    ],
)
def test_a_bad_setting_gets_the_file_the_key_and_the_fix(langtax, text, words):
    langtax.write("langtax.toml", text)
    said = langtax("run", status=2).stderr
    assert all(word in said for word in ["langtax.toml", *words])


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    assert "regrade" in done.stdout
    assert not re.search("msgspec|numpy|pydantic|jinja|rich|rattler", done.stderr)


def test_check_shows_the_failing_case_with_its_whitespace(langtax):
    program = langtax.write("a.py", "print(' '.join(input().split()[::-1]) + ' ')")
    said = langtax("check", 8, program, status=1).stdout
    assert said.startswith("wrong_output") and re.search("actual:\n.*·↵", said)
    assert langtax.json("check", 8, reference("008", "go"))["verdict"] == "pass"
    assert (
        "over the limit"
        in langtax("check", 8, langtax.write("b.py", "#" * (2 << 20)), status=2).stderr
    )


def test_the_corpus_meets_its_standard(langtax):
    tasks = langtax.json("tasks")
    assert [sum(task["suite"] == suite for task in tasks) for suite in ("core", "hard")] == [20, 20]
    for task in tasks[1:]:
        assert 25 <= task["hidden_cases"] <= 50 and task["wrong_programs"] >= 4, task
    for task in tasks:
        assert all(reference(task["name"][:3], language) for language in LANGUAGES)


@pytest.mark.parametrize("language", [*LANGUAGES, "zero-0.1", "ts-bun"])
def test_the_quick_suite_verifies(langtax, language):
    require(language)
    assert "5 of 5 references pass" in langtax("verify", "--suite", "quick", "-l", language).stdout


def test_a_syntax_check_tells_a_compile_error_from_a_crash(langtax):
    require("ts-bun")
    for source, verdict in [("let = = 1", "compile_error"), ("throw Error('x')", "runtime_error")]:
        program = langtax.write("a.ts", source)
        assert langtax.json("check", 8, program, "-l", "ts-bun", status=1)["verdict"] == verdict


def test_verify_finds_each_kind_of_flaw(langtax):
    langtax("new", "task", "sum")
    langtax("verify", "-t", "sum")
    folder = "corpus/own/sum"
    cases = (langtax.folder / folder / "cases.py").read_text()
    for name, text, complaint in [
        ("cases.py", cases.replace('"6', '"7'), "the oracle gives"),
        ("cases.py", "import random\n" + cases.replace("rng.", "random."), "rng"),
        ("wrong/timeout/right.py", "print(sum(map(int, input().split())))", "must get timeout"),
        ("solutions/python.py", "print(6)", "must get pass"),
    ]:
        langtax.write(f"{folder}/{name}", text)
        assert complaint in langtax("verify", "-t", "sum", status=1).stdout
        langtax.write(f"{folder}/cases.py", cases)


def test_your_own_language_with_files_as_windows_saves_them(tmp_path):
    (tmp_path / "mes tâches").mkdir()
    langtax = Langtax(tmp_path / "mes tâches")
    write_task(langtax)
    langtax("new", "language", "shell")
    definition = langtax.folder / "languages/shell/language.toml"
    definition.write_text(definition.read_text().replace("# manual", "manual"))
    langtax.write("languages/shell/manual.md", "Use read.\nThen echo.\n")
    langtax.write("answer.sh", "read n\necho $((n * 2))\n")
    langtax.write("langtax.toml", 'languages = ["shell", "python"]\nsuite = "own"\n')
    rehearsal = ["run", "-m", "openai-chat:mock", "--dry-run"]
    clean = langtax(*rehearsal).stdout
    for path in [path for path in langtax.folder.rglob("*") if path.is_file()]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert langtax(*rehearsal).stdout == clean and "<manual>\nUse read." in clean
    assert re.search(r"ok +shell", langtax("doctor", "-l", "shell").stdout)
    langtax("check", 900, "answer.sh")
    answers = {2: "echo 0", 4: "read n; echo $((n * 2))"}
    with Provider(lambda call: answers[len(call.messages)]) as provider:
        langtax("run", "-m", "openai-chat:mock", "--base-url", provider.url, "--repairs", 1)
    cell = langtax.json("report")["boards"][0]["standings"][0]["languages"]["shell"]
    assert (cell["repair_curve"], cell["tax"]["accuracy"]["value"]) == ([0, 1], -1)
    assert {row["name"]: row["available"] for row in langtax.json("languages")}["shell"]


def test_the_python_api():
    wrong = "print('x')"
    whole, early = (
        package.grade("008", "python", wrong, stop_early=each) for each in (False, True)
    )
    assert whole.verdict is early.verdict is package.Verdict.WRONG_OUTPUT
    assert whole.failure == early.failure and whole.smallest and not early.smallest
    programs = [
        ("0", "python", "print('hello')"),
        ("8", "go", reference("008", "go")),
        ("0", "go", {"a": "", "b": ""}),
    ]
    assert [each.verdict for each in package.grade_many(programs)] == [
        "pass",
        "pass",
        "compile_error",
    ]
    with pytest.raises(package.UserError, match="python"):
        package.grade("0", "pyton", "")


def test_a_wheel_works_outside_the_checkout(langtax):
    build = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", "wheel", ROOT]
    subprocess.run(build, cwd=langtax.folder, check=True)
    langtax.env["PYTHONPATH"] = str(langtax.folder / "wheel")
    where = [sys.executable, "-c", "from langtax import places; print(places.DATA)"]
    assert str(langtax.folder) in subprocess.check_output(where, env=langtax.env, text=True)
    langtax("run", "-m", "cmd:echo 'print(\"hello\")'", "-t", 0, "-l", "python")
    assert [row["verdict"] for row in langtax.rows()] == ["pass"]


def test_a_local_model_answers_and_a_long_prompt_is_unscored(langtax):
    write_task(langtax)
    write_task(langtax, "901-long")
    langtax.write("corpus/own/901-long/prompt.md", "many words " * 5000)
    model = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
    arguments = ["-m", model, "--max-tokens", 12, "--suite", "own", "-l", "python", "--samples", 2]
    done = langtax("run", *arguments, "--temperature", 0, status=None, env={"OMP_NUM_THREADS": "1"})
    if re.search("OSError|conda-forge install failed", done.stderr):
        pytest.skip(f"the model cannot be downloaded here: {done.stderr[-200:]}")
    rows = langtax.rows()
    assert [row["scored"] for row in rows] == [True, True, False, False]
    assert rows[2]["verdict"] == "prompt_too_long" and "context of 8,192" in rows[2]["headline"]
    reply = rows[0]["conversation"][0]["reply"]
    assert reply["text"].strip() and 0 < reply["completion_tokens"] <= 12 and reply["usd"] == 0
