"""Getting, repairing and proving toolchains, with a language of the tests' own.

Its compiler, `shc`, turns a shell script into an executable. It comes from a loopback server, as a
release or as a conda package, or from PATH. Each test starts with an empty cache.
"""

import hashlib
import io
import json
import os
import platform
import tarfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from conftest import reference

from langtax import load_results, places
from langtax.judge.local import BUBBLEWRAP, find_bubblewrap
from langtax.toolchains import conda

DEAD = "http://127.0.0.1:9"
DEFINITION = """
title = "Shell"
source = "main.sh"
fences = ["sh"]
build = "shc main.sh"
keep = ["main"]
run = "./main"
sample = "echo hello"
[toolchain]
version = "shc --version"
require = '^shc 1\\.0\\b'
"""
PACKAGE = "/noarch/shc-1.0-0.tar.bz2"
FROM_CONDA = 'conda = ["shc=1.0"]\nprograms = ["shc"]\n'


def compiler(version="1.0", body='cat "$1"'):
    return (
        f'#!/bin/sh\n[ "$1" = --version ] && exec echo shc {version}\n'
        f"{{ echo '#!/bin/sh'; {body}; }} > main\nchmod +x main\n"
    ).encode()


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        data = server.files.get(self.path)
        self.send_response(404 if data is None else 200)
        self.send_header("Content-Length", str(len(data or b"")))
        self.end_headers()
        if data is None or self.command == "HEAD":
            return
        cut = self.path == server.cut
        self.wfile.write(data[: len(data) // 2] if cut else data)
        server.sent.append(self.path)
        if cut:
            server.hang_up.wait(60)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    """Serves `files`. The one named by `cut` stops halfway, until `hang_up` is set."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.sent, server.cut, server.hang_up = {}, [], None, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.hang_up.set()
        server.shutdown()


@pytest.fixture
def langtax(langtax, tmp_path):
    """A project and a cache under awkward paths. The cache holds only bubblewrap."""
    langtax.folder = tmp_path / "mon dépôt"
    cache = tmp_path / "caché à part"
    (cache / "conda").mkdir(parents=True)
    find_bubblewrap(print)
    if conda.is_installed(BUBBLEWRAP):
        prefix = conda.install(BUBBLEWRAP, print).prefix
        (cache / "conda" / prefix.name).symlink_to(prefix)
    langtax.env |= {"LANGTAX_CACHE": str(cache), "LANGTAX_CONDA_CHANNEL": DEAD}
    langtax.env["PATH"] = f"{langtax.folder / 'bin'}:{os.environ['PATH']}"
    add_task(langtax, "greet", "none", {b"": b"hello\n"})
    langtax.write("hello.sh", "echo hello")
    return langtax


def add_task(langtax, name, shape, examples):
    folder = f"corpus/own/{name}"
    langtax.write(f"{folder}/task.toml", f'title = "{name}"\ninput = "{shape}"\n')
    langtax.write(f"{folder}/prompt.md", "Print what the examples show.")
    cases = f"EXAMPLES = {[*examples.items()]!r}\noracle = dict(EXAMPLES).get\n"
    langtax.write(f"{folder}/cases.py", cases)


def define(langtax, toolchain, name="shell"):
    langtax.write(f"languages/{name}/language.toml", DEFINITION + toolchain)


def put_on_path(langtax, script):
    langtax.write("bin/shc", script).chmod(0o755)


def doctor(langtax, status=0):
    """What `doctor` says of the language, after proving it."""
    done = langtax("doctor", "-l", "shell", "--no-sandbox", status=status)
    return next(line for line in done.stdout.splitlines() if " shell: " in line)


def passes(langtax):
    return langtax.json("check", "greet", "hello.sh", "-l", "shell")["verdict"] == "pass"


def kill_when(langtax, condition):
    process = langtax.start("setup", "-l", "shell")
    deadline = time.monotonic() + 60
    try:
        while not condition():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.01)
    finally:
        process.kill()
        process.wait()


def ask(langtax, *languages, status=0):
    """Run a model that says hello. Returns the rows by language, and how often it was called."""
    model = "cmd:echo >> calls; printf '```sh\\necho hello\\n```\\n'"
    calls = langtax.write("calls", "")
    langtax("run", "-m", model, "-t", "greet", "-l", ",".join(languages), status=status)
    return {row["language"]: row for row in langtax.rows()}, len(calls.read_text())


# Releases


def publish(langtax, server, pinned):
    server.files["/shc-any"] = compiler()
    server.files["/CHECKSUMS.txt"] = (
        f"{'0' * 64}  shc-any.sig\r\n{sha256(compiler())} *shc-any\r\n".encode()
    )
    pin = f'sha256.shc-any = "{sha256(compiler())}"' if pinned else ""
    define(
        langtax,
        f'[toolchain.release]\nprogram = "shc"\nvariable = "SHC"\nurl = "{server.url}"\n'
        f'assets.{platform.machine()} = "shc-any"\n{pin}',
    )


@pytest.mark.parametrize("pinned", [True, False])
def test_a_release_is_downloaded_once(langtax, server, pinned):
    publish(langtax, server, pinned)
    assert passes(langtax)
    assert "shc 1.0, from release" in doctor(langtax)
    assert server.sent == (["/shc-any"] if pinned else ["/CHECKSUMS.txt", "/shc-any"])


@pytest.mark.parametrize("pinned", [True, False])
def test_a_release_with_the_wrong_checksum_is_never_run(langtax, server, pinned):
    publish(langtax, server, pinned)
    honest = dict(server.files)
    server.files["/shc-any"] = altered = f"#!/bin/sh\n: > '{langtax.folder}/ran'\n".encode()
    if pinned:  # the pin outranks the release's own word
        server.files["/CHECKSUMS.txt"] = f"{sha256(altered)}  shc-any\n".encode()
    said = doctor(langtax, status=2)
    assert said.startswith("unavailable") and "wrong checksum" in said and "set SHC=" in said
    assert not (langtax.folder / "ran").exists()
    server.files = honest
    assert passes(langtax)


@pytest.mark.parametrize(
    ("checksums", "cause"), [(None, "cannot download CHECKSUMS.txt"), (b"\xff\n", "no checksum")]
)
def test_a_release_without_a_checksum_is_not_downloaded(langtax, server, checksums, cause):
    publish(langtax, server, pinned=False)
    server.files["/CHECKSUMS.txt"] = checksums
    assert cause in doctor(langtax, status=2)
    assert "/shc-any" not in server.sent


def test_a_cut_off_download_is_repaired(langtax, server):
    publish(langtax, server, pinned=True)
    server.cut = "/shc-any"
    kill_when(langtax, lambda: server.sent)
    server.hang_up.set()
    assert "cannot download shc-any" in doctor(langtax, status=2)
    server.cut = None
    assert passes(langtax)


def test_a_variable_names_the_compiler_or_a_mirror(langtax, server):
    publish(langtax, server, pinned=True)
    langtax.env["SHC"] = str(langtax.folder / "my shc")
    assert "correct SHC" in doctor(langtax, status=2)
    langtax.write("my shc", compiler()).chmod(0o700)
    assert "from $SHC" in doctor(langtax)
    assert passes(langtax) and not server.sent
    del langtax.env["SHC"]
    langtax.env["SHC_RELEASE_URL"] = f"{server.url}/mirror/"
    server.files["/mirror/shc-any"] = compiler()
    assert passes(langtax) and server.sent == ["/mirror/shc-any"]


# Conda packages


def open_channel(langtax, server):
    index = {"name": "shc", "version": "1.0", "build": "0", "build_number": 0, "depends": []}
    index |= {"subdir": "noarch", "noarch": "generic"}
    paths = {"paths_version": 1, "paths": [{"_path": "bin/shc", "path_type": "hardlink"}]}
    members = {"info/index.json": index, "info/paths.json": paths}
    members = {name: json.dumps(value).encode() for name, value in members.items()}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2") as archive:
        for name, data in {**members, "bin/shc": compiler()}.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(data), 0o755
            archive.addfile(member, io.BytesIO(data))
    server.files[PACKAGE] = packed.getvalue()
    listing = {"packages": {Path(PACKAGE).name: index | {"sha256": sha256(packed.getvalue())}}}
    server.files["/noarch/repodata.json"] = json.dumps(listing).encode()
    langtax.env["LANGTAX_CONDA_CHANNEL"] = server.url
    define(langtax, FROM_CONDA)


def test_an_install_cut_off_halfway_is_repaired(langtax, server):
    open_channel(langtax, server)
    server.cut = PACKAGE
    kill_when(langtax, lambda: PACKAGE in server.sent)
    server.cut = None
    assert "from conda-forge (solved)" in doctor(langtax)
    server.files.clear()
    assert passes(langtax)


def test_a_package_with_the_wrong_checksum_is_not_used(langtax, server):
    open_channel(langtax, server)
    honest = server.files[PACKAGE]
    listing = server.files["/noarch/repodata.json"]
    wrong = listing.replace(sha256(honest).encode(), b"0" * 64)
    server.files["/noarch/repodata.json"] = wrong
    assert "install failed" in doctor(langtax, status=2)
    assert PACKAGE in server.sent
    server.files["/noarch/repodata.json"] = listing
    assert passes(langtax)


def test_a_preparation_cut_off_halfway_is_done_afresh(langtax):
    """The killed run's script lives on, and must not write into the repaired folder."""
    put_on_path(langtax, compiler())
    hold, started = langtax.write("hold", ""), langtax.folder / "started"
    define(
        langtax,
        f"""programs = ["shc"]
prepare = '''
mkdir half
if [ -e "{hold}" ]; then : > "{started}"; sleep 1; : > "$PREPARED/stale"; else sleep 1.5; fi
[ ! -e stale ]
'''""",
    )
    kill_when(langtax, started.exists)
    hold.unlink()
    assert passes(langtax)


def test_two_runs_share_one_install(langtax, server):
    open_channel(langtax, server)
    runs = [langtax.start("setup", "-l", "shell") for _ in range(2)]
    assert [run.wait(120) for run in runs] == [0, 0]
    assert server.sent.count(PACKAGE) == 1


def test_path_stands_in_for_conda_forge_and_the_results_say_so(langtax):
    define(langtax, FROM_CONDA)
    put_on_path(langtax, compiler())
    rows, calls = ask(langtax, "shell")
    assert (rows["shell"]["verdict"], calls) == ("pass", 1)
    (row,) = load_results(langtax.folder / "results").rows
    assert (row.language.version, row.language.origin) == ("shc 1.0", "PATH")


def test_gcc_works_from_a_cache_with_spaces_in_its_path(langtax):
    """The packages come from the shared cache, but are installed afresh."""
    langtax.env["LANGTAX_CONDA_CHANNEL"] = os.environ.get("LANGTAX_CONDA_CHANNEL", "")
    (places.cache_folder() / "packages").mkdir(exist_ok=True)
    Path(langtax.env["LANGTAX_CACHE"], "packages").symlink_to(places.cache_folder() / "packages")
    langtax("check", "000", reference("000", "c"), "-l", "c")


# Compilers that do not work


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "shc is not on PATH; install it"),
        (compiler("2.0"), "found 'shc 2.0', not 'shc 1.0'"),
        (compiler(body=":"), "the sample program gets wrong_output"),
        (b"#!/bin/sh\necho shc 1.0\n", "the sample program gets harness_error"),
        (compiler(body="echo broken >&2; exit 1"), "gets compile_error: broken"),
        (b"\x7fELF for another machine", "toolchain.version failed"),
    ],
    ids=["missing", "another version", "prints nothing", "builds nothing", "fails", "cannot run"],
)
def test_a_broken_compiler_is_unavailable_before_any_call(langtax, script, cause):
    define(langtax, 'programs = ["shc"]')
    plain = 'extends = "shell"\nbuild = ""\nkeep = ["*"]\nrun = "/bin/sh main.sh"\n'
    plain += '[toolchain]\nprograms = []\nversion = "echo shc 1.0"'
    langtax.write("languages/plain/language.toml", plain)
    if script:
        put_on_path(langtax, script)
    rows, calls = ask(langtax, "shell", "plain", status=2)
    assert (rows["shell"]["verdict"], rows["plain"]["verdict"], calls) == ("unavailable", "pass", 1)
    assert cause in rows["shell"]["headline"]


