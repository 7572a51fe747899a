"""Build a program once, then run it on every case, each in a sandbox of its own."""

import os
import shlex
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from string import Template

import msgspec
from msgspec import Struct

from langtax import limits, places
from langtax.corpus.cases import Case
from langtax.corpus.programs import Files
from langtax.grades import Failure, Grade, Verdict
from langtax.judge import verdicts
from langtax.judge.cores import Seat
from langtax.judge.job import Job
from langtax.judge.server import Server
from langtax.sandbox.base import Folder, Sandbox
from langtax.sandbox.types import Command, Execution, Limits, SandboxError, View
from langtax.toolchains.toolchain import Toolchain

# A program that has passed a limit this often is not run on the remaining cases, which count as
# failed. Each such case can cost the whole time limit.
_OVERRUNS = 2
_BUILD = Limits(limits.BUILD_SECONDS, limits.BUILD_MEMORY, limits.BUILD_PROCESSES, limits.MB)


class _Build(Struct, frozen=True):
    files: Files | None  # None where the build failed
    diagnostic: str = ""
    structured: str = ""


class Judge:
    """The grading of one job."""

    def __init__(self, job: Job, toolchain: Toolchain, sandbox: Sandbox, seat: Seat) -> None:
        self._job = job
        self._sandbox = sandbox
        self._seat = seat
        self._mounts = toolchain.mounts
        self._env = {"LANG": "C.UTF-8", "TZ": "UTC", **toolchain.env}
        words = [
            Template(word).safe_substitute(self._env) for word in shlex.split(job.language.run)
        ]
        self._argv = [os.fsencode(word) for word in words]
        self._view = View(tuple(self._mounts), job.language.host_programs or not toolchain.pinned)
        seconds = job.exam.time_limit_ms / 1000
        self._limits = Limits(seconds, limits.MEMORY, limits.PROCESSES, limits.CASE_OUTPUT)
        self._cpu_seconds = 0.0

    def grade(self) -> Grade:
        self._seat.take()
        build = self._cached_build()
        if build.files is None:
            return self._conclude(Verdict.COMPILE_ERROR, build.diagnostic, build.structured)
        failures: list[Failure] = []
        passed: list[Case] = []
        overruns = 0
        with self._sandbox.folder(limits.BUILD_DISK, self._view) as program:
            program.write(build.files)
            for case in self._job.exam.cases:
                run, complaint = self._run(case, program)
                if run.exceeded == "wall" and not failures and not complaint:
                    run, complaint = self._run(case, program, alone=True)
                self._cpu_seconds += run.cpu_seconds
                if failure := verdicts.failure_of(case, run, complaint, self._mounts):
                    failures.append(failure)
                    overruns += run.exceeded is not None
                    if self._job.stop_early or overruns == _OVERRUNS:
                        break
                else:
                    passed.append(case)
        if not failures:
            return self._conclude(Verdict.PASS, passed=passed)
        if not passed and (checked := self._compile(self._job.language.check)).files is None:
            return self._conclude(Verdict.COMPILE_ERROR, checked.diagnostic)
        first = failures[0]
        smallest = min(failures, key=lambda failure: failure.input_bytes)
        grade = self._conclude(first.verdict, first.stderr, passed=passed)
        crashed = first.verdict is Verdict.RUNTIME_ERROR
        return msgspec.structs.replace(
            grade,
            headline=(crashed and grade.headline) or first.reason,
            failure=first,
            smallest=None if smallest is first else smallest,
        )

    def _conclude(
        self,
        verdict: Verdict,
        diagnostic: str = "",
        structured: str = "",
        passed: Sequence[Case] = (),
    ) -> Grade:
        job = self._job
        return Grade(
            verdict,
            headline=verdicts.headline_of(job.language, diagnostic),
            label=verdicts.label_of(job.language, diagnostic),
            diagnostic=diagnostic,
            structured=structured,
            cases_passed=len(passed),
            hidden_passed=sum(not case.public for case in passed),
            hidden_total=sum(not case.public for case in job.exam.cases),
            program_bytes=sum(map(len, job.files.values())),
            cpu_ms=round(self._cpu_seconds * 1000),
        )

    def _cached_build(self) -> _Build:
        if not self._job.use_cache:
            return self._build()
        cache = places.content_cache("builds")
        key = f"{type(self._sandbox).__name__}/{self._job.build_key}"
        if (stored := cache.get(key)) is not None:
            return msgspec.msgpack.decode(stored, type=_Build)
        build = self._build()
        cache.set(key, msgspec.msgpack.encode(build))
        return build

    def _build(self) -> _Build:
        language = self._job.language
        steps = language.package if self._job.is_package and language.package else language
        return self._compile(steps.build, steps.diagnose)

    def _compile(self, script: str, diagnose: str = "") -> _Build:
        if not script:
            return _Build(self._job.files)
        built, files = self._shell(script)
        if built.exceeded == "wall":
            built, files = self._shell(script, alone=True)
        if not built.status and not built.exceeded:
            return _Build(files)
        if built.status in (126, 127) and not built.exceeded:  # the shell could not start a tool
            raise SandboxError(verdicts.build_diagnostic(built, self._mounts))
        structured = ""
        if diagnose and not built.exceeded:
            structured = verdicts.diagnostic_of(self._shell(diagnose)[0].stdout, self._mounts)
        return _Build(None, verdicts.build_diagnostic(built, self._mounts), structured)

    def _shell(self, script: str, alone: bool = False) -> tuple[Execution, Files]:
        argv = [b"/bin/sh", b"-ec", script.encode()]
        command, view = Command(argv, self._env), View(self._view.mounts, host_programs=True)
        self._seat.take(alone)
        with self._sandbox.folder(limits.BUILD_DISK, view) as folder:
            folder.write(self._job.files)
            done = self._sandbox.run(command, _BUILD, folder, on_sleep=self._seat.leave)
            return done, {} if done.status else _collect(folder.work, self._job.language.keep)

    def _run(self, case: Case, program: Folder, alone: bool = False) -> tuple[Execution, str]:
        fixture = self._job.exam.fixture
        server = fixture and Server(fixture, case.input)
        by_stdin = self._job.language.input == "stdin"
        command = Command(
            argv=self._argv if by_stdin else self._argv + case.arguments,
            env=self._env,
            stdin=case.input if by_stdin else b"",
            service=server.service if server else None,
        )
        self._seat.take(alone)
        with self._sandbox.folder(limits.DISK, self._view) as folder:
            run = self._sandbox.run(command, self._limits, folder, program, self._seat.leave)
        if server and server.fault and not server.complaint:
            raise SandboxError(server.fault)
        return run, server.complaint if server else ""


def _collect(work: Path, patterns: tuple[str, ...]) -> Files:
    """The build's products. A link is not followed: out here it could lead anywhere."""
    files: Files = {}
    for folder, _, names in os.walk(work) if not work.is_symlink() else ():
        for path in (Path(folder, name) for name in names):
            name = path.relative_to(work).as_posix()
            wanted = any(fnmatch(name, pattern) for pattern in patterns)
            if wanted and not path.is_symlink() and path.is_file():
                if sum(map(len, files.values())) + path.stat().st_size > limits.BUILD_DISK:
                    raise SandboxError("the build's products are larger than its folder")
                files[name] = path.read_bytes()
    return files
