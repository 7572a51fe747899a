import re
from collections import Counter
from itertools import pairwise, product


def case(*drawings):
    """Each drawing is given with a line break before its first row."""
    return "".join(drawing[1:] + ".\n" for drawing in drawings)


def stacked(rows):
    """A drawing of one-row cells. Each row maps its walls' columns to the widths of its texts."""
    drawing, above = "\n", {}
    for row in [*rows, {}]:
        columns = range(max(rows[0]) + 1)
        drawing += "".join("+" if x in row or x in above else "-" for x in columns) + "\n"
        if row:
            cells = (("x" * row[a]).ljust(b - a - 1) for a, b in pairwise(sorted(row)))
            drawing += "|" + "|".join(cells) + "|\n"
        above = row
    return drawing


def spanned(columns, spans):
    """A row of empty cells, then a row for each text, which is given as left:right:width."""
    rows = [dict.fromkeys(map(int, columns.split()), 0)]
    for span in spans.split():
        left, right, width = map(int, span.split(":"))
        rows.append({0: 0, max(rows[0]): 0, right: 0, left: width})
    return stacked(rows)


def staggered(step, span, row):
    walls = sorted({0, 78, *range(step * (row + span), 77, step * span)})
    return {78: 0} | {a: b - a - 1 for a, b in pairwise(walls)}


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
    "one wide gap in place of two": case(
        spanned("0 7 12 15 22 29 32", "0:12:10 7:29:21 15:32:16"),
        spanned("0 3 6 11 13 18 21", "0:11:10 6:18:10 11:21:7 13:21:6"),
        spanned("0 4 6 13 18 23 27 34 39", "0:18:17 4:34:29 18:27:7 18:39:18"),
        spanned(
            "0 4 7 11 15 19 23 28 30 37 44 51",
            "0:11:8 11:28:15 15:23:7 19:28:8 23:37:11 28:37:7 28:51:21 37:51:13",
        ),
    ),
    "smaller gaps decide where the wide ones go": case(
        spanned("0 7 12 15 22 29 32", "0:12:10 7:29:21 15:32:16"),
        spanned("0 2 6 11 14 16 23 27", "0:6:5 2:11:8 6:16:9 16:27:10"),
        spanned("0 4 6 13 18 23 27 34 39", "0:18:17 4:34:29 18:27:7 18:39:18"),
        spanned(
            "0 4 11 18 25 28 33 38 43 50 54 59 61",
            "4:28:21 11:25:11 25:38:12 25:54:28 25:61:34 33:54:20 59:61:1",
        ),
    ),
    "lines far apart move together": case(
        spanned("0 3 6 11 13 18 21", "0:11:10 6:18:10 11:21:7 13:21:6"),
        spanned("0 3 5 12 19 22 24", "0:12:11 3:22:17 3:24:19 12:24:11 19:24:4"),
        spanned("0 3 10 17 22 29 32 35 38", "0:22:20 17:29:11 22:32:8 29:38:6"),
        spanned(
            "0 4 11 18 20 24 31 34 41 46 53 55 57 62 69",
            "20:53:32 20:62:39 24:69:44 46:55:8 53:69:15",
        ),
    ),
    "evenness is not a sum of squares": case(
        spanned("0 5 7 14 18 22 26", "0:14:11 5:26:20 7:22:12 18:26:5"),
        spanned("0 5 12 19 26 33 37", "0:26:24 19:33:13 26:37:10 33:37:2"),
        spanned("0 2 4 6 10 12 16 18", "0:18:17 4:10:5 6:12:5"),
        spanned(
            "0 7 14 21 26 31 34 36 38 41 46",
            "0:26:24 7:21:13 14:31:16 14:34:19 14:38:21 26:46:19 31:34:1 36:46:9 38:46:5",
        ),
    ),
    "equally even choices": case(
        spanned("0 4 6 13 18 23 27 34 39", "0:18:17 4:34:29 18:27:7 18:39:18"),
        spanned("0 2 6 8 13 18 21 24 29 32", "0:8:7 6:21:14 8:32:22 21:32:8 24:32:7"),
        spanned("0 5 7 14 19 24 31 36 43", "0:14:13 7:24:16 14:36:19 31:43:11 36:43:6"),
        spanned(
            "0 2 7 10 12 19 23 28 32 39 44 47",
            "2:28:25 7:32:22 10:47:36 12:19:6 23:44:20 28:47:17 32:47:14 39:47:6",
        ),
    ),
    "many ties": case(
        *(
            stacked([staggered(step, span, row) for row in range(span)])
            for step, span in [(2, 2), (2, 3), (3, 2), (2, 5), (3, 4), (1, 7)]
        )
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


def random_bricks(rng):
    columns = [0]
    while columns[-1] < 72:
        columns.append(columns[-1] + rng.choice([2, 2, 3, 4, 5, 7]))
    rows = [dict.fromkeys(columns, 0)]
    for _ in range(rng.randint(3, 7)):
        walls = [0, *(x for x in columns[1:-1] if rng.random() < 0.35), columns[-1]]
        widths = {a: b - a - rng.choice([1, 1, 2, b - a]) for a, b in pairwise(walls)}
        rows.append(widths | {columns[-1]: 0})
    return stacked(rows)


def generate(rng):
    for _ in range(5):
        yield case(*(random_bricks(rng) for _ in range(5)))
    for _ in range(10):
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


RIGID = 100**200


def minimum_cut(capacity, source, sink):
    """The smallest source side of a minimum cut."""
    while True:
        found, parent = [source], {source: None}
        for a in found:
            for b, amount in capacity[a].items():
                if amount and b not in parent:
                    parent[b] = a
                    found.append(b)
        if sink not in parent:
            return set(found)
        for end in found:
            path, b = [(end, sink)], end
            while capacity[end][sink] and b != source:
                path.append((parent[b], b))
                b = parent[b]
            if amount := min(capacity[a][b] for a, b in path):
                for a, b in path:
                    capacity[a][b] -= amount
                    capacity[b][a] += amount


def choose_lines(needs):
    """Where each line goes, given (first line, last line, least distance) for each panel."""
    lines = sorted({line for need in needs for line in need[:2]})

    def leftmost(largest, total):
        rules = [*needs, (lines[-1], lines[0], -total)]
        for a, b in pairwise(lines):
            rules += [(a, b, 2), (b, a, -largest - 1)]
        place = dict.fromkeys(lines, 0)
        while place[lines[0]] == 0:
            before = dict(place)
            for a, b, distance in rules:
                place[b] = max(place[b], place[a] + distance)
            if place == before:
                return place
        return None

    total = leftmost(1000, 1000)[lines[-1]]
    place = next(place for n in range(1, 1000) if (place := leftmost(n, total)))
    # A gap costs more than any number of smaller ones. That cost is convex, so a placing is the
    # best if no set of lines gains by moving one step, and the best such set is a minimum cut.
    while True:
        capacity = {line: Counter() for line in [*lines, "move", "stay"]}
        for a, b, distance in [*needs, (lines[-1], lines[0], -total)]:
            if place[b] - place[a] == distance:
                capacity[a][b] = RIGID
        gain = Counter()
        for a, b in pairwise(lines):
            distance = place[b] - place[a]
            less, now, more = (100 ** (distance + change + 2) for change in (-1, 0, 1))
            gain[a] += now - less
            gain[b] -= now - less
            capacity[b][a] += more - 2 * now + less
            capacity[a][b] += RIGID * (distance == 2)
            # Ties go to the placing whose lines are nearest to the first.
            gain[lines[0]] += 1
            gain[b] -= 1
        for line, amount in gain.items():
            capacity["move"][line], capacity[line]["stay"] = max(amount, 0), max(-amount, 0)
        moving = minimum_cut(capacity, "move", "stay") - {"move"}
        if not moving:
            return {line: place[line] - place[lines[0]] for line in lines}
        for line in moving:
            place[line] += 1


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
