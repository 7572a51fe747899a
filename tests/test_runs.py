import os
import random
import resource
import signal
import sqlite3
import subprocess
import time
import zlib
from collections import Counter
from contextlib import closing, suppress

import pytest
from conftest import LANGUAGES, Langtax, reference, require
from doubling import RIGHT, RIGHT_IN_PUBLIC, WRONG, asking, write_task
from provider import Answer, Fault, Provider

from langtax.text import fenced


def verdicts(langtax, *arguments):
    return [row["verdict"] for row in langtax.rows(*arguments)]


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_main_job_in_every_language_and_a_rerun_that_calls_nothing(langtax):
    titles = {"Zero": "zero", "TypeScript": "ts", "Rust": "rust", "Go": "go", "Python": "python"}

    def respond(call):
        language = next(name for title, name in titles.items() if f"## In {title}" in call.text)
        return fenced(reference("008", language).read_text(), language)

    with Provider(respond) as provider:
        arguments = ["run", "-m", "openai-chat:mock", "--base-url", provider.url, "-t", "8"]
        done = langtax(*arguments)
        calls = len(provider.calls)
        assert "made 0 calls" in langtax(*arguments).stdout
    has_zero = bool(os.environ.get("ZERO"))
    assert calls == len(provider.calls) == 4 + has_zero
    found = {row["language"]: row["verdict"] for row in langtax.rows()}
    assert found == dict.fromkeys(LANGUAGES, "pass") | ({} if has_zero else {"zero": "unavailable"})
    assert all(title in done.stdout for title in titles)
    assert (langtax.folder / "results/site/index.html").exists()


def test_a_language_without_its_compiler_is_reported_and_hides_no_grade(langtax):
    write_task(langtax)
    definition = 'extends = "python"\n[toolchain]\nrequire = "{}"\n'
    langtax.write("languages/mine/language.toml", 'references = "python"\n' + definition.format(""))
    with Provider(lambda call: RIGHT) as provider:
        langtax(*asking(provider, language="mine"))
        langtax.write("languages/mine/language.toml", definition.format("Python 2"))
        done = langtax(*asking(provider, language="mine,python"), "--samples", 2, status=2)
    assert "mine is unavailable" in done.stderr
    assert verdicts(langtax) == ["pass", "unavailable", "pass", "pass"]


def test_a_changed_case_prompt_or_setting_is_not_mistaken_for_the_old(langtax):
    write_task(langtax)
    cases = langtax.folder / "corpus/own/900-double/cases.py"
    strong = cases.read_text()
    cases.write_text(strong.replace("-4", "4").replace("{-rng", "{rng"))
    with Provider(lambda call: RIGHT_IN_PUBLIC) as provider:
        langtax(*asking(provider))
        cases.write_text(strong)
        langtax(*asking(provider))
        assert (len(provider.calls), verdicts(langtax)) == (1, ["wrong_output"])
        provider.respond = lambda call: RIGHT
        langtax.write("corpus/own/900-double/prompt.md", "Double it, sign and all.\n")
        langtax(*asking(provider))
        assert (len(provider.calls), verdicts(langtax)) == (2, ["pass"])
        langtax(*asking(provider), "--temperature", 1)
        assert [row["variant"] for row in langtax.rows()] == ["", "temperature=1.0"]
    assert verdicts(langtax, "--grading", 1) == ["pass"]
    assert verdicts(langtax, "--grading", 2) == ["wrong_output"]
    done = langtax("compare", "grading=1", "grading=2", "--fail-on-regression", status=1)
    assert "900-double" in done.stdout and "different cases" in done.stdout
    langtax("compare", "grading=2", "grading=3", "--fail-on-regression")


