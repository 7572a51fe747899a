"""Environments of conda-forge packages in the user's cache."""

import os
import platform
import re
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from langtax import places
from langtax.errors import UnavailableError
from langtax.hashing import digest
from langtax.toolchains.once import Notify, fill_once

LOCKS = Path(__file__).parent / "locks"


class Environment(Struct, frozen=True):
    prefix: Path
    locked: bool
    packages: str  # a line each: subdir, file name, sha256


def lock_header(specs: Sequence[str]) -> str:
    return f"# {platform.machine()}: {', '.join(specs)}"


@cache
def _locks() -> dict[str, str]:
    texts = (path.read_text(encoding="utf-8") for path in LOCKS.glob("*.lock"))
    return dict(text.split("\n", 1) for text in texts)


def _prefix(specs: Sequence[str]) -> Path:
    name = "".join(char for char in specs[0].partition("=")[0] if char.isalnum())
    key = digest(list(specs), _locks().get(lock_header(specs)))
    return places.cache_folder() / "conda" / f"{name}-{key[:12]}"


def is_installed(specs: Sequence[str]) -> bool:
    return (_prefix(specs) / ".complete").exists()


def install(specs: Sequence[str], notify: Notify) -> Environment:
    """Install the locked packages for these specs, or solve them where there is no lock."""
    lock = _locks().get(lock_header(specs))
    prefix = _prefix(specs)

    def fill() -> str:
        notify(f"Installing {', '.join(specs)} from conda-forge")
        packages = lock or run_installer(["solve", *specs])
        run_installer(["install", str(prefix)], packages)
        _escape_in_gcc_specs(prefix)
        return packages

    return Environment(prefix, lock is not None, fill_once(prefix, fill))


def _escape_in_gcc_specs(prefix: Path) -> None:
    """The installer writes the prefix into gcc's specs as it is, where a space would split it."""
    plain = os.fsencode(prefix)
    escaped = re.sub(rb"[\s%|\\]", rb"\\\g<0>", plain)
    for path in prefix.glob("lib/gcc/*/*/*specs") if escaped != plain else ():
        if plain in (specs := path.read_bytes()):  # then it is a copy, not a link into the cache
            path.write_bytes(specs.replace(plain, escaped))


def run_installer(arguments: list[str], stdin: str = "") -> str:
    """py-rattler can crash an interpreter as it exits, so it gets one of its own."""
    command = [sys.executable, "-P", "-m", "langtax.toolchains.installer", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, umask=0o022)
    if done.returncode:
        cause = " ".join(done.stderr.split())[:300] or f"status {done.returncode}"
        raise UnavailableError(f"conda-forge install failed: {cause}")
    return done.stdout


if __name__ == "__main__":
    lock_name, *lock_specs = sys.argv[1:]
    solved = run_installer(["solve", *lock_specs])
    (LOCKS / f"{lock_name}.lock").write_text(f"{lock_header(lock_specs)}\n{solved}")
