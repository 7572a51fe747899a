"""Turn a task's cases.py into the exam that a program must pass."""

import os
import random
import subprocess
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from types import ModuleType
from typing import Literal

import msgspec
from msgspec import Struct

from langtax import limits, places
from langtax.errors import UserError
from langtax.hashing import digest

InputShape = Literal["none", "lines", "words", "raw"]


class Case(Struct, frozen=True):
    name: str
    public: bool
    input: bytes
    arguments: list[bytes]
    expected: bytes


class Fixture(Struct, frozen=True):
    port: int
    source: str  # a cases.py that defines `serve`


class Exam(Struct, frozen=True):
    """Everything about a task that decides a verdict."""

    cases: list[Case]
    time_limit_ms: int
    fixture: Fixture | None
    package: bool
    private: bool
    digest: str

    @classmethod
    def of(
        cls,
        cases: Iterable[Case],
        time_limit_ms: int,
        fixture: Fixture | None,
        package: bool,
        private: bool = False,
    ) -> "Exam":
        ordered = sorted(cases, key=lambda case: (0, 0) if case.public else (1, len(case.input)))
        key = digest(ordered, time_limit_ms, fixture, package, private)
        return cls(ordered, time_limit_ms, fixture, package, private, key)

    def public_part(self) -> "Exam":
        public = [case for case in self.cases if case.public]
        return Exam.of(public, self.time_limit_ms, self.fixture, self.package)


class Drawn(Struct, frozen=True):
    """What one execution of a cases.py gives."""

    cases: list[Case]
    port: int | None
    disagreements: list[str]  # examples whose stated output is not the oracle's


class CaseSource(Struct, frozen=True):
    slug: str
    path: str
    text: str
    shape: InputShape

    def draw(self, seed: str | None) -> Drawn:
        """The cases for a seed. Oracles can be slow, so the result is kept by content."""
        key = digest(self.slug, self.text, self.shape, seed, sys.version_info[:2])
        cache = places.content_cache("cases")
        if (stored := cache.get(key)) is not None:
            return msgspec.msgpack.decode(stored, type=Drawn)
        drawn = self.draw_afresh(seed)
        cache.set(key, msgspec.msgpack.encode(drawn))
        return drawn

    def draw_elsewhere(self, seed: str | None) -> Drawn:
        """Draw in another interpreter, where sets have another order."""
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=msgspec.msgpack.encode((self, seed)),
            capture_output=True,
            env=os.environ | {"PYTHONHASHSEED": "random"},
        )
        if done.returncode:
            raise UserError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
        return msgspec.msgpack.decode(done.stdout, type=Drawn)

    def draw_afresh(self, seed: str | None) -> Drawn:
        with _blaming(self.path):
            module = execute(self.text, self.path)
            for name in ("EXAMPLES", "oracle"):
                if not hasattr(module, name):
                    raise UserError(f"{self.path} does not define {name}; add it")
            examples = [(_as_bytes(given), _as_bytes(stated)) for given, stated in module.EXAMPLES]
            hidden: dict[bytes, str] = {}
            for name, value in getattr(module, "EDGES", {}).items():
                hidden.setdefault(_as_bytes(value), str(name))
            if hasattr(module, "generate"):
                rng = random.Random(f"{self.slug}/{seed or ''}")
                for number, value in enumerate(module.generate(rng), 1):
                    hidden.setdefault(_as_bytes(value), f"generated {number}")
            inputs = [(f"example {n}", True, given) for n, (given, _) in enumerate(examples, 1)]
            inputs += [(name, False, given) for given, name in hidden.items()]
            cases = [self._case(*each, module) for each in inputs]
            disagreements = [
                f"{case.name} states {stated!r}, but the oracle gives {case.expected!r}"
                for case, (_, stated) in zip(cases, examples, strict=False)
                if stated != case.expected
            ]
            port = int(module.PORT) if hasattr(module, "serve") else None
        if not examples:
            raise UserError(f"{self.path}: EXAMPLES is empty; add an (input, output) pair")
        return Drawn(cases, port, disagreements)

    def _case(self, name: str, public: bool, given: bytes, module: ModuleType) -> Case:
        case = Case(name, public, given, arguments(given, self.shape), b"")
        check_case(self.path, case)
        case = msgspec.structs.replace(case, expected=_as_bytes(module.oracle(given)))
        check_case(self.path, case)
        return case


def execute(source: str, path: str) -> ModuleType:
    module = ModuleType(f"langtax_cases_{digest(source)}")
    sys.modules[module.__name__] = module  # dataclasses look their module up
    exec(compile(source, path, "exec"), module.__dict__)
    return module


def arguments(given: bytes, shape: InputShape) -> list[bytes]:
    match shape:
        case "none":
            return []
        case "raw":
            return [given]
        case "words":
            return [word for word in given.replace(b"\n", b" ").split(b" ") if word]
        case "lines":
            return given.removesuffix(b"\n").split(b"\n") if given else []


def check_case(origin: object, case: Case) -> None:
    where = f"{origin}: case {case.name!r}"
    if any(b"\0" in data for data in (case.input, *case.arguments)):
        raise UserError(f"{where} holds a NUL byte, which arguments cannot carry; remove it")
    limits.require(f"{where}: the input", len(case.input), limits.CASE_INPUT)
    limits.require(f"{where}: the output", len(case.expected), limits.CASE_OUTPUT)
    longest = max(map(len, case.arguments), default=0)
    limits.require(f"{where}: an argument", longest, limits.ARGUMENT)
    limits.require(where, len(case.arguments), limits.ARGUMENTS, "arguments")


def _as_bytes(value: object) -> bytes:
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    raise TypeError(f"inputs and outputs are str or bytes, not {type(value).__name__}")


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # stdout is for data, whatever a cases.py prints
            yield
    except UserError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        where = f"{path}:{lines[-1]}" if lines else path
        raise UserError(f"{where}: {type(error).__name__}: {error}") from error


if __name__ == "__main__":
    asked = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[CaseSource, str | None])
    sys.stdout.buffer.write(msgspec.msgpack.encode(asked[0].draw_afresh(asked[1])))
