"""The life of one command, whichever way it is confined."""

import fcntl
import os
import resource
import signal
import socket
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from msgspec import Struct

from langtax.sandbox import linux
from langtax.sandbox.types import Command, Exceeded, Execution, Limits, View
from langtax.sandbox.watch import Watch

_STACK = 8 << 20
_OPEN_FILES = 1024


class Folder(Struct, frozen=True):
    """Scratch space for a command, which starts in its `work`."""

    path: str

    @property
    def work(self) -> Path:
        return Path(self.path, "work")

    def write(self, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            path = self.work / name
            if "/" in name:
                path.parent.mkdir(parents=True, exist_ok=True)
            with linux.NO_FORK, open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o755), "wb") as file:
                file.write(data)


class Launched(Struct, frozen=True):
    pid: int  # the root of the tree
    ended: int  # a descriptor that becomes readable when the command ends
    # Kills what is left; gives the exit status and the tree's resource use.
    reap: Callable[[Watch], tuple[int, resource.struct_rusage]]


class Sandbox(ABC):
    """One instance takes over its process, and is used from many threads."""

    def __init__(self) -> None:
        os.umask(0o022)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # its owner may have been ignoring it
        linux.adopt_orphans()
        linux.schedule_as_batch()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        if most == resource.RLIM_INFINITY or most >= _STACK:
            resource.setrlimit(resource.RLIMIT_STACK, (_STACK, most))

    @abstractmethod
    def folder(self, size: int, view: View) -> AbstractContextManager[Folder]:
        """An empty folder that holds at most `size` bytes, gone when the block ends.

        Commands that this thread runs in it see `view`. Folders open together have one view.
        """

    @abstractmethod
    def _listen(self, port: int | None) -> AbstractContextManager[socket.socket | None]:
        """Set up the network that the next launch from this thread gets."""

    @abstractmethod
    def _launch(
        self,
        command: Command,
        limits: Limits,
        folder: Folder,
        program: Folder | None,
        streams: tuple[int, int, int],
        cleanup: ExitStack,
    ) -> Launched: ...

    def run(
        self,
        command: Command,
        limits: Limits,
        folder: Folder,
        program: Folder | None = None,
        on_sleep: Callable[[], None] = lambda: None,
    ) -> Execution:
        """Run in `folder`, where the files of `program` also appear, read-only."""
        with ExitStack() as cleanup:
            service = command.service
            listener = cleanup.enter_context(self._listen(service.port if service else None))
            with ExitStack() as child_ends:
                stdin = _filled_pipe(command.stdin, child_ends)
                stdout, stdout_end = pipe(cleanup, child_ends)
                stderr, stderr_end = pipe(cleanup, child_ends)
                streams = stdin, stdout_end, stderr_end
                launched = self._launch(command, limits, folder, program, streams, cleanup)
            watch = Watch(launched.pid, limits, on_sleep)
            try:
                server = (listener, service) if listener and service else None
                exceeded = watch.until_end(launched.ended, [stdout, stderr], server)
            finally:
                try:
                    status, used = launched.reap(watch)
                finally:
                    watch.finish()
        cpu_seconds = max(used.ru_utime + used.ru_stime, watch.usage.cpu_seconds)
        # Samples can miss what a short program did, but the kernel's totals do not.
        late: dict[Exceeded, bool] = {
            "memory": used.ru_maxrss * 1024 > limits.memory,
            "output": watch.flooded,
            "cpu": cpu_seconds > limits.seconds,
        }
        if exceeded in (None, "wall"):
            exceeded = next((kind for kind, passed in late.items() if passed), exceeded)
        output = watch.output
        return Execution(
            status, bytes(output[stdout]), bytes(output[stderr]), cpu_seconds, exceeded
        )


def pipe(reader_owner: ExitStack, writer_owner: ExitStack) -> tuple[int, int]:
    reader, writer = os.pipe()
    reader_owner.callback(os.close, reader)
    writer_owner.callback(os.close, writer)
    return reader, writer


def listen_on(port: int) -> socket.socket:
    listener = socket.create_server(("127.0.0.1", port))
    listener.setblocking(False)
    return listener


def limit_open_files(pid: int) -> None:
    most = min(_OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (most, most))


def _filled_pipe(data: bytes, owner: ExitStack) -> int:
    """All the input is there from the start, so no program's reads depend on timing."""
    with ExitStack() as writing:
        reader, writer = pipe(owner, writing)
        if len(data) > 4096:
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, len(data))
        os.write(writer, data)
    return reader
