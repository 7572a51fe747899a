"""Run a command, as another user if asked, and fail if it leaves a process or a mount behind.

Usage: supervisor.py SETTINGS COMMAND..., where SETTINGS is JSON: null, or the `uid` to run as, the
paths it `needs`, the toolchains' `cache`, and a folder for its `own_cache`.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from langtax.sandbox import linux

PATIENCE = 5


def descendants(pid):
    """The command line of each process under this one, by id."""
    found = {}
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError):
                for child in Path(f"/proc/{pid}/task/{thread}/children").read_text().split():
                    words = Path(f"/proc/{child}/cmdline").read_bytes().replace(b"\0", b" ")
                    found |= {int(child): words.decode(errors="replace"), **descendants(child)}
    return found


def is_closed(folder):
    return not folder.stat().st_mode & 0o001


def lend(needs, cache, own_cache):
    """In a private mount namespace, put these paths within any user's reach.

    No permission changes. A closed folder, such as /root, is covered by an empty one that holds
    only what is needed. Toolchains cannot move, so the user's cache takes the place of ours.
    """
    linux.unshare(linux.CLONE_NEWNS)
    linux.make_mounts_private()
    os.umask(0o022)
    needs = {form for path in needs for form in (path, os.path.realpath(path))}
    for path in [each for each in map(Path, needs) if each.is_dir() and is_closed(each)]:
        needs |= {*map(str, path.iterdir())}
    toolchains = [f"{cache}/{name}" for name in ("conda", "prepared", "releases")]
    sources = {path: path for path in [*needs, *toolchains] if os.path.exists(path)}
    sources[cache] = own_cache
    opened = {Path(path): os.open(source, os.O_PATH) for path, source in sources.items()}
    for path, descriptor in sorted(opened.items()):
        source = f"/proc/self/fd/{descriptor}"
        for folder in reversed(path.parents):
            folder.mkdir(exist_ok=True)
            if is_closed(folder):
                linux.mount_tmpfs(str(folder), "mode=755")
        if not path.exists():
            path.mkdir() if os.path.isdir(source) else path.touch()
        if not path.samefile(source):
            linux.bind(source, str(path))


def survivors():
    """Orphans come to this process, so whatever the command started is found, under any name."""
    deadline = time.monotonic() + PATIENCE
    with suppress(ChildProcessError):
        while time.monotonic() < deadline:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                time.sleep(0.01)
    left = descendants(os.getpid())
    for pid in left:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    return list(left.values())


def mounts():
    return set(Path("/proc/self/mountinfo").read_text().splitlines())


def main():
    settings, identity = json.loads(sys.argv[1]), {}
    if settings:
        uid = settings.pop("uid")
        identity = {"user": uid, "group": uid, "extra_groups": []}
        lend(**settings)
    linux.adopt_orphans()
    before = mounts()
    status = subprocess.call(sys.argv[2:], cwd=os.getcwd(), **identity)
    if left := [*survivors(), *mounts() - before]:
        sys.exit(f"left behind: {left}")
    sys.exit(128 - status if status < 0 else status)


if __name__ == "__main__":
    main()
