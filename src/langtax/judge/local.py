"""Grade jobs on this machine, in a worker process."""

import itertools
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import TypeVar

import msgspec

from langtax import places
from langtax.corpus.languages import Language
from langtax.errors import UnavailableError, UserError
from langtax.grades import Grade, Verdict
from langtax.judge.job import Job
from langtax.judge.wire import Order, Setup
from langtax.toolchains import conda
from langtax.toolchains.once import Notify
from langtax.toolchains.toolchain import Toolchain

T = TypeVar("T")

BUBBLEWRAP = ["bubblewrap=0.11.1"]
SANDBOX_FIX = (
    "It needs Linux 5.14 or later with user namespaces. On Ubuntu 24.04, run"
    " `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. In Docker, start the container"
    " with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined"
    " --security-opt systempaths=unconfined`. Elsewhere, check `sysctl user.max_user_namespaces`."
    " --no-sandbox goes on without it, and lets programs do all that you can."
)
# What the worker needs to find its own code. It gets no other variable of the user's.
_INHERITED = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "HOME", "LD_LIBRARY_PATH", "TMPDIR")


def default_jobs() -> int:
    """One more than the cores, to fill the moments in which a sandbox starts or ends."""
    return len(os.sched_getaffinity(0)) + 1


def find_bubblewrap(notify: Notify) -> str:
    try:
        return str(conda.install(BUBBLEWRAP, notify).prefix / "bin" / "bwrap")
    except UnavailableError as error:
        if found := shutil.which("bwrap"):
            return os.path.realpath(found)
        fix = "install bubblewrap 0.8 or later, or pass --no-sandbox"
        raise UserError(f"the sandbox cannot start: {fix} ({error})") from error


class LocalPool:
    def __init__(
        self,
        toolchain_of: Callable[[Language], Toolchain],
        notify: Notify,
        jobs: int | None = None,
        sandbox: bool = True,
        secrets: Iterable[Path] = (),
    ) -> None:
        self._toolchain_of = toolchain_of
        self._notify = notify
        self._jobs = jobs or default_jobs()
        self._sandbox = sandbox
        # These are covered wherever a toolchain's folder, or /usr, would show them.
        hidden = [places.PACKAGE, places.DATA, places.cache_folder(), Path.home(), Path.cwd()]
        self._secrets = [str(path.resolve()) for path in (*hidden, *secrets)]
        self._worker: _Worker | None = None
        self._lock = threading.Lock()

    def start(self) -> "_Worker":
        """Raises `UserError` where the sandbox cannot work. A dead worker is replaced."""
        with self._lock:
            if self._worker is None or not self._worker.alive:
                bubblewrap = find_bubblewrap(self._notify) if self._sandbox else None
                self._worker = _Worker(Setup(bubblewrap, self._secrets, self._jobs))
            return self._worker

    def submit(self, job: Job) -> Future[Grade]:
        return self.start().submit(job, self._toolchain_of(job.language))

    def close(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.close()
                self._worker = None


class _Worker:
    def __init__(self, setup: Setup) -> None:
        self._connection: Connection
        self._connection, theirs = Pipe()
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "langtax.judge.worker", str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                env=env | {"LANGTAX_CACHE": str(places.cache_folder()), "PYTHONUTF8": "1"},
                cwd="/",
                start_new_session=True,  # Ctrl-C is for the driver to handle
            )
        try:
            self._connection.send_bytes(msgspec.msgpack.encode(setup))
            problem = self._connection.recv_bytes().decode().strip()
        except (EOFError, ConnectionError):
            problem = "its worker ended at once"
        if problem:
            self._process.wait()
            self._connection.close()
            raise UserError(f"the sandbox cannot start ({problem}). {SANDBOX_FIX}")
        self.alive = True
        self._numbers = itertools.count()
        self._pending: dict[int, Future[Grade]] = {}
        self._sending = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def submit(self, job: Job, toolchain: Toolchain) -> Future[Grade]:
        future: Future[Grade] = Future()
        with self._sending:
            number = next(self._numbers)
            self._pending[number] = future
            with suppress(OSError):
                self._connection.send_bytes(msgspec.msgpack.encode(Order(number, job, toolchain)))
        if not self.alive:
            self._abandon()
        return future

    def close(self) -> None:
        self._process.terminate()  # not SIGKILL: without a sandbox, it has some clearing up to do
        self._reader.join()
        self._connection.close()

    def _read(self) -> None:
        decode = msgspec.msgpack.Decoder(tuple[int, Grade]).decode
        with suppress(EOFError, OSError):
            while True:
                number, grade = decode(self._connection.recv_bytes())
                settle(self._pending.pop(number), grade)
        self.alive = False
        self._process.wait()
        self._abandon()

    def _abandon(self) -> None:
        with suppress(KeyError):
            while True:
                future = self._pending.popitem()[1]
                settle(future, Grade(Verdict.HARNESS_ERROR, "the judge's worker ended"))


def finished(value: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(value)
    return future


def settle(future: Future[T], value: T) -> None:
    with suppress(InvalidStateError):  # whoever asked may have cancelled
        future.set_result(value)
