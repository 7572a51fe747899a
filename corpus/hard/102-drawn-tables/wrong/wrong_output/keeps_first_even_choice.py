# Keeps the first placing that is best for a gap size, and forgets the others as good.
import re
import sys
from dataclasses import dataclass
from itertools import pairwise, product

FAR = 10000


class DrawingError(Exception):
    pass


@dataclass
class Text:
    start: tuple
    rows: list
    lean_down: int  # negative for the start of the room, positive for its end
    lean_right: int
    head: int  # 0 unless the text is a number


def reject(kind, positions):
    if first := min(positions, default=None):
        raise DrawingError(f"error {kind} {first[0]}:{first[1]}")


def bounds(positions):
    ys, xs = zip(*positions)
    return min(ys), max(ys), min(xs), max(xs)


def area(top, bottom, left, right, inset=0):
    return product(range(top + inset, bottom - inset + 1), range(left + inset, right - inset + 1))


def take_component(start, neighbours, pool):
    found = [start]
    pool.remove(start)
    for position in found:
        for other in neighbours(position):
            if other in pool:
                pool.remove(other)
                found.append(other)
    return found


def find_walls(ink):
    network = set(ink)

    def links(position):
        y, x = position
        steps = [("-+", (y, x - 1)), ("-+", (y, x + 1)), ("|+", (y - 1, x)), ("|+", (y + 1, x))]
        return [p for ok, p in steps if p in network and ink[position] in ok and ink[p] in ok]

    todo = list(ink)
    while todo:
        position = todo.pop()
        if position in network and len(links(position)) < 2:
            network.remove(position)
            todo += links(position)
    if not network:
        reject("empty", [(1, 1)])
    return set(take_component(min(network), links, network))


def find_cells(ink):
    walls = find_walls(ink)
    box = bounds(walls)
    rest = set(area(*box)) - walls
    reject("frame", rest.difference(area(*box, 1)))
    reject("stray", set(ink).difference(area(*box)))
    reject("thick", ((y, x) for y, x in walls if walls.issuperset(area(y, y + 1, x, x + 1))))
    cells = []
    for start in area(*box):
        if start in rest:
            inside = take_component(start, lambda p: area(p[0], p[0], p[1], p[1], -1), rest)
            top, bottom, left, right = bounds(inside)
            cells.append((top - 1, bottom + 1, left - 1, right + 1))
    reject("shape", (p for cell in cells for p in area(*cell, 1) if p in walls))
    return cells


def overlap(a, b):
    return a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]


def add_panel(panels, new):
    while met := [panel for panel in panels if overlap(panel, new)]:
        for panel in met:
            panels.remove(panel)
        new = bounds(p for r in [new, *met] for p in [(r[0], r[2]), (r[1], r[3])])
    panels.append(new)


def read_text(ink, cell, marks):
    top, bottom, left, right = bounds(marks)
    columns = range(left, right + 1)
    rows = ["".join(ink.get((y, x), " ") for x in columns) for y in range(top, bottom + 1)]
    number = re.fullmatch(r"(-?[0-9]+)(\.[0-9]+)?", "\n".join(rows))
    leans = top + bottom - cell[0] - cell[1], left + right - cell[2] - cell[3]
    return Text(marks[0], rows, *leans, len(number[1]) if number else 0)


def find_panels(ink, cells):
    """Each panel's rectangle, with its text or None."""
    panels, texts, lost = [], [], []
    for cell in cells:
        top, bottom, left, right = cell
        marks = [p for p in area(*cell, 1) if p in ink]
        content = "".join(ink[p] for p in marks)
        # A marker reaches just over its wall, and so overlaps the cells that it points at.
        if content in ("<", "^"):
            top, left = top - (content == "^"), left - (content == "<")
            if top < cells[0][0] or left < cells[0][2]:
                lost += marks
        elif marks:
            texts.append(read_text(ink, cell, marks))
        add_panel(panels, (top, bottom, left, right))
    reject("edge", lost)
    result = dict.fromkeys(panels)
    for text in sorted(texts, key=lambda text: text.start):
        y, x = text.start
        panel = next(panel for panel in panels if overlap(panel, (y, y, x, x)))
        if result[panel]:
            reject("clash", [text.start])
        result[panel] = text
    return result


