"""Untrusted text and bytes, made safe to store and to show."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def to_bytes(text: str) -> bytes:
    """Encode without loss: a JSON reply can hold a lone surrogate, which UTF-8 cannot."""
    return text.encode("utf-8", "surrogatepass")


def from_bytes(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def sendable(text: str) -> str:
    """For whatever takes only valid UTF-8: a lone surrogate is spelt out."""
    return text.encode(errors="backslashreplace").decode()


def printable(text: str) -> str:
    """Spell out whatever would steer a terminal or break an encoder. Tabs and LFs stay."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def escape(data: bytes) -> str:
    r"""Bytes as one line of ASCII, with \n, \t, \r, \\ and \xNN. No two inputs look alike."""
    return data.decode("latin-1").encode("unicode_escape").decode("ascii")


def quote(escaped: str) -> str:
    return '"' + escaped.replace('"', '\\"') + '"'


def visible(escaped: str) -> str:
    """Lay out the result of `escape` in lines, with every space and line end in sight."""
    lines = re.sub(r"\\.", lambda match: "↵\n" if match[0] == "\\n" else match[0], escaped)
    return lines.replace(" ", "·").removesuffix("\n") or "(nothing)"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + "…"


def fenced(text: str, tag: str = "") -> str:
    longest = max((len(run) for run in re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest + 1)
    body = text.removesuffix("\n")
    return f"{fence}{tag}\n{body}\n{fence}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def names_task(name: str, slug: str) -> bool:
    number, _, words = slug.partition("-")
    return name in (slug, words) or (name.isdigit() and name.lstrip("0") == number.lstrip("0"))
