"""The sandbox proper: one bubblewrap for every command."""

import os
import re
import resource
import signal
import socket
import subprocess
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from langtax.sandbox import linux
from langtax.sandbox.base import Folder, Launched, Sandbox, limit_open_files, listen_on, pipe
from langtax.sandbox.stage import NOBODY, Stage
from langtax.sandbox.types import Command, Limits, SandboxError, View
from langtax.sandbox.watch import Watch

_FILES_IN_A_FOLDER = 4096
# The network namespace is the launching thread's, which holds nothing but the command's service.
_FLAGS = (
    "--unshare-all --share-net --unshare-user --disable-userns --cap-drop ALL --die-with-parent"
    f" --new-session --clearenv --hostname sandbox --uid {NOBODY} --gid {NOBODY}"
).split()


class Bubblewrap(Sandbox):
    def __init__(self, executable: Path, secrets: Iterable[str]) -> None:
        super().__init__()
        os.stat(f"/proc/self/task/{os.getpid()}/children")  # the limits depend on this listing
        self._stage = Stage(secrets)
        installation = self._stage.exposed(str(executable.parent.parent))
        self._executable = f"{installation}/{executable.parent.name}/{executable.name}"
        self._thread = threading.local()
        linux.deny_system_calls()

    @contextmanager
    def folder(self, size: int, view: View) -> Iterator[Folder]:
        self._thread.scene = self._stage.enter(view)
        path = self._stage.new_folder()
        linux.mount_tmpfs(path, f"mode=755,size={size},nr_inodes={_FILES_IN_A_FOLDER}")
        try:
            os.mkdir(f"{path}/work")
            yield Folder(path)
        finally:
            linux.unmount(path)
            os.rmdir(path)

    @contextmanager
    def _listen(self, port: int | None) -> Iterator[socket.socket | None]:
        # A namespace whose loopback is down keeps no state, so a thread uses one for all its runs.
        if not hasattr(self._thread, "offline"):
            linux.unshare(linux.CLONE_NEWNET)
            self._thread.offline = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        if port is None:
            yield None
            return
        linux.unshare(linux.CLONE_NEWNET)
        try:
            linux.raise_loopback()
            with listen_on(port) as listener:
                yield listener
        finally:
            linux.enter_namespace(self._thread.offline)

    def _arguments(self, command: Command, folder: Folder, program: Folder | None) -> list[str]:
        scene = self._thread.scene
        arguments = [*_FLAGS, "--dev-bind", scene.root, "/", "--proc", "/proc"]
        arguments += ["--bind", folder.path, "/tmp", "--chdir", "/tmp/work"]
        for path, source in scene.late_mounts.items():
            arguments += ["--ro-bind", source, path]
        if program:
            arguments += ["--ro-bind", f"{program.path}/work", "/program"]
            for name in os.listdir(f"{program.path}/work"):
                os.symlink(f"/program/{name}", f"{folder.path}/work/{name}")
        for name, value in {"HOME": "/tmp", **command.env}.items():
            arguments += ["--setenv", name, value]
        return arguments

    def _launch(
        self,
        command: Command,
        limits: Limits,
        folder: Folder,
        program: Folder | None,
        streams: tuple[int, int, int],
        cleanup: ExitStack,
    ) -> Launched:
        arguments = [self._executable, *self._arguments(command, folder, program)]
        with ExitStack() as gate_keeper:
            with ExitStack() as child_ends:
                reports, reports_end = pipe(cleanup, child_ends)
                gate, _ = pipe(child_ends, gate_keeper)
                arguments += ["--json-status-fd", str(reports_end), "--block-fd", str(gate), "--"]
                with linux.NO_FORK:
                    process = subprocess.Popen(
                        [*arguments, *command.argv],
                        stdin=streams[0],
                        stdout=streams[1],
                        stderr=streams[2],
                        pass_fds=(reports_end, gate),
                        env={},
                    )
            started = re.search(rb'"child-pid": (\d+)', _read_line(reports))
            if not started:
                process.wait()
                with open(f"/proc/self/fd/{streams[2]}", "rb", buffering=0) as stderr:
                    os.set_blocking(stderr.fileno(), False)
                    raise SandboxError((stderr.read(4096) or b"").decode(errors="replace").strip())
            # The sandbox's first process waits at the gate. A process limit set on it only now
            # counts this sandbox alone; set before, it would count every sandbox together.
            init = int(started[1])
            with suppress(ProcessLookupError):
                resource.prlimit(init, resource.RLIMIT_NPROC, (limits.processes, limits.processes))
                limit_open_files(init)
        ended = os.pidfd_open(process.pid)
        cleanup.callback(os.close, ended)

        def reap(watch: Watch) -> tuple[int, resource.struct_rusage]:
            cut_short = process.poll() is None
            if cut_short:
                with suppress(ProcessLookupError):
                    os.kill(init, signal.SIGKILL)
            status = process.wait()
            # Normally bubblewrap leaves first and we inherit its init, which has the tree's totals.
            # Its end means that the kernel has ended every process of the sandbox.
            try:
                used = os.wait4(init, 0)[2]
            except ChildProcessError:
                used = resource.struct_rusage((0,) * 16)
            if not cut_short and b"exit-code" not in os.read(reports, 4096):
                watch.finish()
                said = b"".join(watch.output.values()).decode(errors="replace").strip()
                raise SandboxError(said or f"bubblewrap ended with status {status}")
            return status, used

        return Launched(init, ended, reap)


def _read_line(descriptor: int) -> bytes:
    line = b""
    while not line.endswith(b"\n") and (piece := os.read(descriptor, 4096)):
        line += piece
    return line
