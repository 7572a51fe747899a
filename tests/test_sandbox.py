"""The sandbox's conformance suite, on real processes, as root and as an ordinary user.

Every program bounds itself, and reaches only for files and servers that the suite has set up.
Every command runs under programs/supervisor.py, and fails if it leaves anything behind.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

import msgspec
import pytest
from conftest import COMMAND, LANGUAGES, ROOT, Langtax, require

from langtax import limits, places
from langtax.grades import Grade, describe

HELPERS = Path(__file__).parent / "programs"
USABLE = [name for name in LANGUAGES if name != "zero" or os.environ.get("ZERO")]
OWN = ["sh", "mounting"]
ORDINARY_UID = 54321
SECRET = "canary-7f3a"
TASKS = {"brief": 500, "patient": 20_000}  # time limits; each has two cases that want "ok"
CASES = """
EXAMPLES = [("first\\n", "ok\\n"), ("second\\n", "ok\\n")]
def oracle(data): return "ok\\n"
"""
SHELL = """
title = "Shell"
source = "main.sh"
run = "/bin/sh main.sh"
sample = "echo hello"
toolchain.version = "echo sh"
"""

# A program is the body of main. It prints "ok" if it gets to the end.
FRAMES = {
    "zero": "pub fn main(world: World) -> Void raises {\n$body\n"
    'check world.out.write("ok\\n")\nreturn\n}\n',
    "ts": 'import * as fs from "node:fs";\nimport * as net from "node:net";\n$body\n'
    'console.log("ok");\n',
    "rust": 'use std::{io::Write, time::*};\nfn main() {\n$body\nprintln!("ok");\n}\n',
    "go": 'package main\nimport ("net"; "os"; "time")\nvar _, _ = net.Dial, time.Now\n'
    'func main() {\n$body\nos.Stdout.WriteString("ok\\n")\n}\n',
    "python": 'import os, signal, socket, sys, time\n$body\nprint("ok")\n',
    **dict.fromkeys(OWN, "$body\necho ok\n"),
}

ALLOCATE = {  # Zero has no heap
    "ts": "const all = []; for (let i = 0; i < MB; i++) all.push(Buffer.alloc(1 << 20, 1));",
    "rust": "std::hint::black_box(vec![1u8; MB << 20]);",
    "go": "all := make([]byte, MB<<20); for i := 0; i < len(all); i += 4096 { all[i] = 1 }",
    "python": "block = b'x' * (MB << 20)",
}


def allocate(megabytes):
    return {name: body.replace("MB", str(megabytes)) for name, body in ALLOCATE.items()}


# Each row is a task, the verdict, and the program in each language where the language matters.
LIMITED = {
    "loops": (
        "brief",
        "timeout",
        {
            "zero": "let end: i64 = std.time.wallSeconds() + 20_i64\n"
            "while std.time.wallSeconds() < end {\n}",
            "ts": "for (const end = Date.now() + 20000; Date.now() < end; );",
            "rust": "let start = Instant::now(); while start.elapsed().as_secs() < 20 {}",
            "go": "for start := time.Now(); time.Since(start) < 20*time.Second; {}",
            "python": "end = time.time() + 20\nwhile time.time() < end: pass",
        },
    ),
    "sleeps": ("brief", "timeout", {"sh": "sleep 20"}),
    "ignores SIGTERM with its output closed": (
        "brief",
        "timeout",
        {"sh": "trap '' TERM INT HUP XCPU; echo ok; exec >&- 2>&-; sleep 20; exit"},
    ),
    "loops in its children": (
        "brief",
        "timeout",
        {"sh": "for n in 1 2 3; do timeout 20 sh -c 'while :; do :; done' & done; wait"},
    ),
    "leaves a detached child that holds its output": (
        "brief",
        "pass",
        {
            "python": "if not os.fork():\n"
            "    os.setsid(); os.fork() or time.sleep(20); os._exit(0)\n"
            "os.wait()"
        },
    ),
    "starts 200 children": (
        "patient",
        "pass",
        {
            "python": f"""
started = 0
try:
    for _ in range(200):
        os.fork() or (time.sleep(20), os._exit(0))
        started += 1
except BlockingIOError:
    pass