def test_a_compiler_that_changes_is_proved_again(langtax):
    define(langtax, 'programs = ["shc"]')
    put_on_path(langtax, compiler())
    assert passes(langtax)
    put_on_path(langtax, compiler(body=":"))
    assert "unavailable" in langtax("check", "greet", "hello.sh", "-l", "shell", status=2).stderr
    put_on_path(langtax, compiler())
    assert passes(langtax)


# Input as arguments

LONGEST = b"x" * 131_071
ARGUMENTS = {
    "lines": {
        b"a b\n\n-c\n": [b"a b", b"", b"-c"],
        b"": [],
        b"\n": [b""],
        b"no end": [b"no end"],
        b"\xff\x80\r\ncaf\xc3\xa9\n": [b"\xff\x80\r", "café".encode()],
        b"$HOME\n*\n'\"\\\n--help\n--\n": [b"$HOME", b"*", b"'\"\\", b"--help", b"--"],
    },
    "words": {b" a  b\nc\td \xff\n": [b"a", b"b", b"c\td", b"\xff"], b" \n": []},
    "raw": {b"a b\n\xff\n": [b"a b\n\xff\n"], b"": [b""], LONGEST: [LONGEST]},
    "none": {b"unused\n": []},
}


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["sandbox", "no sandbox"])
@pytest.mark.parametrize("shape", ARGUMENTS)
def test_input_arrives_as_arguments_and_stdin_is_empty(langtax, shape, flags):
    put_on_path(langtax, compiler())
    definition = f'input = "arguments"\n{DEFINITION}programs = ["shc"]'
    langtax.write("languages/shell/language.toml", definition)
    examples = {
        given: b"".join(b"<%b>" % each for each in arguments) + b"\n"
        for given, arguments in ARGUMENTS[shape].items()
    }
    add_task(langtax, "show", shape, examples)
    langtax.write("show.sh", "for each; do printf '<%s>' \"$each\"; done; cat; echo")
    grade = langtax.json("check", "show", "show.sh", "-l", "shell", *flags)
    assert (grade["verdict"], grade["cases_passed"]) == ("pass", len(examples))
