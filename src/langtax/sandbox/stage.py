"""A private mount namespace, in which the file trees of all sandboxes are put together.

Nothing here is visible to the rest of the machine, and the kernel removes all of it when the
process ends, however it ends.
"""

import itertools
import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from langtax.sandbox import linux
from langtax.sandbox.types import View

# Every Linux has this folder, no user keeps files in it, and nothing here needs what it held.
STAGE = "/sys"
NOBODY = 65534

_SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]
_SYSTEM += ["/etc/alternatives", "/etc/ld.so.cache"]
_HOST_PROGRAMS = ["/usr/bin", "/usr/sbin", "/usr/local", "/bin", "/sbin"]
_DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"]
_LINKS = {
    "dev/fd": "/proc/self/fd",
    "dev/stdin": "/proc/self/fd/0",
    "dev/stdout": "/proc/self/fd/1",
    "dev/stderr": "/proc/self/fd/2",
    "dev/shm": "/tmp",
}
_FILES = {
    "etc/hosts": "127.0.0.1 localhost sandbox\n",
    "etc/nsswitch.conf": "hosts: files\npasswd: files\ngroup: files\n",
    "etc/passwd": f"nobody:x:{NOBODY}:{NOBODY}::/tmp:/bin/sh\n",
    "etc/group": f"nobody:x:{NOBODY}:\n",
}


class Scene(NamedTuple):
    namespace: int
    root: str  # a read-only tree, so that a launch needs one mount for all of it
    late_mounts: dict[str, str]  # from each place under /tmp to its source


class Stage:
    def __init__(self, secrets: Iterable[str]) -> None:
        """Call this before the process starts a thread. No sandbox sees the `secrets` folders."""
        self._secrets = [Path(path) for path in ("/usr/src", *secrets)]
        self._scenes: dict[View, Scene] = {}
        self._numbers = itertools.count()
        self._lock = threading.Lock()
        _enter_namespaces()
        linux.mount_tmpfs(STAGE, "mode=755")
        self._home = _mount_namespace()

    def new_folder(self) -> str:
        path = f"{STAGE}/{next(self._numbers)}"
        os.mkdir(path)
        return path

    def exposed(self, path: str) -> str:
        """Another path to the same thing, which works for any user even if it is in root's home."""
        root = Path(self.new_folder())
        _show(root, Path(path))
        self._cover_secrets(root, [Path(path)])
        return str(_inside(root, Path(path)))

    def enter(self, view: View) -> Scene:
        """Move this thread to the view's own mount namespace, which is made once.

        Bubblewrap copies the whole table of mounts and reads it several times, so a launch is
        quicker the fewer other views it can see.
        """
        linux.unshare(linux.CLONE_FS)
        with self._lock:
            if view not in self._scenes:
                linux.enter_namespace(self._home)
                linux.unshare(linux.CLONE_NEWNS)
                late = {path: self.exposed(path) for path in filter(_in_scratch, view.mounts)}
                self._scenes[view] = Scene(_mount_namespace(), self._assemble(view), late)
        linux.enter_namespace(self._scenes[view].namespace)
        return self._scenes[view]

    def _assemble(self, view: View) -> str:
        root = Path(self.new_folder())
        linux.mount_tmpfs(str(root), "mode=755")
        for name in ("dev", "etc", "proc", "program", "tmp"):
            (root / name).mkdir()
        with linux.NO_FORK:
            for name, text in _FILES.items():
                (root / name).write_text(text)
        for name, target in _LINKS.items():
            (root / name).symlink_to(target)
        for path in map(Path, _SYSTEM + _DEVICES):
            if path.is_symlink():
                _inside(root, path).symlink_to(path.readlink())
            elif path.exists():
                _show(root, path)
        shown = [Path(path) for path in _SYSTEM]
        for name in [] if view.host_programs else _HOST_PROGRAMS:
            _cover(root, Path(name))
        self._cover_secrets(root, shown)
        for path in sorted(map(Path, view.mounts)):
            # The command's own folder goes on /tmp, so a path under it is mounted at each launch.
            if not _in_scratch(str(path)) and not _is_there(root, path):
                _show(root, path)
                self._cover_secrets(root, [path])
        linux.make_read_only(str(root))
        return str(root)

    def _cover_secrets(self, root: Path, shown: list[Path]) -> None:
        for secret in self._secrets:
            if any(folder in secret.parents for folder in shown):
                _cover(root, secret)


def _mount_namespace() -> int:
    return os.open("/proc/thread-self/ns/mnt", os.O_RDONLY)


def _in_scratch(path: str) -> bool:
    return path.startswith("/tmp/")


def _inside(root: Path, path: Path) -> Path:
    return root / path.relative_to("/")


def _is_there(root: Path, path: Path) -> bool:
    return _inside(root, path).exists() and _inside(root, path).samefile(path)


def _show(root: Path, path: Path) -> None:
    target = _inside(root, path)
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists():
        target.mkdir() if path.is_dir() else os.mknod(target)  # an empty file, never opened
    linux.bind(str(path), str(target))


def _cover(root: Path, path: Path) -> None:
    target = _inside(root, path)
    if target.is_dir() and not target.is_symlink():
        linux.mount_tmpfs(str(target), "mode=755")


def _enter_namespaces() -> None:
    """Become the owner of new user, mount and process namespaces, as an unprivileged user."""
    user, group = os.geteuid(), os.getegid()
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    # Root is exempt from the process limit, so it keeps all its ids and then turns into nobody.
    owned = {name: _own_ids(name) for name in ("uid_map", "gid_map")}
    drop = user == 0 and all(any(NOBODY in ids for ids in ranges) for ranges in owned.values())
    if drop:
        maps = {
            name: "\n".join(f"{ids.start} {ids.start} {len(ids)}" for ids in ranges)
            for name, ranges in owned.items()
        }
    # Only a process that stays outside the namespace may write such a map.
    ready, signal_ready = os.pipe()
    pid = os.getpid()
    if (writer := os.fork()) == 0:
        os.close(signal_ready)
        with suppress(OSError):
            if os.read(ready, 1):
                for name, text in maps.items():
                    Path(f"/proc/{pid}/{name}").write_text(text)
                os._exit(0)
        os._exit(1)
    try:
        linux.unshare(linux.CLONE_NEWUSER | linux.CLONE_NEWNS | linux.CLONE_NEWPID)
        os.write(signal_ready, b"1")
    finally:
        os.close(signal_ready)
        os.close(ready)
        _, status = os.waitpid(writer, 0)
    if status:
        raise PermissionError("cannot map users into a new user namespace")
    linux.make_mounts_private()
    if drop:
        linux.become(NOBODY)
    # Go on as the namespace's first process, whose end ends every other. Bubblewrap's own
    # --die-with-parent misses a sandbox that is still being set up.
    if first := os.fork():
        os.waitpid(first, 0)
        os._exit(0)
    linux.die_with_parent()
    linux.mount_proc()


def _own_ids(name: str) -> list[range]:
    rows = [line.split() for line in Path("/proc/self", name).read_text().splitlines()]
    return [range(int(first), int(first) + int(count)) for first, _, count in rows]
