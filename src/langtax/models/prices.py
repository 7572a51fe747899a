"""What a call costs. An unknown price is None."""

from typing import Any

from langtax.models.spec import ModelSpec
from langtax.replies import Message
from langtax.text import to_bytes

_TOKENS_AROUND_A_MESSAGE = 16


def cost(
    spec: ModelSpec, prompt: int, completion: int, cached: int = 0, cache_written: int = 0
) -> float | None:
    """`prompt` includes the tokens read from and written to the provider's cache."""
    if price := spec.settings.price:
        cached_price = price.input if price.cached is None else price.cached
        fresh = (prompt - cached) * price.input
        return (fresh + cached * cached_price + completion * price.output) / 1e6
    if spec.provider == "local":
        return 0.0
    if spec.provider == "cmd":
        return None
    counts = {"cache_read_tokens": cached, "cache_write_tokens": cache_written}
    counts |= {"input_tokens": prompt, "output_tokens": completion}
    at_endpoint = None
    if spec.provider == "openai-chat" and spec.endpoint:
        at_endpoint = _look_up(spec.target, counts, provider_api_url=spec.endpoint)
    if at_endpoint is not None:
        return at_endpoint
    return _look_up(spec.target, counts, provider_id=spec.provider.removesuffix("-chat"))


def list_price(model: str, prompt: int | None, completion: int | None) -> float | None:
    """For an imported attempt, of which only the model's name and the tokens are known."""
    if prompt is None or completion is None:
        return None
    return _look_up(model, {"input_tokens": prompt, "output_tokens": completion})


def _look_up(model: str, counts: dict[str, int], **seller: Any) -> float | None:
    import genai_prices

    try:
        return float(
            genai_prices.calc_price(genai_prices.Usage(**counts), model, **seller).total_price
        )
    except (LookupError, ValueError):
        return None


def worst_cost(spec: ModelSpec, messages: list[Message], max_tokens: int) -> float | None:
    """No tokenizer makes more tokens than bytes, and a cache write is the dearest kind of input."""
    prompt = sum(len(to_bytes(each.text)) + _TOKENS_AROUND_A_MESSAGE for each in messages)
    written = prompt if spec.provider == "anthropic" else 0
    return cost(spec, prompt, max_tokens, cache_written=written)


def likely_tokens(messages: list[Message]) -> int:
    return sum(len(each.text) for each in messages) * 2 // 7