def earliest(least):
    """The earliest places at which each line b is at least least[a][b] beyond each line a."""
    place, moved = [0] * len(least), True
    while moved:
        moved = False
        for a, row in enumerate(least):
            for b, distance in row.items():
                if place[b] < place[a] + distance:
                    place[b], moved = place[a] + distance, True
    return place


def level(least, place, most):
    """Minimise the total by which neighbours are more than `most` apart, and tighten `least` so
    that it allows just the placings that do. The dual of this problem is a circulation."""
    flow = [dict.fromkeys(row, 0) for row in least]

    def slope(a, b):
        if b == a + 1:
            return -(place[b] - place[a] > most)
        return b == a - 1 and place[a] - place[b] >= most

    def has_room(a, b):
        return place[b] - place[a] == least[a][b] or flow[a][b] < slope(a, b)

    for i in range(len(place) - 1):
        while flow[i][i + 1] > slope(i, i + 1) and not has_room(i, i + 1):
            found, parent = [i], {i: i + 1}
            for a in found:
                for b in least[a]:
                    if b not in parent and has_room(a, b):
                        parent[b] = a
                        found.append(b)
            if i + 1 in parent:
                b = i
                while b in parent:
                    a = parent.pop(b)
                    flow[a][b] += 1
                    flow[b][a] -= 1
                    b = a
            else:
                for a in found:
                    place[a] += 1
    for a, row in enumerate(least):
        for b in row:
            distance = place[b] - place[a]
            if flow[a][b] < slope(a, b) or b == a + 1 and distance > most:
                row[b] = distance
            elif abs(a - b) == 1 and distance > (b - a) * most:
                row[b] = max(row[b], (b - a) * most)


def place_lines(needs):
    """The new place of each line, given (first line, last line, least distance) for each panel."""
    lines = sorted({line for need in needs for line in need[:2]})
    last = len(lines) - 1
    rules = [(lines.index(a), lines.index(b), distance) for a, b, distance in needs]
    least = [{} for _ in lines]
    for a, b, distance in [*rules, (0, last, 2), *((i, i + 1, 2) for i in range(last))]:
        least[a][b] = max(least[a].get(b, 0), distance)
        least[b][a] = -FAR
    place = earliest(least)
    least[last][0] = -place[last]
    for most in range(max(b - a for a, b in pairwise(place)), 1, -1):
        level(least, place, most)
    return dict(zip(lines, earliest(least)))


def shift(lean, spare):
    return 0 if lean < 0 else spare if lean > 0 else spare // 2


def draw(panels):
    heads, tails = {}, {}
    for panel, text in panels.items():
        if text and text.head:
            stack = panel[2:]
            heads[stack] = max(heads.get(stack, 0), text.head)
            tails[stack] = max(tails.get(stack, 0), len(text.rows[0]) - text.head)

    def width(panel, text):
        return heads[panel[2:]] + tails[panel[2:]] if text.head else len(text.rows[0])

    down = place_lines([(*p[:2], len(t.rows) + 1 if t else 0) for p, t in panels.items()])
    across = place_lines([(*p[2:], width(p, t) + 3 if t else 0) for p, t in panels.items()])
    canvas = [[" "] * (max(across.values()) + 1) for _ in range(max(down.values()) + 1)]
    for panel, text in panels.items():
        top, bottom, left, right = (
            down[panel[0]],
            down[panel[1]],
            across[panel[2]],
            across[panel[3]],
        )
        for y, x in area(top, bottom, left, right):
            if canvas[y][x] != "+":
                canvas[y][x] = " |-+"[2 * (y in (top, bottom)) + (x in (left, right))]
        if not text:
            continue
        y = top + 1 + shift(text.lean_down, bottom - top - 1 - len(text.rows))
        x = left + 2 + shift(text.lean_right, right - left - 3 - len(text.rows[0]))
        if text.head:
            x = right - 1 - tails[panel[2:]] - text.head
        for offset, row in enumerate(text.rows):
            canvas[y + offset][x : x + len(row)] = row
    return "\n".join("".join(row) for row in canvas)


def reformat(rows):
    ink = {(y, x): c for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1) if c != " "}
    try:
        return draw(find_panels(ink, find_cells(ink)))
    except DrawingError as error:
        return str(error)


def main():
    rows = []
    for line in sys.stdin.read().splitlines():
        if line == ".":
            print(reformat(rows))
            print(".")
            rows = []
        else:
            rows.append(line)


main()