def test_hidden_cases_change_no_message_of_a_repair(tmp_path):
    conversations = []
    for hidden in ([1], [-7, 123456]):
        (tmp_path / str(hidden)).mkdir()
        langtax = Langtax(tmp_path / str(hidden))
        write_task(langtax, hidden=hidden)
        turns = ["```python\nprint(\n```", "```python\n1 / 0\n```", WRONG, RIGHT_IN_PUBLIC]
        with Provider(lambda call, turns=turns: turns[len(call.messages) // 2 - 1]) as provider:
            langtax(*asking(provider), "--repairs", 5)
        conversations.append([call.messages for call in provider.calls])
        (row,) = langtax.rows()
        assert (row["first_verdict"], row["verdict"], row["turns"]) == (
            "compile_error",
            "wrong_output",
            4,
        )
    assert conversations[0] == conversations[1]


ZERO_MAIN = "pub fn main(world: World) -> Void raises {\n%s\n}\n"
GO_MAIN = 'package main\nimport "fmt"\nfunc main() { %s }\n'
# A program that does not build, with a word of its diagnostic; one that crashes; one that is wrong.
MISTAKES = {
    "zero": (
        (ZERO_MAIN % "check world.out.write(missing)", '"code": "NAM003"'),
        (ZERO_MAIN % "var a: [1]u8 = [0_u8; 1]\na[std.args.len() + 5] = 1_u8", "runtime_error"),
        ZERO_MAIN % 'check world.out.write("oops\\n")',
    ),
    "ts": (("let = = 1", "main.ts:1"), ("throw new Error('boom')", "boom"), "console.log('oops')"),
    "rust": (
        ("fn main() { missing(); }", "E0425"),
        ('fn main() { panic!("boom"); }', "boom"),
        'fn main() { println!("oops"); }',
    ),
    "go": (
        (GO_MAIN % "fmt.Println(missing)", "undefined: missing"),
        (GO_MAIN % 'panic(fmt.Sprint("boom"))', "boom"),
        GO_MAIN % 'fmt.Println("oops")',
    ),
    "python": (("print(", "SyntaxError"), ("1 / 0", "ZeroDivisionError"), "print('oops')"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_feedback_is_useful(langtax, language):
    require(language)
    (broken, diagnostic), (crashing, trace), wrong = MISTAKES[language]
    turns = [broken, crashing, wrong, reference("000", language).read_text()]
    with Provider(lambda call: fenced(turns[len(call.messages) // 2 - 1], language)) as provider:
        model = ["-m", "openai-chat:mock", "--base-url", provider.url]
        langtax("run", *model, "-t", 0, "-l", language, "--repairs", 4)
    first, second, third = provider.calls[-1].messages[3::2]
    assert "did not build" in first and diagnostic in first
    assert "runtime_error" in second and trace in second
    assert r'Expected output: "hello\n"' in third and r'Actual output: "oops\n"' in third
    cell = langtax.json("report")["boards"][0]["standings"][0]["languages"][language]
    assert (cell["repair_curve"], cell["repairs_to_pass"]) == ([0, 0, 0, 1, 1], 3)


def test_the_manual_comes_first_and_from_the_installed_compiler(langtax):
    require("zero")
    printed = {
        docs: langtax(
            "run", "-m", "cmd:x", "-t", 8, "-l", "zero", "--docs", docs, "--dry-run"
        ).stdout
        for docs in ("none", "short", "full")
    }
    guide = subprocess.check_output([os.environ["ZERO"], "skills", "get", "language"], text=True)
    assert f"\n<manual>\n{guide.strip()}\n</manual>" in printed["short"]
    assert "cannot be recursive (BOR002)" in printed["full"]
    assert (
        "<manual>" not in printed["none"] and len(printed["full"]) > len(printed["short"]) + 20_000
    )


def test_private_cases_and_their_seed_are_never_stored(langtax):
    write_task(langtax, hidden=())
    seed = "a-private-seed"
    secret = str(random.Random(f"900-double/{seed}").randint(10**8, 10**9))
    program = langtax.write("answer.py", "print(2 * abs(int(input())))")
    assert secret in langtax("check", 900, program, "--seed", seed, status=1).stdout
    with Provider(lambda call: RIGHT_IN_PUBLIC) as provider:
        langtax(*asking(provider), "--seed", seed, "--repairs", 2)
    assert (len(provider.calls), verdicts(langtax)) == (1, ["wrong_output"])
    langtax("regrade", "--seed", seed)
    langtax("export", "--out", "results/all.jsonl")
    for path in filter(os.path.isfile, (langtax.folder / "results").rglob("*")):
        assert secret.encode() not in path.read_bytes() and seed.encode() not in path.read_bytes()
    assert "private cases" in langtax("report").stdout


def test_a_second_run_on_one_folder_is_refused_and_ctrl_c_keeps_replies(langtax):
    write_task(langtax)
    with Provider(
        lambda call: Answer(RIGHT, seconds=0 if len(provider.calls) < 4 else 60)
    ) as provider:
        arguments = [*asking(provider), "--samples", 6, "--concurrency", 1]
        first = langtax.start(*arguments, stderr=subprocess.PIPE)
        wait_until(lambda: len(provider.calls) == 4)
        assert "another langtax is writing" in langtax(*arguments, status=2).stderr
        first.send_signal(signal.SIGINT)
        said = first.communicate()[1].decode()
        assert first.returncode == 130 and "interrupted" in said and "Traceback" not in said
        provider.respond = lambda call: RIGHT
        langtax(*arguments)
    assert (len(provider.calls), verdicts(langtax)) == (7, ["pass"] * 6)


def test_a_full_disk_gives_a_message_and_a_store_that_resumes(langtax):
    write_task(langtax)
    langtax("setup", "-l", "python")

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8 << 20, resource.RLIM_INFINITY))

    with Provider(lambda call: f"{os.urandom(200_000).hex()}\n{RIGHT}") as provider:
        arguments = [*asking(provider), "--samples", 50, "--concurrency", 4]
        run = langtax.start(*arguments, stderr=subprocess.PIPE, preexec_fn=limit_files)
        said = run.communicate()[1].decode()
        assert run.returncode == 2 and "disk" in said and "Traceback" not in said, said
        provider.respond = lambda call: RIGHT
        langtax(*arguments)
    assert verdicts(langtax) == ["pass"] * 50


def stored_replies(langtax):
    path = langtax.folder / "results/results.sqlite"
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(path)) as database:
        return {data for (data,) in database.execute("SELECT json FROM replies")}
    return set()


def test_a_sweep_that_is_killed_again_and_again_ends_like_a_calm_one(tmp_path):
    """LANGTAX_FULL_TESTS=1 makes it 2,000 attempts and 20 kills."""
    tasks, kills = (40, 20) if os.environ.get("LANGTAX_FULL_TESTS") else (6, 4)
    samples, chance = 50, random.Random(1)
    outcomes = []
    for stormy in (False, True):
        (tmp_path / str(stormy)).mkdir()
        langtax = Langtax(tmp_path / str(stormy))
        for number in range(tasks):
            write_task(langtax, f"9{number:02}-double", hidden=[-number - 1])
        served = []

        def respond(call, stormy=stormy, served=served):
            if stormy and chance.random() < 0.2:
                return chance.choice([Fault(429), Fault(500), Answer(RIGHT, cut=True)])
            served.append(call)
            program = [RIGHT, WRONG, RIGHT_IN_PUBLIC][zlib.crc32(call.text.encode()) % 3]
            return f"Reply {len(served)}.\n{program}"

        with Provider(respond) as provider:
            arguments = [*asking(provider), "--samples", samples]
            kept = set()
            for _ in range(kills if stormy else 0):
                moment = len(served) + chance.randrange(tasks * samples // kills)
                run = langtax.start(*arguments)
                wait_until(lambda: len(served) >= moment or run.poll() is not None)  # noqa: B023
                time.sleep(chance.random() / 20)
                run.kill()
                run.wait()
                assert kept <= (kept := stored_replies(langtax))
            time.sleep(0.5)  # for the last requests of the killed run to arrive
            before = len(served)
            while langtax(*arguments, status=None).returncode:  # seven faults in a row can happen
                assert "provider_error" in verdicts(langtax)
            assert len(served) - before == tasks * samples - len(kept)
        # Had a stored reply been bought again, the new one would stand in its place or beside it.
        assert kept <= stored_replies(langtax)
        rows = langtax.rows()
        assert len(stored_replies(langtax)) == len(rows) == tasks * samples
        outcomes.append([(row["task"], row["sample"], row["verdict"]) for row in rows])
    assert outcomes[0] == outcomes[1]
    assert len(Counter(verdict for _, _, verdict in outcomes[0])) == 2


def test_a_rebuilt_compiler_is_not_mistaken_for_the_old(langtax):
    write_task(langtax)
    tool = langtax.write("tool/run.sh", '. "./$1"\n')
    definition = f"""
        title = "Mine"
        source = "main.sh"
        run = "sh '{tool}' main.sh"
        sample = "echo hello"
        toolchain = {{ version = "echo 1", mounts = ["{tool.parent}"] }}
        """
    langtax.write("languages/mine/language.toml", definition)
    with Provider(lambda call: "read n; echo $((n * 2))") as provider:
        langtax(*asking(provider, language="mine"))
        langtax.write("tool/run.sh", 'read() { n=1; }; . "./$1"\n')
        langtax(*asking(provider, language="mine"))
    assert (verdicts(langtax, "--grading", 1), verdicts(langtax)) == (["pass"], ["wrong_output"])
    assert len(provider.calls) == 1
