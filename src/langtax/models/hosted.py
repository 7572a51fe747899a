"""Models behind an HTTP API, through pydantic-ai. Importing this takes seconds."""

import json
import re
import time
import warnings
from collections.abc import AsyncIterator
from contextvars import ContextVar
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
from pydantic_ai import exceptions as errors
from pydantic_ai import messages as parts
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model

from langtax import limits
from langtax.models import prices
from langtax.models.provider import CallError, Trouble, oversized_reply
from langtax.models.spec import ModelSpec
from langtax.replies import Message, Reply
from langtax.text import sendable

# JSON can spend six bytes on one, and a reply's reasoning comes in the same body.
_BODY_BYTES = 8 * limits.REPLY
_SETTING = re.compile(
    "temperature|max_?(completion_|output_?)?tokens|effort|thinking|reasoning", re.I
)
_ABOUT_THE_CAP = re.compile(
    r"max_?(completion_|output_?|new_)?tokens|in the (completion|output)", re.I
)
_NO_CREDIT = re.compile(
    "insufficient_quota|credit balance|insufficient (credit|balance|funds)", re.I
)
_BAD_KEY = re.compile("API key (not valid|expired)|API_KEY_INVALID")  # Google sends these as 400

_applied: ContextVar[dict[str, str]] = ContextVar("applied")


class Hosted:
    def __init__(self, spec: ModelSpec) -> None:
        warnings.filterwarnings("ignore", module="pydantic.*|google.*|anthropic.*|genai_prices.*")
        self._spec = spec
        url = urlsplit(spec.settings.base_url or "")
        self._query = dict(parse_qsl(url.query))
        self._client = httpx2.AsyncClient(
            timeout=httpx2.Timeout(spec.settings.timeout, connect=15),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
            event_hooks={"request": [self._sending], "response": [_bound]},
        )
        self._model = _open(spec, url._replace(query="").geturl() or None, self._client)

    async def ask(self, messages: list[Message], max_tokens: int, sample: int) -> Reply:
        given = self._spec.settings
        settings: Any = {"max_tokens": max_tokens, "max_retries": 0, "timeout": given.timeout}
        if given.temperature is not None:
            settings["temperature"] = given.temperature
        if given.effort is not None:
            settings["thinking"] = given.effort != "none" and given.effort
            settings["openai_reasoning_effort"] = given.effort  # also for names it does not know
        if self._spec.provider == "anthropic":
            settings["anthropic_cache_instructions"] = True
        applied: dict[str, str] = {}
        _applied.set(applied)
        started = time.monotonic()
        try:
            response = await model_request(self._model, _history(messages), model_settings=settings)
        except Exception as error:
            raise _classify(error) from None
        api_ms = round((time.monotonic() - started) * 1000)
        return self._reply(response, api_ms, applied)

    async def close(self) -> None:
        await self._client.aclose()

    async def _sending(self, request: httpx2.Request) -> None:
        """The library may drop or change a setting, so what counts is what goes on the wire."""
        if self._query:
            request.url = request.url.copy_merge_params(self._query)
        body = json.loads(request.content)
        sent = body | body.get("generationConfig", {}) | body.get("output_config", {})
        _applied.get().update({key: json.dumps(sent[key]) for key in sent if _SETTING.match(key)})

    def _reply(self, response: parts.ModelResponse, api_ms: int, applied: dict[str, str]) -> Reply:
        details = response.provider_details or {}
        text = "".join(part.content for part in response.parts if isinstance(part, parts.TextPart))
        reason = response.finish_reason
        # The library reads a missing finish reason as `stop`.
        unended = self._spec.provider != "openai" and not details.get("finish_reason")
        if reason in (None, "error") or (reason == "stop" and unended):
            said = details.get("finish_reason") or "no finish reason"
            raise CallError("passing", f"the reply was cut short ({said})")
        used = response.usage
        counts = used.input_tokens, used.output_tokens, used.cache_read_tokens
        known = any(counts)
        return Reply(
            text=text or str(details.get("refusal") or ""),
            finish="length"
            if reason == "length"
            else "refusal"
            if reason == "content_filter"
            else "stop",
            reasoning=response.thinking or "",
            prompt_tokens=used.input_tokens if known else None,
            completion_tokens=used.output_tokens if known else None,
            cached_tokens=used.cache_read_tokens if known else None,
            reasoning_tokens=used.output_reasoning_tokens if known else None,
            usd=prices.cost(self._spec, *counts, used.cache_write_tokens) if known else None,
            api_ms=api_ms,
            provenance={"model": response.model_name or self._spec.target, **applied},
        )


def _open(spec: ModelSpec, url: str | None, client: httpx2.AsyncClient) -> Model[Any]:
    access: Any = {"api_key": spec.api_key or "none", "base_url": url, "http_client": client}
    if spec.provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        access["base_url"] = url and url.rstrip("/").removesuffix("/v1")  # the SDK adds it
        return AnthropicModel(spec.target, provider=AnthropicProvider(**access))
    if spec.provider == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        access["base_url"] = url and url.rstrip("/").removesuffix("/v1beta")
        return GoogleModel(spec.target, provider=GoogleProvider(**access))
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    if spec.provider == "openai":
        return OpenAIResponsesModel(spec.target, provider=OpenAIProvider(**access))
    # The library would take a <think> inside a program for reasoning; extraction knows better.
    profile: Any = {"thinking_tags": ("\0<think>", "\0</think>")}
    return OpenAIChatModel(spec.target, provider=OpenAIProvider(**access), profile=profile)


def _history(messages: list[Message]) -> list[parts.ModelMessage]:
    history: list[parts.ModelMessage] = []
    system = None
    for message in messages:
        text = sendable(message.text)
        if message.role == "system":
            system = text
        elif message.role == "user":
            history.append(parts.ModelRequest([parts.UserPromptPart(text)], instructions=system))
        else:  # providers refuse an empty message
            history.append(
                parts.ModelResponse([parts.TextPart(text if text.strip() else "(empty)")])
            )
    return history


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > _BODY_BYTES:
                raise oversized_reply()
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _bound(response: httpx2.Response) -> None:
    if isinstance(response.stream, httpx2.AsyncByteStream):
        response.stream = _Bounded(response.stream)


def _classify(error: Exception) -> CallError:
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, CallError):
            return cause
        cause = cause.__cause__
    status: int = getattr(error, "status_code", 0)
    body = getattr(error, "body", None)
    said = f"HTTP {status}: {body}" if status else f"{type(error).__name__}: {error}"
    trouble: Trouble
    if (
        isinstance(error, errors.ModelQuotaExceededError)
        or status == 402
        or _NO_CREDIT.search(said)
    ):
        trouble, said = "fatal", f"the account has no credit or quota left ({said})"
    elif (
        isinstance(error, errors.ModelAuthenticationError)
        or status in (401, 403)
        or _BAD_KEY.search(said)
    ):
        trouble, said = "fatal", f"the provider rejected the API key ({said})"
    elif isinstance(error, errors.ModelNotFoundError) or status == 404:
        trouble, said = "fatal", f"unknown model; check its name and the base URL ({said})"
    elif isinstance(error, errors.UserError):
        trouble = "fatal"
    elif status == 429:
        trouble = "busy"
    elif not 400 <= status < 500 or status in (408, 409):
        trouble = "passing"
    elif _ABOUT_THE_CAP.search(said):
        trouble = "cap"
    elif isinstance(error, errors.ModelContextWindowExceededError) or status == 413:
        trouble = "too_long"
    else:
        trouble = "failed"
    return CallError(trouble, said, getattr(error, "retry_after", None))
