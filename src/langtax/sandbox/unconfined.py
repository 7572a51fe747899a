"""What `--no-sandbox` runs with: the limits on time, memory and output, and no isolation."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from langtax.sandbox import linux
from langtax.sandbox.base import Folder, Launched, Sandbox, listen_on
from langtax.sandbox.types import Command, Limits, SandboxError, View
from langtax.sandbox.watch import Watch


class Unconfined(Sandbox):
    def __init__(self) -> None:
        super().__init__()
        self._ports: dict[int, threading.Lock] = {}
        self._top = tempfile.TemporaryDirectory(prefix="langtax-", ignore_cleanup_errors=True)
        _leave_a_janitor(self._top)

    @contextmanager
    def folder(self, size: int, view: View) -> Iterator[Folder]:
        with tempfile.TemporaryDirectory(prefix="case-", dir=self._top.name) as path:
            os.mkdir(f"{path}/work")
            yield Folder(path)

    @contextmanager
    def _listen(self, port: int | None) -> Iterator[socket.socket | None]:
        if port is None:
            yield None
            return
        # The port is the machine's own here, so cases take turns at it.
        with self._ports.setdefault(port, threading.Lock()), listen_on(port) as listener:
            yield listener

    def _launch(
        self,
        command: Command,
        limits: Limits,
        folder: Folder,
        program: Folder | None,
        streams: tuple[int, int, int],
        cleanup: ExitStack,
    ) -> Launched:
        try:
            with linux.NO_FORK:
                if program:
                    shutil.copytree(program.work, folder.work, dirs_exist_ok=True)
                process = subprocess.Popen(
                    command.argv,
                    stdin=streams[0],
                    stdout=streams[1],
                    stderr=streams[2],
                    cwd=folder.work,
                    env={"HOME": folder.path, "TMPDIR": folder.path, **command.env},
                    start_new_session=True,
                )
        except OSError as error:
            raise SandboxError(str(error)) from error
        ended = os.pidfd_open(process.pid)
        cleanup.callback(os.close, ended)

        def reap(watch: Watch) -> tuple[int, resource.struct_rusage]:
            watch.usage.sample()
            for pid in (-process.pid, *watch.usage.processes):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            _, status, used = os.wait4(process.pid, 0)
            process.returncode = code = os.waitstatus_to_exitcode(status)
            return 128 - code if code < 0 else code, used

        return Launched(process.pid, ended, reap)


def _leave_a_janitor(top: tempfile.TemporaryDirectory[str]) -> None:
    """Go on as a child. The parent stays, to clear up after its end or at a SIGTERM."""
    endings = {signal.SIGTERM, signal.SIGCHLD}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, endings)
    if (child := os.fork()) == 0:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
        linux.die_with_parent()
        linux.adopt_orphans()
        return
    while signal.sigwait(endings) != signal.SIGTERM and not os.waitpid(child, os.WNOHANG)[0]:
        pass
    # Each orphan comes to this process, so killing its children in turn reaches the whole tree.
    children = Path(f"/proc/self/task/{os.getpid()}/children")
    with suppress(OSError):  # there is no child left
        while True:
            for pid in children.read_text().split():
                os.kill(int(pid), signal.SIGKILL)
            os.wait()
    top.cleanup()
    os._exit(0)
