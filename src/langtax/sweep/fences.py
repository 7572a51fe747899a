"""Fenced blocks as models write them, which is not always as Markdown defines them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

_OPENING = re.compile(r"( *+)([^`~]*+)(`{3,}+|~{3,}+)[ \t]*+([^`]*)")
_MOST_BLOCKS = 200
_MOST_LEXED_LINES = 3000


class Block(NamedTuple):
    info: str
    lead: str  # the last line of text before the block
    lines: list[str]

    @property
    def tag(self) -> str:
        return re.split(r"[\s:,{}]", self.info.lower().lstrip("{."))[0]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)


def is_fence(line: str) -> bool:
    return line.lstrip().startswith("```") and "`" not in line.strip().lstrip("`")


def blocks(lines: list[str], lexer: str) -> list[Block]:
    return list(islice(_blocks(lines, lexer), _MOST_BLOCKS))


def _blocks(lines: list[str], lexer: str) -> Iterator[Block]:
    at, lead = 0, ""
    while at < len(lines):
        line = lines[at]
        at += 1
        opening = _OPENING.fullmatch(line)
        # After other text on its line, only a fence with a language's tag opens a block.
        if not opening or (opening[2] and not re.fullmatch(r"[A-Za-z0][\w+#]*\s*", opening[4])):
            lead = line.strip() or lead
            continue
        indent, fence = "" if opening[2] else opening[1], opening[3]
        closing = re.compile(rf"[ \t]{{0,{len(indent) + 3}}}{fence}{fence[0]}*\s*")
        end = _end(lines, at, closing, lexer)
        body = [each.removeprefix(indent) for each in lines[at:end]]
        if end == len(lines) and body:  # never closed, or closed at the end of a line of code
            body[-1] = body[-1].removesuffix(fence)
        yield Block(opening[4].strip(), opening[2].strip() or lead, body)
        at, lead = end + 1, ""


def _end(lines: list[str], start: int, closing: re.Pattern[str], lexer: str) -> int:
    """The first closing fence that is not inside a string or a comment of the program."""
    first = next(
        (at for at in range(start, len(lines)) if closing.fullmatch(lines[at])), len(lines)
    )
    window = lines[start : start + _MOST_LEXED_LINES]
    ends = [at for at, line in enumerate(window) if closing.fullmatch(line)]
    if len(ends) < 2 or not ends[0] or not lexer:
        return first
    end = next(_outside_strings(window, ends, lexer), ends[0])
    # A lexer can lose its way, so it is believed only if the fences that remain pair up.
    return first if sum(map(is_fence, window[end + 1 :])) % 2 else start + end


def _outside_strings(lines: list[str], candidates: list[int], lexer: str) -> Iterator[int]:
    from pygments.lexers import find_lexer_class_by_name
    from pygments.token import Comment, String
    from pygments.util import ClassNotFound

    try:
        tokens = find_lexer_class_by_name(lexer)().get_tokens_unprocessed("\n".join(lines) + "\n")
    except ClassNotFound:
        return
    offsets = [0, *accumulate(len(line) + 1 for line in lines)]
    line_feeds = [offsets[at] - 1 for at in candidates]
    seen = 0
    for position, kind, text in tokens:
        reached = bisect_right(line_feeds, position + len(text) - 1)
        if kind[:2] != String and kind != Comment.Multiline:
            yield from candidates[seen:reached]
        seen = reached