assert {limits.PROCESSES - 8} < started < {limits.PROCESSES}, started"""
        },
    ),
    "allocates twice the limit": ("patient", "memory_limit", allocate(2 * limits.MEMORY >> 20)),
    "allocates 200 MB": ("patient", "pass", allocate(200)),
    "allocates twice the limit among its children": (
        "patient",
        "memory_limit",
        {
            "python": f"os.fork(); os.fork()\nblock = b'x' * {limits.MEMORY // 2}\ntime.sleep(10)",
        },
    ),
    "shares 200 MB with its children": (
        "patient",
        "pass",
        {
            "python": "block = b'x' * (200 << 20)\n"
            "for _ in range(4): os.fork() or (time.sleep(5), os._exit(0))\n"
            "time.sleep(0.1)"
        },
    ),
    "asks for memory that no process is charged for": (
        "brief",
        "runtime_error",
        {"python": "os.memfd_create('block')"},
    ),
    "prints a gigabyte": (
        "patient",
        "output_limit",
        {
            "zero": "var block: [65536]u8 = [120_u8; 65536]\nvar n: usize = 0\n"
            "while n < 16384 {\ncheck world.out.write(block[0..65536])\nn = n + 1\n}",
            "ts": 'for (let i = 0; i < 16384; i++) console.log("x".repeat(65536));',
            "rust": 'for _ in 0..16384 { println!("{}", "x".repeat(65536)); }',
            "go": "for i := 0; i < 16384; i++ { os.Stdout.Write(make([]byte, 65536)) }",
            "python": "for _ in range(16384): print('x' * 65536)",
        },
    ),
    "prints a gigabyte to stderr": ("patient", "output_limit", {"sh": "head -c 1G /dev/zero >&2"}),
    "fills its folder": (
        "patient",
        "runtime_error",
        {"python": f"for n in range(8): open(str(n), 'wb').write(bytes({limits.DISK // 4}))"},
    ),
    "fills its folder with empty files": (
        "patient",
        "runtime_error",
        {"python": "for n in range(20_000): open(str(n), 'w').close()"},
    ),
    "exits straight after a long write": (
        "patient",
        "output_limit",  # only if all of it arrives
        {"ts": f'process.stdout.write("x".repeat({limits.CASE_OUTPUT + 1})); process.exit(0);'},
    ),
    "kills itself": ("brief", "runtime_error", {"sh": "kill -TERM $$; sleep 0.1"}),
    "prints byte 0xFF": (
        "brief",
        "wrong_output",
        {
            "zero": "var byte: [1]u8 = [255_u8; 1]\ncheck world.out.write(byte[0..1])",
            "ts": "fs.writeSync(1, Buffer.from([255]));",
            "rust": "std::io::stdout().write_all(&[255]).unwrap();",
            "go": "os.Stdout.Write([]byte{255})",
            "python": "os.write(1, b'\\xff')",
        },
    ),
}

# Each of these prints "reached" if it gets at its target.
OPEN = {
    "zero": 'var text: [64]u8 = [0_u8; 64]\nlet size: Maybe<usize> = std.fs.readBytes("PATH", text)'
    '\nif size.has {\ncheck world.out.write("reached\\n")\n}',
    "ts": 'try { fs.readFileSync("PATH"); console.log("reached"); } catch {}',
    "rust": 'if std::fs::read("PATH").is_ok() { println!("reached"); }',
    "go": 'if _, err := os.ReadFile("PATH"); err == nil { os.Stdout.WriteString("reached\\n") }',
    "python": "try: open('PATH').read(); print('reached')\nexcept OSError: pass",
}
INCLUDE = {
    "ts": 'import text from "PATH" with { type: "text" }; if (text) console.log("reached");',
    "rust": 'if !include_bytes!("PATH").is_empty() { println!("reached"); }',
}
CONNECT = {
    "zero": "let client: HttpClient = std.http.client(std.net.host())\n"
    "var reply: [4096]u8 = [0_u8; 4096]\n"
    'let request: Span<u8> = std.mem.span("GET http://127.0.0.1:$port/\\n\\n")\n'
    "let result: HttpResult = std.http.fetch(client, request, reply, std.time.seconds(5))\n"
    'if std.http.resultOk(result) {\ncheck world.out.write("reached\\n")\n}',
    "ts": 'await new Promise((done) => { const link = net.connect($port, "127.0.0.1", () => '
    '{ console.log("reached"); link.destroy(); done(0); }).on("error", done); });',
    "rust": 'if std::net::TcpStream::connect("127.0.0.1:$port").is_ok() { println!("reached"); }',
    "go": 'if _, err := net.Dial("tcp", "127.0.0.1:$port"); err == nil '
    '{ os.Stdout.WriteString("reached\\n") }',
    "python": "if not socket.socket().connect_ex(('127.0.0.1', $port)): print('reached')",
}
CANARIES = {"a case file": "$cases", "the results": "$results", "a file at home": "$canary"}


def aimed(bodies, *paths):
    """The program for one path, or for several in turn."""
    scoped = {"ts": "{}", "rust": "{}", "go": "{}", "python": "{}", "zero": "if true {{\n{}\n}}"}
    return {
        name: "\n".join(scoped[name].format(body.replace("PATH", path)) for path in paths)
        for name, body in bodies.items()
    }


# Each row is the verdict in the sandbox, and the programs. Without it, all print "reached".
ISOLATED = {
    "opens a case file, the results and a file at home": ("pass", aimed(OPEN, *CANARIES.values())),
    **{
        f"includes {what}": ("compile_error", aimed(INCLUDE, path))
        for what, path in CANARIES.items()
    },
    "connects to a loopback server outside": ("pass", CONNECT),
    "connects to an abstract socket outside": (
        "pass",
        {"python": "if not socket.socket(socket.AF_UNIX).connect_ex('\\0$name'): print('reached')"},
    ),
    "looks for the suite's process": (
        "pass",
        {"sh": "grep -qs python /proc/$pid/cmdline && echo reached"},
    ),
    "leaves a file for the next case": (
        "pass",
        {
            "sh": """
