"""`cmd:`, a shell command that reads the prompt on stdin and prints the reply."""

import asyncio
import os
import signal
import tempfile
import time
from contextlib import suppress

from langtax import limits
from langtax.models.provider import CallError, oversized_reply
from langtax.models.spec import ModelSpec
from langtax.replies import Message, Reply, transcript


class Command:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec

    async def ask(self, messages: list[Message], max_tokens: int, sample: int) -> Reply:
        started = time.monotonic()
        with tempfile.TemporaryFile() as prompt, tempfile.TemporaryFile() as stderr:
            prompt.write(transcript(messages).encode(errors="backslashreplace"))
            prompt.seek(0)
            process = await asyncio.create_subprocess_shell(
                self._spec.target,
                stdin=prompt,
                stdout=asyncio.subprocess.PIPE,
                stderr=stderr,
                env=os.environ | {"LANGTAX_SAMPLE": str(sample)},
                start_new_session=True,
            )
            try:
                async with asyncio.timeout(self._spec.settings.timeout):
                    output = await _read(process)
            except BaseException as error:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                await process.communicate()
                if isinstance(error, TimeoutError):
                    raise CallError("failed", "the command timed out") from None
                raise
            if status := process.returncode:
                stderr.seek(max(0, stderr.tell() - 2000))
                last = stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
                said = f"the command exited with status {status}: {last}"
                raise CallError("fatal" if status in (126, 127) else "failed", said)
        api_ms = round((time.monotonic() - started) * 1000)
        return Reply(output.decode("utf-8-sig", errors="replace"), api_ms=api_ms)

    async def close(self) -> None:
        pass


async def _read(process: asyncio.subprocess.Process) -> bytes:
    assert process.stdout
    try:
        await process.stdout.readexactly(limits.REPLY + 1)
    except asyncio.IncompleteReadError as ended:
        await process.wait()
        return ended.partial
    raise oversized_reply()
