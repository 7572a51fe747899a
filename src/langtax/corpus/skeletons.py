"""Working tasks and languages for users to start from."""

import re
from pathlib import Path

from langtax.corpus.languages import FILE_NAME
from langtax.errors import UserError

_LANGUAGE = """\
# This definition works as it is, with the shell standing in for your language. Change each key.
title = "NAME"
source = "main.sh"
# build = "compiler main.sh -o main"
run = "sh main.sh"
sample = 'echo hello'  # a program that prints hello; `langtax doctor` runs it
# manual.short.files = ["manual.md"]

[toolchain]
version = "echo 1.0"  # prints the version, which the prompt states
programs = ["sh"]  # taken from PATH
# conda = ["package=1.0"]  # or installed from conda-forge
"""

_TASK = {
    "task.toml": """\
title = "Sum a list"
summary = "Add up the numbers on a line."
difficulty = "easy"
input = "lines"
token_budget = 1000
""",
    "prompt.md": """\
The input is one line of 0 to 100 integers from -1000 to 1000, with one space between them and a
line feed at the end. Print their sum and a line feed. The sum of no numbers is 0.
""",
    "notes.md": "## Edge cases\n\nAn empty line, and negative numbers.\n",
    "cases.py": """\
EXAMPLES = [("1 2 3\\n", "6\\n")]
EDGES = {"no numbers": "\\n", "lowest sum": " ".join(["-1000"] * 100) + "\\n"}


def generate(rng):
    for _ in range(25):
        yield " ".join(str(rng.randint(-1000, 1000)) for _ in range(rng.randint(1, 100))) + "\\n"


def oracle(data):
    return f"{sum(map(int, data.split()))}\\n"
""",
    "solutions/python.py": "print(sum(map(int, input().split())))\n",
    "wrong/wrong_output/drops-signs.py": "print(sum(abs(int(n)) for n in input().split()))\n",
}


def new_language(name: str) -> str:
    files = {"language.toml": _LANGUAGE.replace("NAME", name), "prompt.md": "Write one file.\n"}
    folder = _write(Path("languages"), name, files)
    return f"Wrote {folder}. Edit it, then run: langtax doctor -l {name}"


def new_task(name: str) -> str:
    folder = _write(Path("corpus", "own"), name, _TASK)
    return f"Wrote {folder}. Edit it, then run: langtax verify -t {name}"


def _write(parent: Path, name: str, files: dict[str, str]) -> Path:
    if not re.fullmatch(FILE_NAME, name):
        raise UserError(f"{name!r} cannot be a name; use letters, digits, dots and dashes")
    folder = parent / name
    if folder.exists():
        raise UserError(f"{folder} exists already; choose another name")
    for file, text in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    return folder