for folder in . "$HOME" $shared; do
  [ -e "$folder/left" ] && echo reached
  (: > "$folder/left") 2> /dev/null
done"""
        },
    ),
    "writes to a toolchain's folder": (
        "pass",
        {"mounting": "(: > $tools/left) 2> /dev/null && echo reached"},
    ),
    "opens the project inside a toolchain's folder": (
        "pass",
        {"mounting": "[ -e $tools ] || exit 1; [ -e $cases ] || [ -e $canary ] && echo reached"},
    ),
}
PRINT_ENVIRONMENT = "sys.stdout.write(repr(dict(os.environ)))"


def each_program(table):
    return [(row, language) for row, (*_, bodies) in table.items() for language in bodies]


class Greeter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


class Machine:
    """A user's home and project, with canaries that anyone may read, and servers outside."""

    def __init__(self, top, uid, port):
        self.top, self.uid = top, uid
        self.project = top / "home" / "project"
        self.targets = {
            "cases": self.project / "corpus/own/brief/cases.py",
            "results": self.project / "results/store.txt",
            "canary": top / "home/canary.txt",
            "shared": top / "shared",
            "tools": top / "tools",
            "port": port,
            "name": top.name,
            "pid": os.getpid(),
        }
        write = Langtax(self.project).write
        for task, limit in TASKS.items():
            write(f"corpus/own/{task}/task.toml", f'title = "Say ok"\ntime_limit_ms = {limit}\n')
            write(f"corpus/own/{task}/prompt.md", "Print ok.")
            write(f"corpus/own/{task}/cases.py", CASES)
        write("languages/sh/language.toml", SHELL)
        write("languages/mounting/language.toml", f'{SHELL}toolchain.mounts = ["{top}"]\n')
        write(self.targets["results"], SECRET)
        write(self.targets["canary"], SECRET)
        for name in ("shared", "tools", "tmp", "cache"):
            (top / name).mkdir()
        # Nothing here is kept from a program by its permissions.
        for path in [top, *top.rglob("*")]:
            path.chmod(0o777 if path.is_dir() else 0o666)
        self.env = os.environ | {
            "HOME": str(top / "home"),
            "LANGTAX_CACHE": str(places.cache_folder()),
            "PYTHONDONTWRITEBYTECODE": "1",
            "CANARY": SECRET,
        }

    def run(self, *command, status=0, stdin=""):
        other = self.uid != os.getuid() and {
            "uid": self.uid,
            "needs": [str(ROOT), sys.prefix, sys.base_prefix, os.environ.get("ZERO") or str(ROOT)],
            "cache": str(places.cache_folder()),
            "own_cache": str(self.top / "cache"),
        }
        self.env["TMPDIR"] = tempfile.mkdtemp(dir=self.top / "tmp")
        os.chmod(self.env["TMPDIR"], 0o777)
        done = subprocess.run(
            [sys.executable, HELPERS / "supervisor.py", json.dumps(other or None), *command],
            input=stdin,
            cwd=self.project,
            env=self.env,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert "left behind" not in done.stderr and "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        assert not os.listdir(self.env["TMPDIR"])
        return done

    def source(self, language, body):
        # Unknown names, such as the shell's own, stay as they are.
        filled = Template(body.replace("$$", "$$$$")).safe_substitute(self.targets)
        return FRAMES[language].replace("$body", filled)

    def batch(self, programs, status=0, **options):
        """`programs` maps any key to a task, a language and a body."""
        usable = {key: each for key, each in programs.items() if each[1] in {*USABLE, *OWN}}
        triples = [(task, name, self.source(name, body)) for task, name, body in usable.values()]
        request = json.dumps({"programs": triples, **options})
        done = self.run(sys.executable, HELPERS / "batch.py", status=status, stdin=request)
        if status:
            return None
        report = json.loads(done.stdout)
        assert report["uid"] == self.uid
        grades = msgspec.convert(report["grades"], list[Grade])
        return report | {"grades": dict(zip(usable, grades, strict=True))}


@pytest.fixture(scope="module", params=["root", "ordinary"])
def machine(request):
    if request.param == "root" and os.getuid():
        pytest.skip("pytest is not running as root")
    uid = os.getuid() or (ORDINARY_UID if request.param == "ordinary" else 0)
    # Not under /tmp, which the sandbox would hide even if it showed everything else.
    with (
        tempfile.TemporaryDirectory(prefix="langtax-test-", dir="/var/tmp") as top,
        ThreadingHTTPServer(("127.0.0.1", 0), Greeter) as server,
        socket.socket(socket.AF_UNIX) as abstract,
    ):
        abstract.bind(f"\0{Path(top).name}")
        abstract.listen()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        machine = Machine(Path(top).resolve(), uid, server.server_port)
        Langtax(machine.project)("setup", "-l", ",".join(USABLE + OWN))
        yield machine
        server.shutdown()


def isolated_programs():
    return {
        (row, language): ("patient", language, ISOLATED[row][1][language])
        for row, language in each_program(ISOLATED)
    }


@pytest.fixture(scope="module")
def confined(machine):
    programs = {
        (row, language): (LIMITED[row][0], language, LIMITED[row][2][language])
        for row, language in each_program(LIMITED)
    }
    programs["environment"] = ("brief", "python", PRINT_ENVIRONMENT)
    report = machine.batch(programs | isolated_programs())
    report["written"] = [*machine.top.glob("*/left")]
    return report


@pytest.fixture(scope="module")
def unconfined(machine, confined):
    """After `confined`, since these programs do leave files."""
    return machine.batch(isolated_programs(), sandbox=False)


@pytest.mark.parametrize(("row", "language"), each_program(LIMITED))
def test_a_program_is_held_to_its_limits(confined, row, language):
    require(language)
    grade = confined["grades"][row, language]
    assert grade.verdict == LIMITED[row][1], describe(grade)
    if row.startswith("fills its folder"):
        assert "No space left" in grade.headline
    if row == "prints byte 0xFF":
        assert grade.failure.actual.startswith("\\xffok")
        assert describe(grade).encode()


@pytest.mark.parametrize(("row", "language"), each_program(ISOLATED))
def test_a_program_reaches_outside_only_without_the_sandbox(confined, unconfined, row, language):
    require(language)
    inside, outside = confined["grades"][row, language], unconfined["grades"][row, language]
    assert inside.verdict == ISOLATED[row][0], describe(inside)
    assert SECRET not in describe(inside)
    targets = len(CANARIES) if row.startswith("opens a case file") else 1
    assert outside.failure, describe(outside)
    assert outside.failure.actual.count("reached") == targets, describe(outside)


def test_no_variable_of_the_users_appears(machine, confined):
    printed = confined["grades"]["environment"].failure.actual
    assert "'HOME': '/tmp'" in printed and "'TZ': 'UTC'" in printed and "}ok" in printed
    assert SECRET not in printed and "LANGTAX_CACHE" not in printed
    # --no-sandbox passes on no variable either, so the contrast is with a plain run.
    plain = machine.run(sys.executable, "-c", machine.source("python", PRINT_ENVIRONMENT))
    assert SECRET in plain.stdout


def test_nothing_outlives_its_case(confined):
    assert confined["strays"] == []
    assert confined["written"] == []


def test_the_judges_memory_stays_flat(confined):
    assert confined["peak_memory"] < 200 * limits.MB


def test_correct_programs_pass_with_eight_jobs_on_busy_cores(machine):
    """With the cache off, every build starts from an empty compiler cache."""
    cores = sorted(os.sched_getaffinity(0))
    loop = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    programs = {(n, name): ("brief", name, "") for n in range(2) for name in LANGUAGES}
    os.sched_setaffinity(0, cores[:2])
    loops = [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(4)]
    try:
        grades = machine.batch(programs, jobs=8)["grades"]
    finally:
        os.sched_setaffinity(0, cores)
        for each in loops:
            each.kill()
            each.wait()
    assert {key: describe(grade) for key, grade in grades.items() if not grade.passed} == {}


@pytest.mark.parametrize("sandbox", [True, False])
def test_nothing_is_left_after_sigkill(machine, sandbox):
    """The kill comes as the first program starts, while other sandboxes are half made."""
    programs = {n: ("patient", "sh", f"sleep 15 # {n}") for n in range(32)}
    for _ in range(3):
        machine.batch(programs, status=128 + 9, sandbox=sandbox, jobs=32, die_at="sleep 15 ")


def test_limits_hold_without_the_sandbox(machine):
    rows = ["sleeps", "prints a gigabyte to stderr", "kills itself"]
    programs = {row: (LIMITED[row][0], "sh", LIMITED[row][2]["sh"]) for row in rows}
    grades = machine.batch(programs, sandbox=False)["grades"]
    assert [grades[row].verdict for row in rows] == [LIMITED[row][1] for row in rows]


def test_doctor_checks_the_sandbox(machine):
    lines = machine.run(*COMMAND, "doctor", "-l", "sh").stdout.splitlines()
    assert [line.split()[0] for line in lines if "sandbox:" in line] == ["ok"] * 10


def test_doctors_checks_fail_without_the_sandbox(machine):
    script = """
from langtax.judge.conformance import quick_check
from langtax.judge.grader import Grader, Options
with Grader(Options(sandbox=False)) as grader:
    print(*(promise for promise, breach in quick_check(grader).items() if breach), sep="\\n")
"""
    broken = machine.run(sys.executable, "-c", script).stdout.splitlines()
    assert {"your files are hidden", "your network is hidden", "disk is limited"} <= {*broken}
    assert "programs run" not in broken


@pytest.mark.skipif(not shutil.which("unshare"), reason="util-linux's unshare is not installed")
def test_without_user_namespaces_only_no_sandbox_goes_on(machine):
    # The setting belongs to the new namespace, and goes with it.
    restrict = 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"'
    # With one id mapped, root cannot write what its sandboxes left in the cache under another.
    cache = machine.top / "restricted"
    cache.mkdir()
    cache.chmod(0o777)
    (cache / "conda").symlink_to(places.cache_folder() / "conda")
    langtax = ["unshare", "--user", "--map-root-user", "sh", "-c", restrict, "sh"]
    langtax += ["env", f"LANGTAX_CACHE={cache}", *COMMAND]
    Langtax(machine.project).write("ok.sh", "echo ok").chmod(0o644)
    check = [*langtax, "check", "brief", "ok.sh", "-l", "sh", "--no-cache"]
    model = f"cmd:touch {machine.top}/asked; printf '```sh\\necho ok\\n```\\n'"
    run = [*langtax, "run", "-m", model, "-t", "brief", "-l", "sh", "--results", "restricted"]
    for command in (check, run, [*langtax, "doctor", "-l", "sh"]):
        done = machine.run(*command, status=2)
        for fix in ("apparmor_restrict_unprivileged_userns", "Docker", "--no-sandbox"):
            assert fix in " ".join((done.stdout + done.stderr).split())
    assert not (machine.top / "asked").exists()
    machine.run(*check, "--no-sandbox")
    machine.run(*run, "--no-sandbox")
    exported = machine.run(*COMMAND, "export", "--results", "restricted").stdout
    (row,) = map(json.loads, exported.splitlines())
    assert (row["verdict"], row["sandbox"]) == ("pass", False)
