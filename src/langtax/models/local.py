"""`local:`, an open model in a process of its own, on an engine installed at first use."""

import asyncio
import itertools
import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from langtax import limits
from langtax.errors import UnavailableError
from langtax.hashing import digest
from langtax.models import prices
from langtax.models.provider import CallError
from langtax.models.spec import ModelSpec
from langtax.replies import Message, Reply
from langtax.text import sendable
from langtax.toolchains import conda

ENGINE = ["pytorch-cpu=2.13.0", "transformers=5.17"]
TEMPERATURE = 0.2


def install_engine(notify: Callable[[str], None]) -> Path:
    return conda.install(ENGINE, notify).prefix / "bin" / "python"


class Local:
    def __init__(self, spec: ModelSpec, notify: Callable[[str], None]) -> None:
        self._spec = spec
        self._notify = notify
        self._numbers = itertools.count()
        self._requests: asyncio.Queue[bytes] = asyncio.Queue()
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._serving = asyncio.create_task(self._serve())

    async def ask(self, messages: list[Message], max_tokens: int, sample: int) -> Reply:
        number, temperature = next(self._numbers), self._spec.settings.temperature
        chat = [{"role": each.role, "content": sendable(each.text)} for each in messages]
        request = {
            "id": number,
            "messages": chat,
            "max_tokens": max_tokens,
            "temperature": TEMPERATURE if temperature is None else temperature,
            "seed": int(digest(chat, sample)[:15], 16),
        }
        answered = self._waiting[number] = asyncio.get_running_loop().create_future()
        self._requests.put_nowait(json.dumps(request).encode() + b"\n")
        awaited: list[asyncio.Future[Any]] = [answered, self._serving]
        await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
        if not answered.done():
            raise CallError("fatal", f"the local model cannot run: {self._serving.result()}")
        if "too_long" in answered.result():
            raise CallError("too_long", answered.result()["too_long"])
        reply = msgspec.convert(answered.result()["reply"], Reply)
        usd = prices.cost(self._spec, reply.prompt_tokens or 0, reply.completion_tokens or 0)
        return msgspec.structs.replace(reply, usd=usd)

    async def close(self) -> None:
        self._serving.cancel()
        await asyncio.wait([self._serving])

    async def _serve(self) -> str:
        """Returns why the engine ended."""
        try:
            python = await asyncio.to_thread(install_engine, self._notify)
        except UnavailableError as error:
            return str(error)
        self._notify(f"Loading {self._spec.target}; the first use downloads it")
        with tempfile.TemporaryFile() as log:
            process = await asyncio.create_subprocess_exec(
                *(python, "-I", Path(__file__).with_name("engine.py"), self._spec.target),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                # Threads that spin while they wait would take the cores from the judge.
                env={"KMP_BLOCKTIME": "1", "HF_HUB_DISABLE_TELEMETRY": "1", **os.environ},
                limit=limits.REPLY * 8,
                start_new_session=True,
            )
            assert process.stdin and process.stdout
            feeding = asyncio.create_task(self._feed(process.stdin))
            try:
                async for line in process.stdout:
                    answer = json.loads(line)
                    self._waiting.pop(answer["id"]).set_result(answer)
            finally:
                feeding.cancel()
                if process.returncode is None:
                    process.kill()
                await process.wait()
            log.seek(0)
            lines = log.read().decode(errors="replace").strip().split("\n")
        errors = [line for line in lines if line.partition(":")[0].endswith("Error")]
        return (errors or lines)[-1] or f"its process ended with status {process.returncode}"

    async def _feed(self, stdin: asyncio.StreamWriter) -> None:
        while True:
            stdin.write(await self._requests.get())
