"""Which model, with which settings."""

import os
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from langtax.errors import UserError, suggestion
from langtax.hashing import digest
from langtax.redact import bare_url, redact, remember, remember_url
from langtax.text import sendable

KEY_VARIABLES = {
    "openai": ["OPENAI_API_KEY"],
    "anthropic": ["ANTHROPIC_API_KEY"],
    "google": ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
    "openai-chat": ["OPENAI_API_KEY"],
}
URL_VARIABLES = {
    "openai": "OPENAI_BASE_URL",
    "anthropic": "ANTHROPIC_BASE_URL",
    "google": "GOOGLE_GEMINI_BASE_URL",
    "openai-chat": "OPENAI_BASE_URL",
}
PROVIDERS = [*KEY_VARIABLES, "local", "cmd"]
DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
# Reasoning counts toward the cap. A provider that refuses this one is offered half, and so on.
MAX_TOKENS = 64_000
LOCAL_MAX_TOKENS = 400

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Dollars = Annotated[float, Meta(ge=0)]
Tokens = Annotated[int, Meta(ge=1)]


class Price(Struct, frozen=True, forbid_unknown_fields=True):
    """Dollars for a million tokens."""

    input: Dollars
    output: Dollars
    cached: Dollars | None = None


class ModelSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """A [model.NAME] table of langtax.toml."""

    id: str = ""
    base_url: str | None = None
    api_key_env: str | None = None
    effort: Effort | None = None
    temperature: Annotated[float, Meta(ge=0)] | None = None
    max_tokens: Tokens | None = None
    context: Tokens | None = None
    timeout: Annotated[float, Meta(gt=0)] = 1200
    price: Price | None = None


class ModelSpec(Struct, frozen=True):
    name: str  # what results are filed under
    provider: str
    target: str
    settings: ModelSettings

    @classmethod
    def parse(cls, name: str, settings: ModelSettings) -> "ModelSpec":
        provider, _, target = (settings.id or name).partition(":")
        if not target.strip():
            example = f"openai:{provider}" if provider not in PROVIDERS else f"{provider}:NAME"
            raise UserError(f"the model {name!r} is not PROVIDER:NAME; write, say, {example}")
        if provider not in PROVIDERS:
            raise UserError(f"unknown provider {provider!r}; {suggestion(provider, PROVIDERS)}")
        if provider in URL_VARIABLES:
            url = settings.base_url or os.environ.get(URL_VARIABLES[provider]) or None
            if url and not url.startswith(("http://", "https://")):
                raise UserError(f"the base URL of {name} must start with http:// or https://")
        else:
            url = None
        spec = cls(name, provider, target, structs.replace(settings, base_url=url))
        remember(spec.api_key or "")
        try:
            remember_url(url or "", target)
        except ValueError as error:
            raise UserError(f"the base URL of {name} is malformed") from error
        return structs.replace(spec, name=sendable(redact(name)))

    @property
    def is_hosted(self) -> bool:
        return self.provider in KEY_VARIABLES

    @property
    def max_tokens(self) -> int:
        return self.settings.max_tokens or (LOCAL_MAX_TOKENS if self.is_default else MAX_TOKENS)

    @property
    def is_default(self) -> bool:
        return f"{self.provider}:{self.target}" == DEFAULT_MODEL

    @property
    def key_variables(self) -> list[str]:
        named = self.settings.api_key_env
        return [named] if named else KEY_VARIABLES.get(self.provider, [])

    @property
    def api_key(self) -> str | None:
        keys = (os.environ.get(variable, "").strip() for variable in self.key_variables)
        return next(filter(None, keys), None)

    @property
    def variant(self) -> str:
        """The settings that change a model's answers, where they are not the defaults."""
        names = ("effort", "temperature", "max_tokens")
        values = ((name, getattr(self.settings, name)) for name in names)
        return " ".join(f"{name}={value}" for name, value in values if value is not None)

    @property
    def endpoint(self) -> str:
        return bare_url(self.settings.base_url or "").rstrip("/")

    @property
    def digest(self) -> str:
        return digest(self.provider, sendable(redact(self.target)), self.endpoint, self.variant)
