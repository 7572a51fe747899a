import re
from itertools import pairwise, product


def case(*drawings):
    """Each drawing is given with a line break before its first row."""
    return "".join(drawing[1:] + ".\n" for drawing in drawings)


EXAMPLES = [
    (
        case("""
+----------+---------+
|item      |  price  |
+----------+---------+
| tea      |3.5      |
+----------+---------+
|     cake | 12.25   |
+----------+---------+
|sold out  | <       |
+----------+---------+
"""),
        case("""
+------+-------+
| item | price |
+------+-------+
| tea  |  3.5  |
+------+-------+
| cake | 12.25 |
+------+-------+
| sold out     |
+--------------+
"""),
    ),
    (
        case(
            """
  +-------+
  |a title|
  +--+----+
  |x |    |
  |y |    |
  +--+----+
""",
            "\n+---+\n| a | b\n+---+\n",
            "\n+-+-+\n|a|^|\n+-+-+\n",
        ),
        case(
            """
+---------+
| a title |
+----+----+
| x  |    |
| y  |    |
+----+----+
""",
            "\nerror stray 2:7\n",
            "\nerror edge 2:4\n",
        ),
    ),
]

EDGES = {
    "no walls": case("\n\n", "\ntext\n", "\n+--+\n|  |\n+- +\n", "\n+---\n|  |\n+--+\n", "\n .\n"),
    "frames": case(
        "\n+-+\n| |\n+-+-+\n| | |\n+-+-+\n",
        "\n+-+-+\n| | |\n+-+ |\nx | |\n  +-+\n",
        "\n+-+ +-+\n| +-+ |\n+-+ +-+\n",
        "\n+--+--+\n|  |  |\n+--+--+\n|  |  \n+--+--+\n",
        "\n  +-+\n  | |\n+-+-+\n| |\n+-+\n",
    ),
    "strays": case(
        "\n+-+--\n| |\n+-+\n",
        "\n  |\n+-+-+\n|   |\n+---+\n",
        "\n+-+ +-+\n| | | |\n+-+ +-+\n",
        "\n    +-+\n+-+ | |\n| | +-+\n+-+\n",
        "\n++ +---+\n++ |   |\n   +---+\n",
        "\n\n\n  +-+   \n  |a|\n  +-+\n\n",
        "\n+-+-+\n| | |\n+-+-+\n|   |\n+- -+\n",
    ),
    "thick walls": case(
        "\n++\n++\n",
        "\n+-++-+\n| || |\n+-++-+\n",
        "\n+---+\n|   |\n+---+\n+---+\n",
        "\n+----+\n|    |\n|   ++\n|   ++\n|    |\n+----+\n",
        "\n+-+----+\n| |    |\n+-+ ++ |\n|   ++-+\n|      |\n+------+\n",
    ),
    "shapes": case(
        "\n+-+---+\n| |   |\n+-+   |\n|     |\n+-----+\n",
        "\n+-----+\n|     |\n|   +-+\n|   | |\n+---+-+\n",
        "\n+-------+\n|       |\n| +-+   |\n| | +---+\n| +-+   |\n|       |\n+-------+\n",
        "\n+---+---+\n|   |   |\n|   +---+\n+--+    |\n|  |    |\n+--+----+\n",
        "\n+-+---+-+\n| |   | |\n| |   +-+\n| |   | |\n| +-+ | |\n| | | | |\n+-+-+-+-+\n",
        "\n+---+-+-+\n|   | | |\n|   | +-+\n|   |   |\n+-+ +---+\n| | |   |\n+-+-+---+\n",
    ),
    "cells that meet at a corner": case(
        "\n+--+-+\n|  | |\n|  +-+\n+-+  |\n| |  |\n+-+--+\n",
        "\n+-+--+\n| |  |\n+-+  |\n|  +-+\n|  | |\n+--+-+\n",
    ),
    "wall characters as text": case(
        "\n+-----+----+\n|a | b|-5  |\n+-----+----+\n|--+--|c++ |\n+-----+----+\n",
        "\n+--+--+\n|  |  |\n|  |  |\n+-----+\n",
        "\n+------+\n|      |\n+--+-  |\n|  |   |\n+------+\n",
        "\n+---+---+\n|   |   |\n+-7 +-- |\n|   |   |\n+---+---+\n",
        "\n+-+-+\n|||-|\n+-+-+\n",
    ),
    "a drawing within a cell": case(
        "\n+--------+\n|+-+-+   |\n||a|<|   |\n|+-+-+   |\n+--------+\n",
        "\n+----+\n| ++ |\n| ++ |\n+----+\n",
        "\n+-------+\n| +-+   |\n| | +-- |\n+ +-+   +\n+-------+\n",
    ),
    "long loose ends": case(
        "\n+------------+\n|            |\n+----------+ |\n|          | |\n| +------+ | |\n"
        "| |        | |\n| +--------+ |\n|            |\n+------------+\n",
        "\n+-+-+-+\n| | | |\n+-+ +-+\n| | | |\n| + | |\n|   | |\n+---+-+\n",
    ),
    "lines that almost meet": case(
        "\n+--+---+\n|ab|cde|\n+--++--+\n|fgh|ij|\n+---+--+\n",
        "\n+-+-+\n|a|b|\n+-+ |\n| +-+\n|c|d|\n+-+-+\n",
        "\n+-+-+-+\n|a    |\n+++++++\n|    b|\n+-----+\n",
    ),
    "markers": case(
        "\n+-+-+-+\n|<|a|^|\n+-+-+-+\n",
        "\n+-+-+-+\n| |<|<|\n+-+-+-+\n",
        "\n+--+--+\n|<<|< |\n+--+--+\n|^^|^ |\n+--+--+\n",
        "\n+--+---+\n|ab|   |\n|  | < |\n+--+---+\n|>x|v  |\n+--+---+\n",
        "\n+-+-+-+\n|a|b|c|\n+-+-+-+\n|d|^|e|\n+-+-+-+\n",
        "\n+---+-+\n|   | |\n|   |^|\n+---+ |\n|   | |\n+---+-+\n",
        "\n+-+---+\n| |   |\n+-+   |\n|<|  ^|\n+-+---+\n",
    ),
    "a marker points at several cells": case(
        "\n+-+-+-+\n| | |a|\n+-+-+-+\n|  ^  |\n+-----+\n",
        "\n+-+-+-+\n|a|b|c|\n+-+-+-+\n| ^ |d|\n+---+-+\n",
        "\n+--+----+-+\n|  |x   |y|\n+--+-+--+-+\n|^   |    |\n+----+----+\n",
    ),
    "panels grow": case(
        "\n+-+-+-+\n| |<|b|\n+-+-+-+\n|^|a|c|\n+-+-+-+\n",
        "\n+-+-+-+-+-+\n| |<| | |z|\n+-+-+-+-+-+\n|^| |<| | |\n+-+-+-+-+-+\n| | |^|<|y|\n"
        "+-+-+-+-+-+\n|q| | | | |\n+-+-+-+-+-+\n|1|2|3|4|5|\n+-+-+-+-+-+\n",
        "\n+-+---+-+\n|a|   | |\n+-+-+-+-+\n|   | |<|\n+-+-+-+-+\n|b|c|d|e|\n+-+-+-+-+\n",
        "\n+---+-+\n|   | |\n+-+-+ |\n| |<| |\n| +-+-+\n| |  x|\n+-+---+\n",
    ),
    "clashes": case(
        "\n+---+---+\n|   |  b|\n|a  |   |\n+---+---+\n|   ^   |\n+-------+\n",
        "\n+---+---+\n|  a|  b|\n|aa |bb |\n+---+---+\n|   ^   |\n+-------+\n",
        "\n+-+-+-+-+\n|a|x|y|<|\n+-+-+-+-+\n|b| ^ | |\n+-+---+-+\n|^|^|z| |\n+-+-+-+-+\n",
        "\n+-+-+\n|a|b|\n+-+-+\n| ^ |\n+---+\n|<  |\n+---+\n",
    ),
    "stacks": case(
        "\n+-----+-----+\n|12345|.5   |\n+-----+-----+\n|0.125|5.   |\n+-----+-----+\n"
        "|-7   |+1   |\n+-----+-----+\n|1.5  |<    |\n+-----+-----+\n|100        |\n"
        "+-----------+\n|1 2  |-    |\n+-----+-----+\n",
        "\n+------+\n|1     |\n|2     |\n+------+\n|      |\n|007.50|\n+------+\n|1.2.3 |\n"
        "+------+\n|1e5   |\n+------+\n|a text|\n+------+\n|-0    |\n+------+\n",
    ),
    "alignment comes from the cell": case(
        "\n+---+--------+\n|  a|<       |\n+---+--------+\n|a wide title|\n+------------+\n"
        "| b |   <    |\n+---+--------+\n",
        "\n+---+-+\n|   |1|\n| x |2|\n+---+3|\n|^  |4|\n+---+-+\n| y |5|\n+---+6|\n|^  |7|\n"
        "|   |8|\n+---+-+\n",
    ),
    "overlapping spans": case(
        "\n+-----------------+-+\n|aaaaaaaaaaaaaaaaa| |\n+-+---------------+-+\n"
        "| |bbbbbbbbbbbbbbbbb|\n+-+-----------------+\n",
        "\n+-------------------------+\n|aaaaaaaaaaaaaaaaaaaaaaaaa|\n+-+-+-+-+-----------------+\n"
        "| | | | |bbbbbbbbbbb      |\n+-+-+-+-+-----------------+\n",
        "\n+-----------------------+\n|aaaaaaaaaaaaaaaaaaaaaaa|\n+-+---------------+-+-+-+\n"
        "| |bbbbbbbbbbbbbbb| | | |\n+-+-----+---------+-+-+-+\n|       |ccccccccccc|   |\n"
        "+-------+-----------+---+\n",
    ),
    "most cells": case(
        "\n" + ("+-" * 39 + "+\n" + "|7|x| " * 13 + "|\n") * 14 + "+-" * 39 + "+\n",
        "\n"
        + ("+-" * 39 + "+\n" + "| " + "|<" * 38 + "|\n")
        + ("+-" * 39 + "+\n" + "|^" + "| " * 38 + "|\n") * 13
        + ("+-" * 39 + "+\n"),
    ),
    "widest stack": case(
        "\n{0}\n|{1}|\n{0}\n|0.{2}|\n{0}\n{3}\n{4}\n".format(
            "+" + "-" * 78 + "+", "9" * 78, "1" * 76, "|" + " " * 78 + "|", "+" * 80
        )
    ),
}


