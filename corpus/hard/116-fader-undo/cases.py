import sys
from dataclasses import dataclass
from typing import NamedTuple

E12 = 10**12
E15 = 10**15


def parse(lines):
    """Turn an iterator of lines into a list of (verb, operand, body), up to the next `end`."""
    block = []
    for line in lines:
        verb, _, word = line.partition(" ")
        if verb == "end":
            break
        operand = word if word.isalpha() else int(word or 0)
        block.append((verb, operand, parse(lines) if verb in ("repeat", "group") else []))
    return block


def steps(block):
    return sum(n * steps(body) if verb == "repeat" else 1 + steps(body) for verb, n, body in block)


def desk(top, level, limit, script, stops=None, shelf=3):
    """Build an input from lines joined by "; ". The stops default to ten spread over the script."""
    lines = script.split("; ")
    total = steps(parse(iter(lines)))
    stops = stops or sorted({total * i // 8 for i in range(9)} | {total - 1})
    head = [f"{top} {level} {limit} {shelf}", f"{len(lines)} {len(stops)}"]
    return "\n".join([*head, *lines, *map(str, stops)]) + "\n"


EXAMPLES = [
    (
        desk(100, 10, 5, "add 5; add 7; flip; set 40; undo 2; redo 1; keep 0", [2, 4, 5, 6, 7]),
        "22 1 1 0 0 22\n40 3 3 0 0 78\n22 1 1 2 0 22\n78 2 2 1 0 78\n78 2 0 1 0 78\n",
    ),
    (
        desk(50, 0, 2, "repeat 3; group; flip; add -4; end; end; undo 1", [9, 10, 0]),
        "46 3 2 0 0 50\n0 2 1 1 0 50\n0 0 0 0 0 0\n",
    ),
    (
        desk(
            100,
            10,
            5,
            "add 95; flip; set 40; flip; squash 2; fold 2; rewind 1; undo 1; redo 2",
            [4, 5, 6, 7, 9],
        ),
        "60 4 4 0 1 100\n60 3 3 0 1 100\n60 2 2 0 1 100\n0 1 1 0 1 100\n10 0 0 1 0 10\n",
    ),
    (
        desk(
            100,
            10,
            9,
            "add 1; flip; mark a; add 2; flip; squash a; fold a; mark b; set 7; rewind b; rewind a",
            [5, 6, 7, 10, 11],
        ),
        "9 4 4 0 0 91\n9 3 3 0 0 91\n9 2 2 0 0 91\n9 2 2 0 0 91\n89 1 1 0 0 89\n",
    ),
]

PAIR = "add 3; flip; add 1; flip"

EDGES = {
    "adds join across rounds": desk(
        99, 7, 9, "add 1; repeat 3; add 2; flip; add 5; end; add 3; undo 2"
    ),
    "joined adds are clamped one by one": desk(10, 8, 3, "add 9; add -4; add -9; add 3; flip"),
    "steps that do nothing still part adds": desk(
        99, 0, 9, "add 1; undo 0; add 2; keep 9; add 4; group; undo 1; end; add 8; undo 3"
    ),
    "undos cut between squashed rounds": desk(
        999,
        3,
        60,
        "repeat 8; add 7; flip; add 2; flip; end; repeat 3; squash 4; set 5; end; undo 5; "
        "repeat 5; flip; add 1; flip; add 3; flip; repeat 2; squash 2; end; end; undo 4; undo 3",
    ),
    "undo counts that sum past 64 bits": desk(
        E15,
        0,
        E15,
        f"repeat {E12}; add 9; undo 0; end; keep {E12 // 3}; "
        f"repeat {2**40}; undo {2**48}; end; flip",
    ),
    "twenty long repeats": desk(
        E15,
        9,
        2**46,
        "; ".join(
            f"repeat {2**45 - 1}; {line}; end"
            for line in ["flip", "squash 2", "flip", "undo 1", "set 7"] * 4
        ),
    ),
    "what spares the shelf": desk(
        99,
        3,
        4,
        "flip; keep 0; add 9; set 5; undo 5; squash 2; fold 1; group; flip; undo 1; end; "
        "keep 0; redo 3; redo 1; squash 1; redo 1; undo 1; rewind 5; redo 1",
        list(range(6, 16)),
    ),
    "a folded entry goes to the shelf and back": desk(
        99,
        3,
        9,
        "repeat 4; add 40; flip; end; fold 6; undo 3; redo 1; undo 2; redo 2; keep 1; "
        "undo 4; redo 2; undo 2",
        list(range(8, 18)),
    ),
    "the shelf cycles within an outer repeat": desk(
        E15,
        E12,
        E12,
        f"repeat 999983; repeat 700001; add 3; flip; add 1; flip; end; "
        f"repeat 1000003; redo 5; undo 2; end; end; repeat {E12}; redo 4; undo 1; end",
        shelf=5,
    ),
    "cycles within cycles": desk(
        E15,
        5,
        9,
        "repeat 10007; repeat 10009; repeat 10037; undo 3; fold 4; redo 2; redo 1; add 1; "
        "end; keep 2; flip; end; undo 2; squash 5; redo 2; add -3; end",
        shelf=4,
    ),
    "folds trail far behind": desk(
        E15,
        E12,
        10**9,
        f"repeat 9973; repeat {10**9}; add 2; flip; add 1; flip; fold 3; end; "
        f"keep {10**9 - 9}; repeat 999; fold 1000; add 5; end; rewind 1; undo 1; redo 1; end; "
        f"undo 1",
    ),
    "clips begin late in nested drifts": desk(
        E12 + 39,
        10**11,
        999,
        "repeat 9001; repeat 9007; repeat 9011; add 7; add -4; end; "
        "add -27001; flip; add -3; flip; end; add 400000009; end; "
        "repeat 99991; repeat 99989; add -501; add 2; flip; undo 1; end; add 9; end",
    ),
    "every level starts with another kind of step": desk(
        E15,
        E12,
        E15,
        "; ".join(
            ["repeat 99999; flip; end", *["undo 1; repeat 5"] * 14, "add 3", *["flip; end"] * 14]
        ),
    ),
    "shelved entries are older than a later mark": desk(
        99,
        3,
        9,
        "add 5; flip; add 7; flip; mark a; undo 3; mark b; redo 2; rewind b; add 9; flip; "
        "rewind a; flip; mark c; undo 2; redo 2; squash c; undo 1; fold c; redo 1; set 8; rewind c",
        [9, 11, 12, 16, 17, 18, 19, 20, 21, 22],
    ),
    "marks belong to one history": desk(
        99,
        3,
        9,
        "add 5; mark a; add 7; group; flip; rewind a; add 2; mark a; mark b; add 4; end; flip; "
        "squash a; rewind a; flip; fold b; squash b; rewind b",
        list(range(8, 18)),
    ),
    "a folded mark is not a sealed one": desk(
        99,
        3,
        5,
        "mark a; add 5; mark b; flip; add 2; mark c; flip; add 9; fold 4; rewind c; flip; add 1; "
        "squash b; flip; keep 2; squash b; flip; fold a; rewind b",
        list(range(10, 20)),
    ),
    "a history grows above a folded mark": desk(
        E15,
        E12,
        14 * E12,
        f"repeat 99991; repeat 1000003; {PAIR}; fold d; end; undo 7; end; "
        f"mark a; mark b; repeat {3 * E12}; {PAIR}; fold a; end; mark c; "
        f"repeat {E12}; {PAIR}; fold c; fold b; end; undo 3; rewind c",
    ),
    "folds overtake a mark later in each round": desk(
        E15,
        E12,
        E15,
        "repeat 19999999; add 3; mark a; repeat 12000001; flip; fold 2; add 1; fold 2; end; "
        "fold a; flip; end; undo 7; rewind a",
    ),
    "folds overtake marks that are used only at the end": desk(
        E15,
        E12,
        E15,
        "repeat 5003; repeat 4001; mark a; add 3; flip; mark b; "
        "repeat 11000003; add 1; flip; fold 3; end; end; mark c; flip; end; "
        "add 9; squash c; undo 1; rewind b; flip; rewind a",
    ),
    "a history shrinks as folds overtake its marks": desk(
        E15,
        E12,
        E15,
        "repeat 20000003; add 1; flip; end; repeat 29000001; mark a; undo 2; mark b; flip; "
        "repeat 15000001; add -1; flip; end; fold 30000003; fold b; fold a; end; flip; rewind a",
    ),
    "an old mark is used after every fold": desk(
        E15,
        E12,
        4,
        "flip; add 736; mark b; repeat 53451901; repeat 1549795; mark a; squash b; keep 3; "
        "add 2; end; flip; squash a; fold 1497; end; rewind b; flip; mark c; "
        f"repeat {10**13 + 1}; add 1; flip; fold 3; add 2; rewind c; end",
    ),
    "marks sink slowly towards the sealed entries": desk(
        E15,
        E12,
        5 * E12 + 1,
        f"repeat {E12}; {PAIR}; end; mark a; repeat {E12}; {PAIR}; end; mark b; "
        f"repeat 999983; repeat 1000003; {PAIR}; mark c; flip; undo 2; end; mark d; add 5; end; "
        f"rewind b; repeat {E12}; {PAIR}; fold a; end; squash b; undo 1",
    ),
    "marks hand squashes on to each other": desk(
        E15,
        E12,
        E15,
        "repeat 9973; mark d; repeat 99991; repeat 30011; add 3; flip; squash a; mark a; "
        "add 1; flip; squash b; undo 1; redo 1; mark b; add 2; end; mark c; flip; add 1; end; "
        "squash c; repeat 70001; undo 3; mark a; flip; end; end; rewind d",
    ),
    "marks left behind at twelve levels": desk(
        E15,
        E12,
        10**14,
        "; ".join(
            [f"repeat {E12}; {PAIR}; end; mark d"]
            + [f"repeat {13 + i % 3}; mark {'abc'[i % 3]}" for i in range(12)]
            + ["add 3; flip; add 1"]
            + [f"{line}; end" for line in ["flip", "fold 5", "undo 7"] * 3]
            + ["end; end; end; squash a; fold d"]
        ),
    ),
    "marks used at nine levels": desk(
        E15,
        E12,
        10**11,
        "; ".join(
            [f"repeat {29 + 2 * i}; flip; mark {'abcd'[i % 4]}" for i in range(9)]
            + ["add 3; flip; add 1; fold 2"]
            + [
                f"{line}; end"
                for line in [
                    "add 2",
                    "rewind d",
                    "undo 3",
                    "squash c; flip",
                    "fold 99",
                    "rewind b; add 5",
                    "undo 1; redo 1",
                    "squash a",
                    "fold d",
                ]
            ]
        ),
    ),
    "marks lie idle across repeats, 1": desk(
        999,
        400,
        5,
        "repeat 1; add 3; flip; end; add 6; mark a; fold 3; repeat 6; flip; flip; undo 2; "
        "end; squash a; keep 0; fold d; repeat 9; add 3; flip; end; mark a; fold 1; undo 3; "
        "repeat 4; squash 1; flip; undo 2; end; fold 1; fold a; fold a; keep 0; fold d; "
        "repeat 2; add 3; flip; end; repeat 3; mark a; repeat 7; flip; undo 2; mark a; end; "
        "redo 1; flip; rewind a; add 6; end",
        [23, 24, 61, 62, 145, 146],
        1,
    ),
    "marks lie idle across repeats, 2": desk(
        999,
        400,
        8,
        "repeat 4; add 3; flip; end; undo 1; mark a; add 5; repeat 1; mark b; undo 2; redo 1; "
        "end; flip; fold a; keep 0; fold d; repeat 4; add 3; flip; end; undo 1; mark a; "
        "add 5; repeat 1; mark b; undo 2; redo 1; end; flip; fold a; keep 0; fold d; "
        "repeat 5; add 3; flip; end; repeat 6; mark a; repeat 6; undo 2; add 9; flip; flip; "
        "end; flip; fold a; flip; undo 2; end",
        [15, 16, 33, 34, 219, 220],
        2,
    ),
    "marks lie idle across repeats, 3": desk(
        999,
        400,
        14,
        "repeat 1; add 3; flip; end; fold 1; repeat 3; mark a; fold 2; keep 6; repeat 3; "
        "flip; fold 3; end; flip; squash 1; squash a; add 5; end; keep 0; fold d; repeat 4; "
        "add 3; flip; end; repeat 4; mark a; mark b; repeat 2; add 1; squash 2; end; flip; "
        "mark b; squash a; add 5; rewind a; end; keep 0; fold d; repeat 5; add 3; flip; end; "
        "squash 3; repeat 4; mark a; repeat 4; flip; fold 2; fold 1; add 8; end; flip; "
        "fold 2; squash a; keep 1; end",
        [41, 42, 95, 96, 192, 193],
        3,
    ),
    "marks lie idle across repeats, 4": desk(
        999,
        400,
        6,
        "repeat 9; add 3; flip; end; flip; repeat 4; mark a; flip; repeat 5; flip; mark b; "
        "squash b; end; rewind a; keep 5; add 9; end; keep 0; fold d; repeat 3; add 3; flip; "
        "end; repeat 2; mark a; repeat 2; mark b; end; fold b; flip; end; keep 0; fold d; "
        "repeat 8; add 3; flip; end; fold 2; repeat 2; mark a; mark a; add 3; repeat 4; "
        "undo 3; end; fold 3; squash a; undo 1; end; keep 0; fold d; flip; mark a; repeat 5; "
        "undo 1; add 9; keep 5; end; fold 2; rewind a",
        [98, 99, 116, 117, 155, 156, 176, 177],
        2,
    ),
    "marks lie idle across repeats, 5": desk(
        999,
        400,
        30,
        "repeat 3; add 3; flip; end; fold 3; mark a; fold 3; repeat 5; mark a; flip; "
        "squash b; end; rewind a; keep 0; fold d; repeat 6; mark a; repeat 2; fold 1; end; "
        "squash 1; squash b; add 2; end; keep 0; fold d; repeat 6; mark a; repeat 2; fold 1; "
        "end; squash 1; squash b; add 2; end; keep 0; fold d; redo 1; repeat 6; mark a; "
        "fold 1; repeat 6; add 2; end; fold a; undo 1; flip; end",
        [24, 25, 62, 63, 100, 101, 169, 170],
        1,
    ),
    "marks lie idle across repeats, 6": desk(
        999,
        400,
        11,
        "repeat 7; add 3; flip; end; add 6; repeat 4; mark a; repeat 6; add 2; squash a; "
        "undo 2; flip; end; add 7; rewind a; add 3; end; keep 0; fold d; repeat 8; add 3; "
        "flip; end; repeat 6; mark a; mark a; repeat 4; mark b; keep 6; flip; flip; end; "
        "fold 1; add 8; squash a; add 8; flip; end; keep 0; fold d; repeat 3; add 3; flip; "
        "end; redo 3; mark a; undo 2; undo 1; repeat 6; keep 9; redo 1; keep 1; end; add 7; "
        "rewind a",
        [126, 127, 282, 283, 314, 315],
        5,
    ),
    "marks lie idle across repeats, 7": desk(
        999,
        400,
        7,
        "repeat 6; add 3; flip; end; undo 2; repeat 3; mark a; squash 2; repeat 4; redo 1; "
        "add 9; end; add 6; fold a; add 7; end; keep 0; fold d; repeat 5; add 3; flip; end; "
        "redo 1; repeat 5; mark a; undo 3; repeat 5; flip; undo 1; add 8; redo 2; end; flip; "
        "squash a; keep 4; flip; end; keep 0; fold d; repeat 7; add 3; flip; end; undo 2; "
        "repeat 2; mark a; fold 3; repeat 8; add 6; end; fold 2; rewind a; add 2; end",
        [51, 52, 194, 195, 237, 238],
        4,
    ),
    "marks lie idle across repeats, 8": desk(
        999,
        400,
        9,
        "repeat 5; add 3; flip; end; undo 2; mark a; repeat 9; flip; end; rewind a; keep 0; "
        "fold d; repeat 2; add 3; flip; end; undo 3; repeat 3; mark a; fold 2; fold a; "
        "repeat 1; redo 2; undo 2; mark a; end; keep 5; fold 3; fold a; keep 3; keep 6; end; "
        "keep 0; fold d; repeat 8; add 3; flip; end; repeat 2; mark a; undo 3; repeat 5; "
        "undo 2; mark a; end; redo 1; rewind a; keep 4; end",
        [21, 22, 61, 62, 109, 110],
        1,
    ),
    "marks lie idle across repeats, 9": desk(
        999,
        400,
        20,
        "repeat 2; add 3; flip; end; repeat 3; mark a; repeat 6; undo 1; flip; keep 6; add 2; "
        "end; undo 3; squash a; flip; end; keep 0; fold d; add 8; repeat 4; mark a; repeat 7; "
        "undo 2; squash a; squash a; fold 3; end; redo 2; rewind a; rewind a; flip; flip; "
        "end; keep 0; fold d; repeat 7; add 3; flip; end; repeat 5; mark a; squash 3; fold 1; "
        "repeat 4; flip; end; fold a; undo 3; flip; end",
        [87, 88, 226, 227, 292, 293],
        2,
    ),
}


def random_script(rng, top, room, count, amount, depth=0):
    """Return at most `room` lines. `count` draws a repeat's N, and `amount` that of an undo."""
    lines = []
    while len(lines) < room:
        left = room - len(lines)
        if left >= 3 and depth < 4 and rng.random() < 0.35:
            opener = f"repeat {count(depth)}" if rng.random() < 0.75 else "group"
            size = rng.randint(1, min(left - 2, 14))
            lines += [opener, *random_script(rng, top, size, count, amount, depth + 1), "end"]
            continue
        names = "aaabbbcd"
        choices = {
            f"add {rng.randint(-9, 9)}": 40,
            f"add {rng.randint(-top, top)}": 1,
            f"set {rng.randint(0, top)}": 1,
            "flip": 25,
            f"undo {rng.randint(0, 3)}": 14,
            f"undo {amount()}": 8,
            f"keep {amount()}": 4,
            f"keep {rng.randint(0, 2)}": 1,
            f"squash {rng.randint(1, 4)}": 8,
            f"squash {max(1, amount())}": 2,
            f"fold {rng.randint(1, 4)}": 6,
            f"fold {max(1, amount())}": 3,
            f"rewind {rng.randint(0, 5)}": 2,
            f"mark {rng.choice(names)}": 22,
            f"rewind {rng.choice(names)}": 5,
            f"squash {rng.choice(names)}": 6,
            f"fold {rng.choice(names)}": 5,
            f"redo {rng.randint(1, 3)}": 18,
        }
        lines += rng.choices(list(choices), list(choices.values()))
    return lines


def random_desk(rng, top, limit, count, fewest, most):
    while True:
        lines = [f"repeat {count(0)}", "add 3", "flip", "end", "mark a", "mark b"]
        lines += random_script(rng, top, rng.randint(25, 54), count, lambda: rng.randint(0, limit))
        total = steps(parse(iter(lines)))
        if fewest <= total <= most:
            stops = [total] + [rng.randint(0, total) for _ in range(9)]
            return desk(top, rng.randint(0, top), limit, "; ".join(lines), stops, rng.randint(1, 5))


def generate(rng):
    for _ in range(7):
        top, limit = rng.choice([20, 300, 9999]), rng.randint(2, 15)
        yield random_desk(rng, top, limit, lambda _: rng.randint(1, 4), 20, 300)
    for _ in range(5):
        limit = rng.randint(10, 300)
        yield random_desk(rng, 99999, limit, lambda _: rng.randint(1, 40), 1000, 5000)

    def huge(depth):
        return rng.randint(1, 10 ** rng.randint(0, 12 // (depth + 1)))

    for digits in (4, 8, 11, 13):
        yield random_desk(rng, E15, rng.randint(1, 10**digits), huge, E12, E15)


def performed(block):
    for verb, n, body in block:
        if verb == "repeat":
            for _ in range(n):
                yield from performed(body)
        else:
            yield verb, n, body


def step_by_step(top, level, limit, depth, block, budget):
    """Return the six numbers. An entry is (level before, level after, clips, peak, first time)."""

    def merged(parts):
        clips, peak = sum(p[2] for p in parts), max(p[3] for p in parts)
        return parts[0][0], parts[-1][1], clips, peak, parts[0][4]

    start, entries, waiting, sealed, adding, marks = level, [], [], [], False, {}
    for time, (verb, n, body) in enumerate(performed(block)):
        if budget <= 0:
            break
        before, made = level, verb in ("add", "set", "flip")
        if made:
            level = {"add": max(0, min(top, level + n)), "set": n, "flip": top - level}[verb]
            clips, peak = int(verb == "add" and level != before + n), level
        elif verb == "group":
            level, made, _, _, clips, peak = step_by_step(
                top, level, limit, depth, body, budget - 1
            )
        elif verb == "mark":
            marks[n] = time
        elif isinstance(n, str):
            older = [entry for entry in entries if entry[4] < marks.get(n, 0)]
            newer = entries[len(older) :]
            if verb == "rewind" and newer:
                level, newer = newer[0][0], []
            elif verb == "squash" and newer:
                newer = [merged(newer)]
            elif verb == "fold" and older:
                older = [merged(older)]
            entries, waiting = older + newer, []
        elif verb in ("undo", "rewind"):
            for _ in range(min(n, len(entries)) if verb == "undo" else len(entries) - n):
                waiting.append(entries.pop())
                level = waiting[-1][0]
            waiting = waiting[-depth:] if verb == "undo" else []
        elif verb == "redo":
            for _ in range(n if n <= len(waiting) else 0):
                entries.append(waiting.pop())
                level = entries[-1][1]
        elif verb in ("squash", "fold") and entries:
            part = slice(-n, None) if verb == "squash" else slice(n)
            entries[part], waiting = [merged(entries[part])], []
        if made:
            entries.append((before, level, clips, peak, time))
            waiting = []
            if adding and verb == "add":
                entries[-2:] = [merged(entries[-2:])]
        extra = max(0, len(entries) - (n if verb == "keep" else limit))
        sealed += entries[:extra]
        del entries[:extra]
        adding = verb == "add"
        budget -= 1 + steps(body)
    meter = merged([(0, 0, 0, start, 0), *sealed, *entries])[2:4]
    return level, len(sealed) + len(entries), len(entries), len(waiting), *meter


# Long scripts are not performed step by step.

FAR = 10**18
NAMES = "abcd"
FOLDED = -FAR


@dataclass(eq=False, slots=True)
class Move:
    """Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M."""

    at_zero: int
    at_top: int
    shift: int
    # If nothing is clamped, the peak from level v is the larger of rise + v and fall - v.
    rise: int = 0
    fall: int = 0
    halves: tuple = ()
    is_add: bool = False

    def apply(self, level):
        if self.at_zero <= self.at_top:
            return max(self.at_zero, min(self.at_top, self.shift + level))
        return max(self.at_top, min(self.at_zero, self.shift - level))

    def then(self, other):
        rise, fall = self.shift + other.rise, other.fall - self.shift
        if self.at_zero > self.at_top:
            rise, fall = fall, rise
        shift = other.shift + (self.shift if other.at_zero <= other.at_top else -self.shift)
        ends = other.apply(self.at_zero), other.apply(self.at_top)
        return Move(*ends, shift, max(self.rise, rise), max(self.fall, fall), (self, other))

    def meter(self, level, known):
        """The clips and the peak from a level. Once clamped, it follows the path from 0 or M."""
        end = self.apply(level)
        if end not in (self.at_zero, self.at_top):
            return 0, max(self.rise + level, self.fall - level)
        if not self.halves:
            return int(self.is_add and end != level + self.shift), max(level, end)
        if (self, level) not in known:
            first, second = self.halves
            a, b = first.meter(level, known), second.meter(first.apply(level), known)
            known[self, level] = a[0] + b[0], max(a[1], b[1])
        return known[self, level]


@dataclass(eq=False, slots=True)
class Part:
    """One step, a whole group, or two parts in a row."""

    steps: int
    verb: str = ""
    number: int = 0
    move: Move | None = None
    body: "Part | None" = None
    halves: tuple = ()
    reads: int = 0  # a bit for each name that it uses before it marks it
    sets: int = 0


class State(NamedTuple):
    """A mark is the number of open and shelved entries that are older than it.

    None stands for 0. A fold may take the number below 1, and it then stands for 1. Once a step
    has used such a mark it is FOLDED, so that its distance from the newest entry is forgotten.
    """

    open: int = 0
    shelf: int = 0
    adding: bool = False
    marks: tuple = (None,) * len(NAMES)


class Slide(NamedTuple):
    """What steps do to the marks that they do not name."""

    lost: int = 0  # marks up to this one become 0
    shift: int = 0
    cap: int = FAR

    def apply(self, mark):
        if mark is None or max(1, mark) <= self.lost:
            return None
        return min(mark - self.shift, self.cap)

    def then(self, other):
        lost = self.lost
        if other.lost:
            lost = FAR if self.cap <= other.lost else max(lost, other.lost + self.shift)
        return Slide(lost, self.shift + other.shift, min(self.cap - other.shift, other.cap))


class Run(NamedTuple):
    """A part performed from some state.

    It is *free* if it meets no end of the history, and then does just the same with `low` to `high`
    entries open. *Point* j is the end of the j-th open or shelved entry. Each point from 1 to
    `intact` was there before, `slide.shift` places higher.
    """

    state: State
    slide: Slide
    sealed: int
    intact: int
    low: int
    high: int

    def raised(self, more):
        held, shelf, adding, marks = self.state
        marks = tuple(None if m is None else m + more for m in marks)
        slide = Slide(0, self.slide.shift, self.slide.cap + more)
        state = State(held + more, shelf, adding, marks)
        return Run(state, slide, 0, self.intact + more, self.low, self.high)


def pair(a, b):
    if not a or not b:
        return a or b
    reads = a.reads | b.reads & ~a.sets
    return Part(a.steps + b.steps, halves=(a, b), reads=reads, sets=a.sets | b.sets)


def times(part, count):
    if count == 1:
        return part
    half = times(part, count // 2)
    return pair(pair(half, half), part if count % 2 else None)


def view(part, state):
    """The state as far as a part depends on it, and the same apart from the number open."""
    held, shelf, adding, marks = state
    read = [m for i, m in enumerate(marks) if part.reads >> i & 1]
    gaps = (None if m is None else FAR if m < FOLDED // 2 else held - m for m in read)
    return part, shelf, adding, *gaps


class Desk:
    def __init__(self, top, limit, depth):
        self.top, self.limit, self.depth = top, limit, depth
        self.free, self.bound, self.origins = {}, {}, {}

    def parse(self, rows):
        """Read lines up to the next `end`."""
        top, block = self.top, None
        for row in rows:
            verb, _, word = row.partition(" ")
            if verb == "end":
                break
            n = NAMES.index(word) if word.isalpha() else int(word or 0)
            if verb == "repeat":
                part = times(self.parse(rows), n)
            elif verb == "group":
                part = self.group(self.parse(rows))
            elif verb == "add":
                move = Move(max(0, n), min(top, top + n), n, max(0, n), is_add=True)
                part = Part(1, verb, n, move)
            elif verb in ("set", "flip"):
                part = Part(1, verb, n, Move(n, n, 0) if word else Move(top, 0, top, 0, top))
            elif verb == "mark":
                part = Part(1, verb, n, sets=1 << n)
            else:
                part = Part(1, verb, n, reads=1 << n if word.isalpha() else 0)
            block = pair(block, part)
        return block

    def group(self, body):
        move = self.outcome(body)[0]
        return Part(1 + (body.steps if body else 0), "group", move=move, body=body)

    def prefix(self, part, steps):
        if steps in (0, part.steps):
            return part if steps else None
        if not part.halves:
            return self.group(self.prefix(part.body, steps - 1))
        first, second = part.halves
        if steps <= first.steps:
            return self.prefix(first, steps)
        return pair(first, self.prefix(second, steps - first.steps))

    def step(self, part, state):
        verb, n = part.verb, part.number
        held, shelf, adding, marks = state
        # With `low` to `high` entries open, the step meets no end of the history.
        after, intact, shift, limit, low, high = held, FAR, 0, self.limit, 1, self.limit
        if part.move:
            intact = held - (adding and verb == "add")
            after, shelf = intact + 1, 0
            high -= after - held
        elif part.reads:
            mark = FOLDED if marks[n] is None else marks[n]
            older = 0 if marks[n] is None else min(held, max(1, mark))
            if verb == "fold":
                shift, high = max(0, older - 1), min(high, max(1, held - mark + 1))
                after, shelf = held - shift, 0
            else:
                after, shelf = min(held, older + (verb == "squash")), 0
                intact, low = older, max(1, held - mark + 2)
        elif verb == "undo":
            after, low = max(0, held - n), n + 1
            shelf = min(self.depth, shelf + held - after)
        elif verb == "redo" and n <= shelf:
            after, shelf = held + n, shelf - n
        elif verb == "rewind":
            after, shelf, high = min(held, n), 0, n
        elif verb == "keep":
            limit = high = n
        elif verb in ("squash", "fold") and held:
            after, shelf, low = max(1, held - n + 1), 0, n
            intact, shift = (after - 1, 0) if verb == "squash" else (FAR, held - after)
        cap = held if part.move else after + shelf
        sealed = max(0, after - limit)
        slide = Slide(0 if cap else FAR, shift, cap).then(Slide(sealed, sealed))
        marks = [slide.apply(m) for m in marks]
        if verb == "mark":
            marks[n] = cap or None
        elif part.reads and marks[n] is not None and (verb == "fold" or mark <= 1):
            marks[n] = FOLDED
        state = State(after - sealed, shelf, verb == "add", tuple(marks))
        return Run(state, slide, sealed, intact - sealed, low, high)

    def run(self, part, state):
        if not part.halves:
            return self.step(part, state)
        key, held = view(part, state), state.open
        start, run = self.free.get(key, (0, None))
        run = run.raised(held - start) if run and run.low <= held <= run.high else None
        run = run or self.bound.get((key, held))
        if run:
            named = part.reads | part.sets
            pairs = enumerate(zip(state.marks, run.state.marks, strict=True))
            marks = tuple(new if named >> i & 1 else run.slide.apply(m) for i, (m, new) in pairs)
            return Run(State(*run.state[:3], marks), *run[1:])
        a = self.run(part.halves[0], state)
        b = self.run(part.halves[1], a.state)
        drift = a.state.open - held
        low, high = max(a.low, b.low - drift), min(a.high, b.high - drift)
        intact = min(b.intact, a.intact - b.slide.shift)
        run = Run(b.state, a.slide.then(b.slide), a.sealed + b.sealed, intact, low, high)
        if low <= held <= high:
            self.free[key] = held, run
        else:
            self.bound[key, held] = run
        return run

    def origin(self, part, state, point):
        """A point after a part, as a point before it and the move, if any, from there."""
        run, held = self.run(part, state), state.open
        is_free = run.low <= held <= run.high
        if 0 < point <= run.intact:
            return point + run.slide.shift, None
        if not point and (is_free or not part.halves):
            return run.sealed, None
        if not part.halves:
            return held, part.move
        key = view(part, state), None if is_free else held, point - held
        if key not in self.origins:
            first, second = part.halves
            middle, b = self.origin(second, self.run(first, state).state, point)
            start, a = self.origin(first, state, middle)
            self.origins[key] = start - held, a.then(b) if a and b else a or b
        start, move = self.origins[key]
        return start + held, move

    def outcome(self, part):
        """The move of the edits that stand, if any, and three counts, from an empty history."""
        if not part:
            return None, 0, 0, 0
        run = self.run(part, State())
        held, shelf = run.state[:2]
        return self.origin(part, State(), held)[1], run.sealed + held, held, shelf


def solve(text):
    sys.setrecursionlimit(100000)
    head, sizes, *rows = text.splitlines()
    top, level, limit, depth = map(int, head.split())
    count = int(sizes.split()[0])
    desk = Desk(top, limit, depth)
    script = desk.parse(iter(rows[:count]))
    output = []
    for stop in rows[count:]:
        move, *counts = desk.outcome(desk.prefix(script, int(stop)))
        move = move or Move(0, top, 0)
        numbers = move.apply(level), *counts, *move.meter(level, {})
        output.append(" ".join(map(str, numbers)) + "\n")
    return "".join(output)


def oracle(data: bytes) -> str:
    head, sizes, *rest = data.decode().splitlines()
    count = int(sizes.split()[0])
    script = parse(iter(rest[:count]))
    assert count <= 60 and len(rest) <= count + 10 and steps(script) <= E15
    assert all(row[7:] in [*"012345abcd"] for row in rest if row.startswith("rewind"))
    if steps(script) > 5000:
        return solve(data.decode())
    results = (step_by_step(*map(int, head.split()), script, int(stop)) for stop in rest[count:])
    return "".join(" ".join(map(str, result)) + "\n" for result in results)
