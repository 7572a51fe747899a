"""The system calls that Python 3.11 does not wrap."""

import ctypes
import errno
import fcntl
import os
import platform
import signal
import socket
import struct
import threading

CLONE_FS = 0x00000200
CLONE_NEWNS = 0x00020000
CLONE_NEWUSER = 0x10000000
CLONE_NEWPID = 0x20000000
CLONE_NEWNET = 0x40000000

_MS_NOSUID, _MS_NODEV, _MS_BIND, _MS_REC, _MS_PRIVATE = 0x2, 0x4, 0x1000, 0x4000, 0x40000
_MS_NOEXEC = 0x8
_MNT_DETACH = 2
_PR_SET_PDEATHSIG = 1
_PR_SET_SECCOMP, _PR_SET_SECUREBITS, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 22, 28, 36, 38
_SECBIT_NO_SETUID_FIXUP = 4
_SYS_MOUNT_SETATTR = 442
_SIOCSIFFLAGS = 0x8914

# A child holds a copy of every descriptor until it execs. While one is open for writing, its file
# cannot be run and its mount cannot be made read-only, so writing and forking take turns.
NO_FORK = threading.Lock()

_libc = ctypes.CDLL(None, use_errno=True)


def _call(name: str, *arguments: int | bytes | None) -> None:
    wide = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    if getattr(_libc, name)(*wide) == -1:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")


def unshare(flags: int) -> None:
    _call("unshare", flags)


def enter_namespace(descriptor: int) -> None:
    _call("setns", descriptor, 0)


def make_mounts_private() -> None:
    _call("mount", None, b"/", None, _MS_REC | _MS_PRIVATE, None)


def mount_tmpfs(target: str, options: str) -> None:
    flags = _MS_NOSUID | _MS_NODEV
    _call("mount", b"tmpfs", os.fsencode(target), b"tmpfs", flags, options.encode())


def mount_proc() -> None:
    _call("mount", b"proc", b"/proc", b"proc", _MS_NOSUID | _MS_NODEV | _MS_NOEXEC, None)


def bind(source: str, target: str) -> None:
    _call("mount", os.fsencode(source), os.fsencode(target), None, _MS_BIND | _MS_REC, None)


def unmount(target: str) -> None:
    _call("umount2", os.fsencode(target), _MNT_DETACH)


def make_read_only(target: str) -> None:
    """The mount and all under it."""
    at_fdcwd, at_recursive, read_only, nosuid = -100, 0x8000, 0x1, 0x2
    change = struct.pack("QQQQ", read_only | nosuid, 0, 0, 0)
    path = os.fsencode(target)
    _call("syscall", _SYS_MOUNT_SETATTR, at_fdcwd, path, at_recursive, change, len(change))


def raise_loopback() -> None:
    with socket.socket() as probe:
        fcntl.ioctl(probe, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", 0x1))


def adopt_orphans() -> None:
    _call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def schedule_as_batch() -> None:
    """From now on, this thread and all that it starts do not displace others on waking.

    A parent that displaces its child's exiting threads spins in the kernel, for a whole time
    slice, on the entries of /proc that they were removing.
    """
    if os.sched_getscheduler(0) == os.SCHED_OTHER:
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def die_with_parent() -> None:
    _call("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def become(user: int) -> None:
    """Change user, keeping this namespace's capabilities. Children lose them when they exec."""
    _call("prctl", _PR_SET_SECUREBITS, _SECBIT_NO_SETUID_FIXUP, 0, 0, 0)
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)


# Numbers on x86-64 and on arm64. The first group holds memory that no process is charged for; the
# rest reach state that outlives the sandbox, or parts of the kernel that no task needs.
_DENIED = {
    "memfd_create": (319, 279),
    "memfd_secret": (447, 447),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "syslog": (103, 116),
    "ptrace": (101, 117),
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "io_uring_setup": (425, 425),
}
# The column of `_DENIED`, the audit code of the architecture, and the number of `socket`.
_ARCHITECTURES = {"x86_64": (0, 0xC000003E, 41), "aarch64": (1, 0xC00000B7, 198)}
# Other families, such as vsock, are not confined by a network namespace.
_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK)


def deny_system_calls() -> None:
    """Install a seccomp filter on this process, which every sandbox then inherits for free."""
    if platform.machine() not in _ARCHITECTURES:
        raise OSError(errno.ENOSYS, f"no system call filter for {platform.machine()}")
    column, architecture, socket_call = _ARCHITECTURES[platform.machine()]
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    allow, deny = (give, 0, 0, 0x7FFF0000), (give, 0, 0, 0x00050000 | errno.ENOSYS)
    program = [(load, 0, 0, 4), (if_equal, 1, 0, architecture), deny]
    program += [(load, 0, 0, 0), (if_at_least, 0, 1, 0x40000000), deny]  # the x32 numbering
    for numbers in _DENIED.values():
        program += [(if_equal, 0, 1, numbers[column]), deny]
    program += [(if_equal, 1, 0, socket_call), allow, (load, 0, 0, 16)]
    for family in _FAMILIES:
        program += [(if_equal, 0, 1, family), allow]
    program.append(deny)
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call("prctl", _PR_SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code)))
