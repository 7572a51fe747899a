import sys
from functools import cache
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


def fill(blocks, at, width, labels):
    """Return the words of the line that starts at (block, offset), and where the next starts."""
    number, offset = at
    block = blocks[number]
    room = width - (0 if offset else block.indent)
    words = []
    for source in block.text[offset:].split():
        word = labels[int(source[1:]) - 1] if source[0] == "@" else source
        if len(word) > room:
            return (words, (number, offset)) if words else ([word[:room]], (number, offset + room))
        words.append(word)
        room -= len(word) + 1
        offset += len(source) + 1
    return words, (number + 1, 0)


def reading(home, page):
    if abs(home - page) > 1:
        return str(home)
    return "here" if home == page else "facing" if home // 2 == page // 2 else "over"


def rank(plan):
    faults, ends = plan
    return -faults, -len(ends), ends


def paginate(blocks, headings, widths, height, first, short):
    """The best (faults, page ends) that puts just `short` headings before page 10, or None."""

    @cache
    def pages_from(start, parity, behind, before, upto, ahead):
        """The (faults, end) of each page from `start` that opens headings[before:upto].

        Its neighbours open headings[behind:before] and headings[upto:ahead].
        """
        labels = ["9" if k < short else "99" for k in range(len(headings))]
        for k in range(behind, ahead):
            labels[k] = reading(parity + (k >= upto) - (k < before), parity)
        pages, at, rows, begun, widow = [], start, 0, before, 0
        while at[0] < len(blocks):
            heading, first_line = blocks[at[0]].heading, at[1] == 0
            rows += 2 if rows and heading and first_line else 1
            begun += heading and first_line
            if rows > height or begun > upto:
                break
            end = fill(blocks, at, widths[parity], labels)[1]
            if heading:
                fault = end[0] < len(blocks)
            else:
                widow += at == start and not first_line and end[1] == 0
                fault = end[1] > 0 and first_line
            if begun == upto:
                pages.append((widow + fault, end))
            at = end
        return pages

    @cache
    def best(start, page, behind, upto):
        if start[0] == len(blocks):
            return 0, ()
        before = sum(heading < start for heading in headings)
        if before < short if page >= 10 else upto > short:
            return None
        plans = []
        for ahead in range(upto, len(headings) + 1):
            for faults, end in pages_from(start, page % 2, behind, before, upto, ahead):
                # From page 10 on, only a page's parity matters.
                if rest := best(end, 10 if page == 11 else page + 1, before, ahead):
                    plans.append((faults + rest[0], (end, *rest[1])))
        return max(plans, key=rank, default=None)

    page = min(first, 10 + first % 2)
    plans = [best((0, 0), page, 0, upto) for upto in range(len(headings) + 1)]
    return max(filter(None, plans), key=rank, default=None)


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
    odd, height, first, *even = map(int, head.split())
    widths = even[0] if even else odd, odd
    blocks = read_blocks(rows)
    headings = [(number, 0) for number, block in enumerate(blocks) if block.heading]
    plans = [
        paginate(blocks, headings, widths, height, first, short)
        for short in range(len(headings) + 1)
    ]
    _, ends = max(filter(None, plans), key=rank)
    homes = [first + sum(end <= heading for end in ends) for heading in headings]
    at, index = (0, 0), 0
    for page, end in enumerate(ends, first):
        labels = [reading(home, page) for home in homes]
        start, width = at, widths[page % 2]
        while at < end:
            block = blocks[at[0]]
            if at != start and block.heading and index == 0:
                print()
            words, at = fill(blocks, at, width, labels)
            line = Line(words, block.heading, 0 if index else block.indent, index, at[1] == 0)
            print(render(line, width))
            index = 0 if line.last else index + 1
        print(footer(page, width))


main()
