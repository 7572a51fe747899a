"""Grade jobs on a Ray cluster. A node needs langtax installed, and nothing of the driver's."""

import logging
import os
import threading
from collections import Counter, deque
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

import msgspec

from langtax.errors import UnavailableError, UserError
from langtax.grades import Grade, Verdict
from langtax.judge.job import Job
from langtax.judge.local import LocalPool, settle
from langtax.text import clip, printable
from langtax.toolchains.memo import Toolchains

_TRIES = 4
# A job that waits on a fixture lends its core, so a node is sent more jobs than it has cores.
_JOBS_FOR_A_CORE = 4
_SECONDS_BETWEEN_CENSUSES = 1
_SECONDS_WITHOUT_A_NODE = 60


class _Node:
    """The actor: one on each node, around the same pool that grades locally."""

    def __init__(self, cores: int, sandbox: bool) -> None:
        self._toolchains = Toolchains(lambda _: None)
        self._pool = LocalPool(self._toolchains.get, lambda _: None, cores, sandbox)

    def grade(self, data: bytes) -> bytes | str:
        """An encoded grade, or why this node cannot give one."""
        job = msgspec.msgpack.decode(data, type=Job)
        try:
            toolchain = self._toolchains.get(job.language)
            if toolchain.digest != job.toolchain:
                raise UnavailableError(f"a node has another build of {toolchain.version}")
            return msgspec.msgpack.encode(self._pool.submit(job).result())
        except UserError as error:
            return str(error)


@dataclass
class _Order:
    job: Job
    future: Future[Grade]
    tries: int = 0


class RayPool:
    def __init__(self, address: str, sandbox: bool) -> None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            import ray
        except ImportError as error:
            raise UserError(
                "--ray needs the ray extra: pip install '.[ray]' in the clone"
            ) from error
        self._owns_connection = not ray.is_initialized()
        try:
            ray.init(
                address, ignore_reinit_error=True, log_to_driver=False, logging_level=logging.ERROR
            )
        except (ConnectionError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
            raise UserError(f"cannot reach Ray at {address}: {error}") from error
        self._ray: Any = ray
        self._sandbox = sandbox
        self._actors: dict[str, tuple[Any, int]] = {}
        self._load: Counter[str] = Counter()
        self._unfit: dict[tuple[str, str], str] = {}  # by node and toolchain
        self._queue: deque[_Order] = deque()
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._take_census()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def submit(self, job: Job) -> Future[Grade]:
        order = _Order(job, Future())
        with self._lock:
            self._queue.append(order)
            self._dispatch()
        return order.future

    def close(self) -> None:
        self._closed.set()
        self._watcher.join()
        for actor, _ in list(self._actors.values()):
            self._ray.kill(actor)
        if self._owns_connection:
            self._ray.shutdown()

    def _watch(self) -> None:
        """Nodes come and go while a run lasts."""
        empty_for = 0
        while not self._closed.wait(_SECONDS_BETWEEN_CENSUSES):
            self._take_census()
            with self._lock:
                empty_for = 0 if self._actors else empty_for + _SECONDS_BETWEEN_CENSUSES
                while self._queue and empty_for > _SECONDS_WITHOUT_A_NODE:
                    _fail(self._queue.popleft(), "the cluster has no node with a CPU")
                self._dispatch()

    def _take_census(self) -> None:
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        for node in self._ray.nodes():
            name, cores = node["NodeID"], int(node["Resources"].get("CPU", 0))
            if node["Alive"] and cores and name not in self._actors:
                room = cores * _JOBS_FOR_A_CORE
                place = NodeAffinitySchedulingStrategy(name, soft=False)
                remote = self._ray.remote(
                    num_cpus=0, max_concurrency=room, scheduling_strategy=place
                )
                actor = remote(_Node).remote(cores, self._sandbox)
                with self._lock:
                    self._actors[name] = actor, room

    def _dispatch(self) -> None:
        while self._queue and self._actors and not self._closed.is_set():
            toolchain = self._queue[0].job.toolchain
            fit = [name for name in self._actors if (name, toolchain) not in self._unfit]
            if not fit:
                _fail(self._queue.popleft(), self._unfit[next(iter(self._actors)), toolchain])
                continue
            name = min(fit, key=lambda name: self._load[name] / self._actors[name][1])
            if self._load[name] >= self._actors[name][1]:
                return
            self._send(name, self._queue.popleft())

    def _send(self, name: str, order: _Order) -> None:
        actor = self._actors[name][0]

        def answered(done: Future[bytes | str]) -> None:
            error = done.exception()
            answer = None if error else done.result()
            with self._lock:
                self._load[name] -= 1
                if isinstance(answer, str):
                    self._unfit[name, order.job.toolchain] = answer
                if error:
                    order.tries += 1
                    if self._actors.get(name, [None])[0] is actor:
                        del self._actors[name]
                if not isinstance(answer, bytes) and order.tries < _TRIES:
                    self._queue.appendleft(order)
                self._dispatch()
            if isinstance(answer, bytes):
                settle(order.future, msgspec.msgpack.decode(answer, type=Grade))
            elif order.tries >= _TRIES:
                _fail(order, f"Ray lost the job {_TRIES} times: {error}")

        self._load[name] += 1
        actor.grade.remote(msgspec.msgpack.encode(order.job)).future().add_done_callback(answered)


def _fail(order: _Order, why: str) -> None:
    settle(order.future, Grade(Verdict.HARNESS_ERROR, clip(printable(" ".join(why.split())), 300)))