def random_text(rng, height, width):
    if rng.random() < 0.3:
        digits = "".join(rng.choices("0123456789", k=rng.randint(1, width)))
        point = rng.randrange(len(digits))
        return [digits[:point] + (".", "-")[point == 0] + digits[point + 1 :]]
    alphabet = rng.choice(["abc", "abc", "xyz  ", "ab-|+ "])
    longest = rng.choice([width, width, rng.randint(1, width)])
    rows = rng.choice([1, height, rng.randint(1, height)])
    return ["".join(rng.choices(alphabet, k=longest)) for _ in range(rows)]


def random_lines(rng, steps, limit):
    lines = [0]
    for _ in range(rng.randint(2, 7)):
        lines.append(lines[-1] + rng.choice(steps))
    return [line for line in lines if line < limit]


def random_drawing(rng, markers, damage):
    ys, xs = random_lines(rng, [2, 2, 3, 4], 30), random_lines(rng, [2, 3, 5, 8, 13], 80)
    grid = [[" "] * (xs[-1] + 1) for _ in range(ys[-1] + 1)]
    free = dict.fromkeys(product(range(len(ys) - 1), range(len(xs) - 1)))
    corners = []
    while free:
        row, column = next(iter(free))
        down, across = rng.choice([1, 1, 1, 2, 3]), rng.choice([1, 1, 2, 2, 3, 4])
        while any((row, column + k) not in free for k in range(across)):
            across -= 1
        down = min(down, len(ys) - 1 - row)
        for unit in product(range(row, row + down), range(column, column + across)):
            del free[unit]
        top, bottom, left, right = ys[row], ys[row + down], xs[column], xs[column + across]
        for y, x in product(range(top, bottom + 1), range(left, right + 1)):
            grid[y][x] = "-" if y in (top, bottom) else "|" if x in (left, right) else " "
        corners += product((top, bottom), (left, right))
        if rng.random() < markers and row + column > 0:
            text = [rng.choice("^" * (row > 0) + "<" * (column > 0))]
        elif rng.random() < 0.15 + 2 * markers:
            continue
        else:
            text = random_text(rng, bottom - top - 1, right - left - 1)
        y, x = rng.randint(top + 1, bottom - len(text)), rng.randint(left + 1, right - len(text[0]))
        for offset, line in enumerate(text):
            grid[y + offset][x : x + len(line)] = line
    for y, x in corners:
        grid[y][x] = "+"
    for _ in range(damage):
        rng.choice(grid)[rng.choice(xs)] = rng.choice(" -|+x")
    return ["".join(row).rstrip() for row in grid]


