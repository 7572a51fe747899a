"""The original's way of grading: one attempt at a time, no sandbox, each language's usual driver.

It uses the compilers that langtax installed, so that the comparison is of harnesses alone.
"""

import os
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from langtax.corpus.cases import Case, Exam, Fixture
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Languages
from langtax.corpus.programs import Files
from langtax.judge.server import Server
from langtax.results.records import Attempt
from langtax.sweep.extraction import extract
from langtax.toolchains.toolchain import resolve

_CARGO = b"""
package = { name = "main", version = "0.0.0", edition = "2021" }
bin = [{ name = "main", path = "main.rs" }]
profile.release.opt-level = "z"
"""
# The definition that lends its toolchain, the files to add, the build, and the command for a case.
_WAYS: dict[str, tuple[str, Files, str, str]] = {
    "zero": ("zero", {}, "zero import main.0 --out main.graph", "zero run main.graph --"),
    "zero package": ("zero", {}, "zero import .", "zero run . --"),
    "ts": ("ts-bun", {}, "", "bun run main.ts"),
    "rust": ("rust", {"Cargo.toml": _CARGO}, "cargo build --release", "./target/release/main"),
    "go": ("go", {}, "go build -o main main.go", "./main"),
    "python": ("python", {}, "", "python3 main.py"),
}


class Baseline:
    def __init__(self, corpus: Path, scratch: Path) -> None:
        self._corpus = Corpus(corpus)
        self._known = Languages()
        own = {"HOME": str(scratch), "GOCACHE": str(scratch / "go"), "RUSTFLAGS": "-C linker=gcc"}
        self._env = {
            name: resolve(self._known[name], print).env | own | {"LANG": "C.UTF-8"}
            for name, *_ in _WAYS.values()
        }
        del self._env["go"]["GOMAXPROCS"]
        subprocess.run(["go", "build", "std"], env=self._env["go"], check=True)

    def passes(self, attempt: Attempt) -> bool:
        language = self._known[attempt.slot.language]
        exam = self._corpus[attempt.slot.task].exam()
        files = (
            extract(attempt.turns[-1].reply.text, language, exam.package) if attempt.turns else {}
        )
        if not files:
            return False
        name, extra, build, run = _WAYS[language.name + (" package" if len(files) > 1 else "")]
        with tempfile.TemporaryDirectory() as folder:
            for path, data in (files | extra).items():
                Path(folder, path).parent.mkdir(exist_ok=True)
                Path(folder, path).write_bytes(data)
            env = self._env[name]
            if (
                build
                and subprocess.run(
                    build.split(), cwd=folder, env=env, capture_output=True
                ).returncode
            ):
                return False
            command = [os.fsencode(word) for word in run.split()]
            by_stdin = language.input == "stdin"
            results = [
                _run(command + ([] if by_stdin else case.arguments), case, exam, folder, env)
                for case in exam.cases
            ]
        return all(results)


def _run(command: list[bytes], case: Case, exam: Exam, folder: str, env: dict[str, str]) -> bool:
    with _serving(exam.fixture, case), suppress(subprocess.TimeoutExpired):
        seconds = exam.time_limit_ms / 1000
        done = subprocess.run(
            command, input=case.input, cwd=folder, env=env, capture_output=True, timeout=seconds
        )
        return (done.returncode, done.stdout, done.stderr) == (0, case.expected, b"")
    return False


@contextmanager
def _serving(fixture: Fixture | None, case: Case) -> Iterator[None]:
    if fixture is None:
        yield
        return
    server = Server(fixture, case.input)

    def serve() -> None:
        with suppress(OSError):
            while True:
                with listener.accept()[0] as connection:
                    server.handle(connection)

    with socket.create_server(("127.0.0.1", fixture.port)) as listener:
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            thread.join()
