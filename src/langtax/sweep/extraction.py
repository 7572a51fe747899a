"""Find the program in a reply."""

import re
from itertools import pairwise, takewhile

from langtax.corpus.languages import Language
from langtax.corpus.programs import Files
from langtax.sweep import fences
from langtax.sweep.fences import Block
from langtax.text import to_bytes

_MARKER = re.compile(r"[\s/#*`]*+={3,}+ *+([^\s=]+\.\w+) *={3,}[\s*`]*")
_FILE_NAME = re.compile(r"(?<![\w./-])[\w./-]+\.\w+")
_NOT_PROGRAMS = {"output", "console", "sh", "shell", "bash", "json", "toml", "text", "plaintext"}


def extract(reply: str, language: Language, package: bool) -> Files:
    """Empty where the reply holds no code. A reply without a fence is all program."""
    text = _without_reasoning(reply.removeprefix("\ufeff").replace("\r\n", "\n"))
    lines = text.rstrip().split("\n")
    blocks = fences.blocks(lines, language.lexer) or [Block("", "", lines)]
    marked = _marked_files(lines, blocks, language)
    files = marked or _titled_files(blocks, language)
    kept = {name: body for name, body in files.items() if language.allows(name)}
    if not package or len(kept) < 2:
        kept = {language.source: _main(marked, language) if marked else _answer(blocks, language)}
    return {name: to_bytes(body) for name, body in kept.items() if body.strip()}


def _without_reasoning(text: str) -> str:
    if opening := re.match(r"\s*<(think|thinking|reasoning|thought)>", text):
        return text.partition(f"</{opening[1]}>")[2]
    # A chat template may open the reasoning itself, and prose may come before it.
    if closing := re.search(r"</think(ing)?>[ \t]*$", text, re.MULTILINE):
        before, after = text[: closing.start()], text[closing.end() :]
        if "```" in text and before.count("```") % 2 == 0 and after.strip():
            return after.lstrip("\n")
    return text


def _answer(blocks: list[Block], language: Language) -> str:
    """The last block in the language, unless it is only a snippet beside an earlier one."""
    tags = {block.tag for block in blocks}
    for wanted in (set(language.tags), {""}, tags - _NOT_PROGRAMS, {"text"}):
        if texts := [block.text for block in blocks if block.tag in wanted and block.text.strip()]:
            longest = max(map(len, texts))
            return next(text for text in reversed(texts) if len(text) * 3 >= longest)
    return ""


def _main(files: dict[str, str], language: Language) -> str:
    def fit(name: str) -> tuple[bool, bool, int]:
        base = name.rpartition("/")[2]
        return base == language.source, name.endswith(language.extension), len(files[name])

    return files[max(files, key=fit)]


def _marked_files(lines: list[str], blocks: list[Block], language: Language) -> dict[str, str]:
    """Files that each start with a line `=== NAME ===`, inside a fence or before one."""
    for block in blocks:
        marks = [bool(_MARKER.fullmatch(line)) for line in block.lines if line.strip()]
        may_follow_prose = block.lines is lines and language.package is not None
        if any(marks) and not (marks[0] or may_follow_prose or _MARKER.fullmatch(block.lead)):
            return {}  # the line is the program's own text
    starts = [(at, mark[1]) for at, line in enumerate(lines) if (mark := _MARKER.fullmatch(line))]
    files = {}
    for (start, name), (end, _) in pairwise([*starts, (len(lines), "")]):
        part = lines[start + 1 : end]
        body = list(takewhile(lambda line: not fences.is_fence(line), part))
        text = "\n".join(body).strip("\n") + "\n"
        if not text.strip() and (own := fences.blocks(part, language.lexer)):
            text = own[0].text
        files[name.removeprefix("./")] = text
    return files


def _titled_files(blocks: list[Block], language: Language) -> dict[str, str]:
    """One fence a file, named on the fence, in a first comment, or in the line before."""
    files = {}
    for block in blocks:
        comment = [line for line in block.lines[:1] if line.startswith(("//", "#"))]
        names = _FILE_NAME.findall(" ".join([block.info, *comment, block.lead])[:1000])
        if allowed := [name for name in names if language.allows(name.removeprefix("./"))]:
            files[allowed[0].removeprefix("./")] = block.text
    return files
