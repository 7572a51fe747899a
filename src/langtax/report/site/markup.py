"""Untrusted programs, outputs and notes as HTML."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from html import escape
from itertools import groupby
from os.path import commonprefix

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import (
    Comment,
    Keyword,
    Name,
    Number,
    Operator,
    String,
    _TokenType,
    is_token_subtype,
)
from pygments.util import ClassNotFound

_LARGEST = 100_000
_CPU_SECONDS = 0.5
_CLASSES = [
    (Comment, "c"),
    (String, "s"),
    (Number, "n"),
    (Keyword.Type, "t"),
    (Keyword, "k"),
    (Operator.Word, "k"),
    (Name.Builtin, "t"),
    (Name.Class, "t"),
    (Name.Function, "f"),
]


def line_count(source: str) -> int:
    return source.count("\n") + (source[-1:] not in ("", "\n"))


def highlight(source: str, lexer_name: str) -> Markup:
    """A program that is too large, or that its lexer is too slow on, is shown plain."""
    lexer = _lexer(lexer_name)
    if lexer is None or len(source) > _LARGEST:
        return Markup.escape(source)
    try:
        with _cpu_limit(_CPU_SECONDS):
            tokens = list(lexer.get_tokens_unprocessed(source + "\n"))
    except (TimeoutError, RecursionError):
        return Markup.escape(source)
    runs = [
        (kind, "".join([token[2] for token in run]))
        for kind, run in groupby(tokens, lambda token: _class(token[1]))
    ]
    if "".join([text for _, text in runs]) != source + "\n":  # some lexers drop or add text
        return Markup.escape(source)
    runs[-1] = runs[-1][0], runs[-1][1][:-1]
    return Markup(
        "".join(
            f'<span class="{kind}">{escape(text, False)}</span>' if kind else escape(text, False)
            for kind, text in runs
        )
    )


def differing(text: str, other: str) -> Markup:
    """Mark the rest of the line from where the text first departs from the other."""
    start = len(commonprefix([text, other]))
    line, end, rest = text[start:].partition("\n")
    if not line:
        return Markup.escape(text)
    return Markup("{}<mark>{}</mark>{}").format(text[:start], line, end + rest)


def notes(source: str) -> Markup:
    if len(source) > _LARGEST:
        return Markup('<pre class="text">{}</pre>').format(source)
    parser = _markdown()
    tokens = parser.parse(source)
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    top = min((int(token.tag[1]) for token in headings), default=1)
    for token in headings:
        token.tag = f"h{min(int(token.tag[1]) - top + 3, 6)}"
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy forbids
    return Markup(parser.renderer.render(tokens, parser.options, {}))


@cache
def _markdown() -> MarkdownIt:
    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            """A relative link would point into the corpus, which the site does not hold."""
            return url.startswith(("https://", "http://"))

    return Parser("commonmark", {"html": False}).enable("table").disable("image")


@lru_cache(64)
def _lexer(name: str) -> Lexer | None:
    try:
        return get_lexer_by_name(name)
    except ClassNotFound:
        return None


@cache
def _class(token: _TokenType) -> str:
    return next((name for parent, name in _CLASSES if is_token_subtype(token, parent)), "")


@contextmanager
def _cpu_limit(seconds: float) -> Iterator[None]:
    """Only a signal can stop a regular expression, and only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
