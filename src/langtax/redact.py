"""Keep keys out of everything that is stored or printed."""

import os
import re
from urllib.parse import parse_qsl, quote, unquote, urlsplit

MASK = "[redacted]"
_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
# Shorter values are placeholders, such as `none`, and masking them would damage programs.
_SHORTEST = 8

_secrets = {
    value.strip()
    for name, value in os.environ.items()
    if _SECRET_NAME.search(name) and len(value.strip()) >= 12 and not value.startswith("/")
}


def remember(secret: str) -> None:
    if len(secret) >= _SHORTEST:
        _secrets.update({secret, quote(secret, safe=""), unquote(secret)})


def remember_url(url: str, model: str) -> None:
    """Note whatever in a URL may be a credential. A path may also hold the model's name."""
    parts = urlsplit(url)
    remember(parts.password or parts.username or "")
    for name, value in parse_qsl(parts.query):
        if "version" not in name:
            remember(value)
    for segment in parts.path.split("/"):
        if len(segment) >= 20 and re.search(r"\d", segment) and segment not in model:
            remember(segment)  # some gateways put a token here


def bare_url(url: str) -> str:
    parts = urlsplit(url)
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="")
    return redact(bare.geturl())


def redact(text: str) -> str:
    for secret in sorted(_secrets, key=len, reverse=True):
        text = text.replace(secret, MASK)
    return text


def redact_error(text: str) -> str:
    """An error may also quote a URL's credentials, or part of a key."""
    text = re.sub(r"(?<=://)[^/\s@]+@", f"{MASK}@", redact(text))
    text = re.sub(r"(?i)\b(key|token|secret|password)=[^&\s'\"]+", rf"\1={MASK}", text)
    return re.sub(r"\b(sk-|AIza)[\w*.-]{8,}|(?<=Basic )[\w+/=]{8,}|(?<=Bearer )\S{8,}", MASK, text)
