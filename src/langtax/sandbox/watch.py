"""Collect a running command's output, serve its connections and hold it to its limits."""

import os
import select
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from langtax.sandbox.types import Exceeded, Limits, Service
from langtax.sandbox.usage import Usage

TICK = 0.04
_TICKS_TO_FALL_ASLEEP = 2
# Lets a busy program reach its CPU limit first, which needs no second run to be believed.
_WALL_GRACE = 0.5
# However starved a program is, it does not keep a worker for ever.
_WALL_CEILING = 20
_CONNECTIONS_AT_ONCE = 64


class Watch:
    def __init__(self, pid: int, limits: Limits, on_sleep: Callable[[], None]) -> None:
        self.usage = Usage(pid)
        self.output: dict[int, bytearray] = {}
        self._limits = limits
        self._on_sleep = on_sleep
        self._started = time.monotonic()
        self._idle_ticks = 0
        self._connections: list[tuple[socket.socket, threading.Thread]] = []

    def until_end(
        self, ended: int, pipes: list[int], server: tuple[socket.socket, Service] | None
    ) -> Exceeded | None:
        """Return when `ended` becomes readable, or as soon as a limit is passed."""
        self.output = {pipe: bytearray() for pipe in pipes}
        poller = select.poll()
        for descriptor in (ended, *pipes, *([server[0].fileno()] if server else [])):
            poller.register(descriptor, select.POLLIN)
        next_sample = self._started + 2 * TICK  # most commands end before that
        while True:
            for descriptor, _ in poller.poll(max(0.0, next_sample - time.monotonic()) * 1000):
                if descriptor == ended:
                    return "wall" if self._elapsed() > self._limits.seconds else None
                if descriptor in self.output:
                    if not self._read(descriptor):
                        poller.unregister(descriptor)
                    if self.flooded:
                        return "output"
                elif server:
                    self._accept(*server)
            if time.monotonic() >= next_sample:
                if exceeded := self._sample():
                    return exceeded
                if server and server[1].has_seen_enough():
                    return None
                next_sample = time.monotonic() + TICK

    def finish(self) -> None:
        """Once the processes are gone: take the rest of the output, and end the connections."""
        for pipe in self.output:
            os.set_blocking(pipe, False)
            with suppress(BlockingIOError):
                while not self.flooded and self._read(pipe):
                    pass
        for connection, thread in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            thread.join()

    @property
    def flooded(self) -> bool:
        return sum(map(len, self.output.values())) > self._limits.output

    def _read(self, pipe: int) -> bool:
        data = os.read(pipe, 65536)
        self.output[pipe] += data
        return bool(data)

    def _elapsed(self) -> float:
        """Wall time, less what the machine's other work took from the command."""
        return time.monotonic() - self._started - self.usage.starved_seconds

    def _sample(self) -> Exceeded | None:
        usage, limits = self.usage, self._limits
        usage.sample()
        self._idle_ticks = 0 if usage.active else self._idle_ticks + 1
        if self._idle_ticks == _TICKS_TO_FALL_ASLEEP:
            self._on_sleep()
        if usage.resident > limits.memory and usage.proportional() > limits.memory:
            return "memory"
        if usage.threads > limits.processes:
            return "processes"
        if usage.cpu_seconds > limits.seconds:
            return "cpu"
        overdue = time.monotonic() - self._started > limits.seconds * _WALL_CEILING
        return "wall" if overdue or self._elapsed() > limits.seconds + _WALL_GRACE else None

    def _accept(self, listener: socket.socket, service: Service) -> None:
        try:
            connection, _ = listener.accept()
        except (BlockingIOError, ConnectionError):
            return
        self._connections = [pair for pair in self._connections if pair[1].is_alive()]
        if len(self._connections) >= _CONNECTIONS_AT_ONCE:
            connection.close()
            return

        def handle() -> None:
            with connection, suppress(OSError):
                service.handle(connection)

        thread = threading.Thread(target=handle, daemon=True)
        thread.start()
        self._connections.append((connection, thread))