def generate(rng):
    for _ in range(14):
        drawings = []
        for markers, damage in [(0, 0), (0, 0), (0.1, 0), (0.2, 0), (0.05, 1), (0.1, 3)]:
            drawing = random_drawing(rng, markers, damage)
            for _ in range(3):
                if damage == 0 and reformat(drawing)[0].startswith("error"):
                    drawing = random_drawing(rng, markers, damage)
                else:
                    break
            drawings.append("\n" + "".join(row + "\n" for row in drawing))
        yield case(*drawings)


class DrawingError(Exception):
    pass


def reject(kind, positions):
    if positions := list(positions):
        y, x = min(positions)
        raise DrawingError(f"error {kind} {y + 1}:{x + 1}")


def bounds(positions):
    ys, xs = zip(*positions, strict=True)
    return min(ys), max(ys), min(xs), max(xs)


def area(top, bottom, left, right):
    return set(product(range(top, bottom + 1), range(left, right + 1)))


def component(start, neighbours, allowed):
    found, todo = {start}, [start]
    while todo:
        for other in neighbours(*todo.pop()):
            if other in allowed and other not in found:
                found.add(other)
                todo.append(other)
    return found


def find_cells(ink):
    def links(y, x):
        steps = [("-+", y, x - 1), ("-+", y, x + 1), ("|+", y - 1, x), ("|+", y + 1, x)]
        return [(v, u) for ok, v, u in steps if ink[y, x] in ok and ink.get((v, u), " ") in ok]

    linked = {p: links(*p) for p in ink if ink[p] in "+-|"}
    network = set(linked)
    while loose := {p for p in network if len(network.intersection(linked[p])) < 2}:
        network -= loose
    if not network:
        reject("empty", [(0, 0)])
    walls = component(min(network), lambda *p: linked[p], network)
    top, bottom, left, right = bounds(walls)
    box = area(top, bottom, left, right)
    rest = box - walls
    reject("frame", rest - area(top + 1, bottom - 1, left + 1, right - 1))
    reject("stray", ink.keys() - box)
    reject("thick", (p for p in walls if area(p[0], p[0] + 1, p[1], p[1] + 1) <= walls))
    cells = []
    while rest:
        cell = component(
            min(rest), lambda y, x: product((y - 1, y, y + 1), (x - 1, x, x + 1)), rest
        )
        cells.append(cell)
        rest -= cell
    reject("shape", (p for cell in cells for p in area(*bounds(cell)) & walls))
    return cells


