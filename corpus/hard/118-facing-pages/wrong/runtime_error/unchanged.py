import sys
from typing import NamedTuple


class Block(NamedTuple):
    heading: bool
    indent: int
    text: str


class Line(NamedTuple):
    words: list
    heading: bool
    indent: int
    index: int
    last: bool


def read_blocks(rows):
    blocks = []
    for row in rows:
        heading = row.startswith("# ")
        indented = not heading and blocks and not blocks[-1].heading
        blocks.append(Block(heading, 2 if indented else 0, row.removeprefix("# ")))
    return blocks


def pieces(block, width):
    """The words of a block, cut so that each fits on a line."""
    room = width - block.indent
    for word in block.text.split():
        while word:
            yield word[:room]
            word, room = word[room:], width


def wrap(block, width):
    rows, used = [[]], block.indent - 1
    for word in pieces(block, width):
        if used + 1 + len(word) > width:
            rows.append([])
            used = -1
        rows[-1].append(word)
        used += 1 + len(word)
    return [
        Line(words, block.heading, 0 if i else block.indent, i, i == len(rows) - 1)
        for i, words in enumerate(rows)
    ]


def break_faults(lines, start, end):
    """The faults that come of ending a page from lines[start] before lines[end]."""
    if end == len(lines):
        return 0
    line = lines[end - 1]
    if line.heading:
        return 1
    return 0 if line.last else (line.index == 0 or end == start + 1) + lines[end].last


def paginate(lines, height):
    """For each line, where the page that starts with it should end."""
    costs, ends = {len(lines): (0, 0)}, {}
    for start in reversed(range(len(lines))):
        rows = 0
        for end in range(start + 1, len(lines) + 1):
            line = lines[end - 1]
            rows += 2 if rows and line.heading and line.index == 0 else 1
            if rows > height:
                break
            faults, pages = costs[end]
            cost = faults + break_faults(lines, start, end), pages + 1
            if start not in costs or cost <= costs[start]:
                costs[start], ends[start] = cost, end
    return ends


def render(line, width):
    text = " ".join(line.words)
    spare = width - line.indent - len(text)
    if line.heading:
        return " " * (spare // 2) + text
    gaps = len(line.words) - 1
    if line.last or gaps == 0:
        return " " * line.indent + text
    each, wider = divmod(spare, gaps)
    text = " " * line.indent + line.words[0]
    for gap, word in enumerate(line.words[1:]):
        turn = gap if line.index % 2 == 0 else gaps - 1 - gap
        text += " " * (1 + each + (turn < wider)) + word
    return text


def footer(page, width):
    return str(page).rjust(width, "-") if page % 2 else str(page).ljust(width, "-")


def main():
    head, *rows = sys.stdin.read().splitlines()
    width, height, page = map(int, head.split())
    lines = [line for block in read_blocks(rows) for line in wrap(block, width)]
    ends = paginate(lines, height)
    start = 0
    while start < len(lines):
        for i, line in enumerate(lines[start : ends[start]]):
            if i and line.heading and line.index == 0:
                print()
            print(render(line, width))
        print(footer(page, width))
        start, page = ends[start], page + 1


main()
