"""Tests drive the real command, with real compilers and loopback servers."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
ORIGINAL = ROOT.parent / "shared" / "original"
LANGUAGES = ["zero", "ts", "rust", "go", "python"]
COMMAND = [sys.executable, "-m", "langtax"]

# No test may reach a real provider or download Zero. Nothing listens on port 9.
for name in list(os.environ):
    if re.match("(OPENAI|ANTHROPIC|GOOGLE|GEMINI)_", name):
        del os.environ[name]
for name in ("ZERO_RELEASE_URL", "ZERO_0_1_RELEASE_URL", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL"):
    os.environ[name] = "http://127.0.0.1:9"
os.environ["GOOGLE_GEMINI_BASE_URL"] = "http://127.0.0.1:9"

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

needs_original = pytest.mark.skipif(
    not ORIGINAL.is_dir(), reason="the original benchmark's published data is not here"
)


def require(language):
    """Skip where the language's compiler cannot be installed and has not been named."""
    variable = {"zero": "ZERO", "zero-0.1": "ZERO_0_1"}.get(language)
    if variable and not os.environ.get(variable):
        pytest.skip(f"no Zero compiler: set {variable} to its path")


def reference(task, language):
    """The path of a shipped reference, such as reference("008", "go")."""
    solutions = next(ROOT.glob(f"corpus/*/{task}-*/solutions"))
    return next(path for path in solutions.iterdir() if language in (path.stem, path.name))


class Langtax:
    """The command, run in one folder."""

    def __init__(self, folder):
        self.folder = folder
        self.env = dict(os.environ)

    def __call__(self, *arguments, status=0, env=None):
        """`status` is the exit status that must come, or None for any."""
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            cwd=self.folder,
            env=self.env | (env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=900,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=self.env, **options)

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def rows(self, *arguments):
        return [json.loads(line) for line in self("export", *arguments).stdout.splitlines()]

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path


@pytest.fixture
def langtax(tmp_path):
    return Langtax(tmp_path)


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The original's 300 attempts, imported and regraded on its own cases. Do not change them."""
    if not ORIGINAL.is_dir():
        pytest.skip("the original benchmark's published data is not here")
    langtax = Langtax(tmp_path_factory.mktemp("published"))
    langtax("import", ORIGINAL)
    langtax("regrade", "--corpus", ORIGINAL / "corpus", "--as", "ts=ts-bun")
    return langtax