def choose_lines(needs):
    """Where each line goes, given (first line, last line, least distance) for each panel."""
    lines = sorted({line for need in needs for line in need[:2]})

    def leftmost(smallest, largest, total):
        rules = [*needs, (lines[-1], lines[0], -total)]
        for a, b in pairwise(lines):
            rules += [(a, b, smallest + 1), (b, a, -largest - 1)]
        place = dict.fromkeys(lines, 0)
        while place[lines[0]] == 0:
            before = dict(place)
            for a, b, distance in rules:
                place[b] = max(place[b], place[a] + distance)
            if place == before:
                return place
        return None

    total = leftmost(1, 1000, 1000)[lines[-1]]
    largest = next(n for n in range(1, 1000) if leftmost(1, n, total))
    return next(place for n in range(largest, 0, -1) if (place := leftmost(n, largest, total)))


def shift(before, after, spare):
    return 0 if before < after else spare if before > after else spare // 2


def redraw(ink):
    cells = find_cells(ink)
    # An outline is held as the unit squares that it covers, each named by its top left corner.
    squares = [area(t - 1, b, le - 1, r) for t, b, le, r in map(bounds, cells)]
    owner = {square: index for index, covered in enumerate(squares) for square in covered}
    panel = [{index} for index in range(len(cells))]
    texts, lost = {}, []

    def unite(indexes):
        group = set().union(*(panel[index] for index in indexes))
        for index in group:
            panel[index] = group

    def extent(group):
        return bounds(square for index in group for square in squares[index])

    for index, cell in enumerate(cells):
        marks = sorted(cell & ink.keys())
        content = "".join(ink[p] for p in marks)
        if content in ("<", "^"):
            beyond = {(y - (content == "^"), x - (content == "<")) for y, x in squares[index]}
            if beyond <= owner.keys():
                unite({index} | {owner[square] for square in beyond})
            else:
                lost += marks
        elif marks:
            texts[index] = marks
    reject("edge", lost)
    for index in range(len(cells)):
        if index == min(panel[index]):
            while (covered := {owner[s] for s in area(*extent(panel[index]))}) != panel[index]:
                unite(covered)
    reject(
        "clash",
        (texts[i][0] for i in texts for j in panel[i] if j in texts and texts[j][0] < texts[i][0]),
    )

    panels, stacks = [], {}
    for group in (group for index, group in enumerate(panel) if index == min(group)):
        top, bottom, left, right = extent(group)
        rows, margins, head = [], None, None
        for index in group & texts.keys():
            t, b, le, r = bounds(texts[index])
            rows = [
                "".join(ink.get((y, x), " ") for x in range(le, r + 1)) for y in range(t, b + 1)
            ]
            margins = [abs(p - q) for p, q in zip((t, b, le, r), bounds(cells[index]), strict=True)]
            if number := re.fullmatch(r"(-?[0-9]+)(\.[0-9]+)?", "\n".join(rows)):
                head = len(number[1])
                stacks.setdefault((left, right + 1), []).append((head, len(number[2] or "")))
        panels.append((top, bottom + 1, left, right + 1, rows, margins, head))
    stacks = {
        key: [max(part) for part in zip(*sizes, strict=True)] for key, sizes in stacks.items()
    }
    down = choose_lines([(top, bottom, len(rows) + 1) for top, bottom, _, _, rows, _, _ in panels])
    across = choose_lines(
        [
            (left, right, 3 + (sum(stacks[left, right]) if head else len(rows[0])) if rows else 0)
            for _, _, left, right, rows, _, head in panels
        ]
    )

    canvas = [[" "] * (max(across.values()) + 1) for _ in range(max(down.values()) + 1)]
    for top, bottom, left, right, rows, margins, head in panels:
        t, b, le, r = down[top], down[bottom], across[left], across[right]
        for y, x in area(t, b, le, r) - area(t + 1, b - 1, le + 1, r - 1):
            if canvas[y][x] != "+":
                canvas[y][x] = "|" if t < y < b else "-" if le < x < r else "+"
        if rows:
            y = t + 1 + shift(*margins[:2], b - t - 1 - len(rows))
            x = le + 2 + shift(*margins[2:], r - le - 3 - len(rows[0]))
            if head:
                x = r - 1 - stacks[left, right][1] - head
            for offset, row in enumerate(rows):
                canvas[y + offset][x : x + len(row)] = row
    return ["".join(row) for row in canvas]


def reformat(rows):
    try:
        return redraw({(y, x): c for y, r in enumerate(rows) for x, c in enumerate(r) if c != " "})
    except DrawingError as error:
        return [str(error)]


def oracle(data: bytes) -> str:
    output, rows = [], []
    for line in data.decode().splitlines():
        if line == ".":
            output += [*reformat(rows), "."]
            rows = []
        else:
            rows.append(line)
    return "".join(line + "\n" for line in output)
