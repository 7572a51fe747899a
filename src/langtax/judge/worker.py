"""The process that owns the sandboxes. It holds no key, and ends when its parent does."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec

from langtax.grades import Grade, Verdict
from langtax.judge.cores import Cores, Seat
from langtax.judge.judge import Judge
from langtax.judge.wire import Order, Setup
from langtax.sandbox.base import Sandbox
from langtax.sandbox.bubblewrap import Bubblewrap
from langtax.sandbox.types import Command, Limits, SandboxError, View
from langtax.sandbox.unconfined import Unconfined
from langtax.text import printable

_SLEEPING_JOBS = 32


def _open_sandbox(setup: Setup) -> Sandbox:
    if setup.bubblewrap is None:
        return Unconfined()
    sandbox = Bubblewrap(Path(setup.bubblewrap), setup.secrets)
    command = Command([b"/bin/sh", b"-c", b":"], {})
    with sandbox.folder(1 << 20, View((), host_programs=True)) as folder:
        done = sandbox.run(command, Limits(60, 1 << 30, 16, 1 << 20), folder)
    if done.status:
        raise SandboxError(done.stderr.decode(errors="replace"))
    return sandbox


def serve(connection: Connection) -> None:
    setup = msgspec.msgpack.decode(connection.recv_bytes(), type=Setup)
    try:
        sandbox = _open_sandbox(setup)
    except (OSError, SandboxError) as error:
        connection.send_bytes((str(error) or repr(error)).encode())
        return
    connection.send_bytes(b"")
    cores = Cores(setup.jobs)
    sending = threading.Lock()

    def carry_out(message: bytes) -> None:
        order = msgspec.msgpack.decode(message, type=Order)
        seat = Seat(cores)
        try:
            grade = Judge(order.job, order.toolchain, sandbox, seat).grade()
        except Exception as error:
            said = printable(f"{type(error).__name__}: {error}")
            grade = Grade(Verdict.HARNESS_ERROR, said.partition("\n")[0], diagnostic=said)
        finally:
            seat.leave()
        with sending:
            connection.send_bytes(msgspec.msgpack.encode((order.number, grade)))

    # These threads must outlive their sandboxes, which die with the thread that started them.
    threads = ThreadPoolExecutor(setup.jobs + _SLEEPING_JOBS)
    while True:
        threads.submit(carry_out, connection.recv_bytes())


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError):
        serve(Connection(int(sys.argv[1])))
    os._exit(0)
