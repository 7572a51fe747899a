import re
from bisect import bisect_left
from functools import cache

LIMIT = 60
ALPHABET = sorted("0123456789abcd<>[]{}:,=-")

EXAMPLES = [
    ("42\n<1,2,5-9>\n[3:10,20,30]\n{18:a=7,c=[2:1,2]}\n{4:}\n[2:<5>,<3>]\n", "ok\n" * 6),
    (
        "x\n12x\n<3;4>\n[2:5,6\n<>>\n{7:e=1}\n",
        "error 1 0123456789<[{\nerror 3 0123456789$\nerror 3 ,->\nerror 7 ]\nerror 3 $\n"
        "error 4 abcd\n",
    ),
]

EDGES = {
    "numbers": "0\n00\n255\n256\n26\n260\n25x\n1000\n-1\n?\n$\n",
    "a third consecutive member": "<1,2,3>\n<1,2,\n<1,2,4>\n<1-2>\n<1-3,4>\n<8,9,1\n<0,1,2>\n",
    "a range next to a member": "<1,2-5>\n<4,5x\n<4,6x\n<1,2x\n<0,1x\n<0,1,2x\n<9,10-\n",
    "the top of a set": "<22x\n<23x\n<24x\n<22,23x\n<21,22,\n<0-23x\n<0-22,\n<22-\n<3,2x\n",
    "sizes that no record has": "{\n{0\n{4x\n{5x\n{6x\n{7x\n{5:}\n{61\n{4:}\n{4:}}\n{60:\n",
    "small records": "{7:a=\n{8:a=\n{9:a=\n{10:a=\n{11:a=\n{12:a=\n{8:a=2\n{9:a=2\n{9:a=3\n",
    "the last key takes what is left": (
        "{12:d=\n{13:d=\n{20:d=1\n{20:c=1\n{12:c=1\n{13:d=<\n{13:d=[\n{14:d=[\n{60:d=<\n"
    ),
    "a set that must be long": (
        "{40:d=<\n{44:d=<\n{45:d=<\n{46:d=<\n{47:d=<\n{50:d=<\n{51:d=<\n{52:d=<\n{53:d=<\n"
        "{45:d=<0,1,3\n{30:d=<1\n{30:d=<9,\n"
    ),
    "counts that fit in a message": "[\n[0\n[1\n[2\n[3\n[10:\n[11:\n[14:\n[15:\n[18:\n[19:\n",
    "room for later numbers": (
        "[10:0,\n[10:1\n[10:9\n[9:2\n[3:7\n[3:8\n[3:9\n[3:25\n[14:24\n[3:97,\n[3:1,\n[2:254,\n"
    ),
    "room for later sets": (
        "[2:<24\n[2:<9\n[3:<8\n[5:<2\n[9:<\n[11:<\n[12:<\n[4:<1\n[2:<0-\n[2:<0-7\n[3:<1,\n"
    ),
    "sets in a list may touch": (
        "[2:<1,2>,<3,4>]\n[2:<0-2>,<3-5>]\n[2:<0-2>,<2-5>]\n[3:<>,<>,<>]\n[2:<>,<1>]\n"
        "[2:<5-9>,<\n[2:<1,3,5>,<\n[2:<1,3,5>,<1\n[3:<7-10>,<\n[2:<20-22>,<\n"
    ),
    "members left only in a row": (
        "[4:<9-15,23,24>,<6,19,20,22>,<4,5,7,8,\n{60:d=[2:<0-4,8,9,13-16,19\n"
        "[3:<9-13,15,20-22,24>,<4,\n[3:<1-3,6-8,20,21,23>,<9-12,1\n"
        "[3:<0,6,7,9-14,23,24>,<1-3,5,8,15,1\n{60:d=[2:<1-4,7-9,16-1\n"
        "[3:<9-12,20,21,23,24>,<0-3,5,6,1\n"
    ),
    "a last set that would be a range": (
        "[2:<1-6,8,9,12-14,16,17,19,2\n[3:<6,8,9,19-22,24>,<10-13,1\n"
        "{60:d=[2:<0-4,8,9,13-16,19,20,2\n[3:<9-11,20,21,23,24>,<8,13-15,17\n"
        "[3:<0,1,3-6,10-13,20>,<9,14,1\n[3:<1-4,7-9,21,22,24>,<6,10-12,1\n"
        "{60:d=[2:<0-4,8,9,13-16,19,2\n"
    ),
    "two sets share a stretch": (
        "[3:<0,1,3-6,10-13,20>,<9,1\n[3:<9-13,15,20-22,24>,<\n"
        "[3:<9-12,20,21,23,24>,<0-3,5,6,14,1\n[2:<0,2-7,9-11,13,16,19,20,2\n"
        "[3:<9-11,20,21,23,24>,<8,13-1\n[3:<0,6,7,9-14,23,24>,<1-3,5,8,15,\n"
        "[3:<6,8,9,19-22,24>,<10-1\n"
    ),
    "a set leaves holes for the next": (
        "[3:<0,6,7,9-14,23,24>,<\n[3:<0,6,7,9-14,23,2\n[2:<1-6,8,9,12-14,16,17,19\n"
        "{60:d=[2:<0-4,7-9,12-16,18,\n[3:<0,1,3-6,10-13,20>,<9,14,1\n{58:d=[3:<6-1\n"
    ),
    "sets in any order": (
        "[2:<7>,<3>]\n[2:<1,5>,<2-4>]\n[2:<1-5>,<3,7>]\n[2:<1-5>,<\n[2:<0-9>,<\n[2:<0-8>,<\n"
        "[2:<0-7>,<8\n[2:<0-6>,<7\n[3:<0-23>,\n[2:<0-23>,<\n[2:<1-23>,<\n[2:<8,12>,<9-\n"
        "[2:<0-24\n"
    ),
    "many short sets": (
        "[10:<1>,<0>,<\n[11:<\n[11:<1\n[9:<1\n[9:<0-\n[8:<1\n[8:<3-1\n[7:<1\n[7:<0-\n"
        "[6:<0-\n[6:<10-1\n[5:<0,1,3,\n[4:<0,1,3,4,\n[3:<0,1,3,4,6,7,9\n"
    ),
    "items of one kind": "[2:10,<>]\n[2:<>,10]\n[1:[1:1]]\n[2:{4:},\n[2:<10>,{4:}]\n[2:100,<1>]\n",
    "widths that divide": (
        "{21:d=[\n{22:d=[\n{23:d=[\n{24:d=[2:\n{25:d=[2:\n{23:d=[3:\n{22:d=[3:\n{60:d=[\n"
        "{59:d=[1\n{22:c=[3:\n{31:d=[3:{\n"
    ),
    "records in lists": (
        "[2:{\n[2:{2\n[7:{\n[8:{\n[11:{\n[12:{\n[2:{7:a=1},{\n[2:{7:a=9},{7:a=1}]\n"
        "[2:{10:a=100},{1\n[1:{5\n"
    ),
    "keys of enclosing fields": (
        "{13:a={7:a=1}}\n{14:a={7:\n{18:b=[1:{7:\n{30:d={23:\n{30:d={23:c=1\n{30:d={23:b=1\n"
        "{19:a={7:b=1},b=12}\n{16:b=1,a=2,c=3}\n"
    ),
    "no key is left": (
        "{32:a={25:b={18:c={11:d={4:}}}}}\n{33:a={26:b={19:c={12:d=\n{36:a={29:b={22:c={15:d=\n"
        "{60:a={53:b={46:c={39:d=\n{60:a={53:b={46:c={39:d=[\n{60:a={53:b={46:c={39:d=[6:\n"
        "{40:a={33:b={26:c={19:d=[2:\n{60:d={53:c={46:b={39:a=[1:\n"
    ),
    "an inner size leaves a gap": (
        "{30:a={\n{30:a={2\n{30:d={\n{30:d={2\n{30:a={1\n{20:a={1\n{20:c={\n{30:d={23:c={1\n"
    ),
    "the longest messages": (
        "[14:101,102,103,104,105,106,107,108,109,110,111,112,113,114]\n"
        "[14:101,102,103,104,105,106,107,108,109,110,111,112,113,114]" + "0" * 20 + "\n"
        "[15:101,102,103,104,105,106,107,108,109,110,111,112,113,114,115]\n"
        "<0,1,3,4,6,7,9,10,12,13,15,16,18,19,21,22,24>\n"
        "[1:{56:a=<0,1,3,4,6,7,9,10,12,13,15,16,18,19,21,22,24>\n"
    ),
    "large open records": "".join(
        f"{{{size}:{start}\n" for size in (58, 60) for start in ("", "a=", "a={", "b=[2:{", "c=[")
    ),
}


def spell_run(first, last):
    if first == last:
        return str(first)
    return f"{first}{',' if last == first + 1 else '-'}{last}"


def random_set(rng, low, high):
    density = rng.random()
    runs = []
    for member in range(low, high + 1):
        if rng.random() < density:
            if runs and runs[-1][1] == member - 1:
                runs[-1][1] = member
            else:
                runs.append([member, member])
    return "<" + ",".join(spell_run(*run) for run in runs) + ">"


def random_record(rng, keys):
    chosen = sorted(rng.sample(keys, min(len(keys), rng.choice([0, 1, 1, 1, 1, 2, 2, 3]))))
    body = ",".join(f"{key}={random_value(rng, keys.replace(key, ''))}" for key in chosen)
    size = len(body) + (4 if len(body) < 6 else 5)
    return f"{{{size + rng.choice([0] * 9 + [-1, 1, 2])}:{body}}}"


def random_list(rng, keys):
    count = rng.choice([1, 2, 2, 3, 3, 4, 6])
    kind = rng.randrange(3)
    if kind == 0:
        top = rng.choice([10, 100, 256])
        items = [str(n) for n in sorted(rng.sample(range(top - 8, top), count))]
    elif kind == 1:
        step = rng.randint(1, 24 // count)
        low = rng.randint(0, 25 - step * count)
        items = [random_set(rng, low + i * step, low + (i + 1) * step - 1) for i in range(count)]
        rng.shuffle(items)
    else:
        items = [random_record(rng, keys)] * count
    return f"[{count}:{','.join(items)}]"


def random_value(rng, keys):
    """A value, or a near miss."""
    kind = rng.randrange(7)
    if kind == 0:
        return str(rng.randrange(rng.choice([10, 100, 256])))
    if kind == 1:
        low = rng.randrange(25)
        return random_set(rng, low, rng.randint(low, 24))
    return random_list(rng, keys) if kind < 5 else random_record(rng, keys)


def random_line(rng):
    line = ""
    while not 8 <= len(line) <= 62:
        line = rng.choice([random_record, random_record, random_list])(rng, "abcd")
    at = rng.randrange(2, len(line))
    change = rng.randrange(8)
    if change < 5:
        return line[:at]
    return line[:at] + rng.choice(ALPHABET) + line[at + 1 :] if change < 7 else line


def crowded_line(rng):
    """A list whose first set is wide and takes many members."""
    count = rng.choice([2, 3, 3, 4, 5])
    widest = 57 // count - 1
    while True:
        first = random_set(rng, 0, 24)
        if widest - 3 <= len(first) <= widest and sets_fit(first, count, len(first)):
            return f"[{count}:{first},{random_set(rng, 0, 24)[: rng.randint(1, 4)]}"


def generate(rng):
    for _ in range(3):
        yield "".join(crowded_line(rng) + "\n" for _ in range(8))
    for _ in range(7):
        yield "".join(random_line(rng) + "\n" for _ in range(14))


# Each function below takes the text that remains and lists every way in which its part of the
# grammar can begin there, running past the end of the text if need be. A way is a length, paired
# for numbers with the least integer that the next item may hold.


def agrees(text, literal):
    return literal.startswith(text[: len(literal)])


@cache
def numbers(text, low):
    return {(len(str(n)), n + 1) for n in range(low, 256) if agrees(text, str(n))}


@cache
def openings(text, low):
    """Runs that cover the text of a set after its bracket, as (length, members, is closed)."""
    if not text:
        return [(0, frozenset(), False)]
    ways = []
    for first in range(low, 25) if text[0].isdigit() else ():
        for last in range(first, 25) if agrees(text, str(first)) else ():
            run = spell_run(first, last)
            if not agrees(text, run):
                continue
            used, members = len(run) + 1, frozenset(range(first, last + 1))
            if agrees(text, run + ">"):
                ways.append((used, members, True))
            if agrees(text, run + ","):
                more = openings(text[used:], last + 2)
                ways += [(used + n, members | rest, closed) for n, rest, closed in more]
    return ways


@cache
def longest(free):
    """The most characters that one set can take from the free members."""
    taken = []
    for member in reversed(free):
        if taken[-2:] != [member + 2, member + 1]:
            taken.append(member)
    return sum(len(str(member)) + 1 for member in taken)


@cache
def deal(free, hands):
    """Whether the free members can be dealt out in order. A hand is the characters that a set
    still needs, the least member it may take, and the member that would be its second in a row.
    No hand takes three in a row, since the two ends of such a run are just as long."""
    if not hands:
        return True
    short = bisect_left(free, 10)
    if sum(hand[0] for hand in hands) > 3 * len(free) - short:
        return False
    if sum(-hand[0] % 3 for hand in hands) > short:
        return False
    if any(need > longest(free[bisect_left(free, low) :]) for need, low, _ in hands):
        return False
    member = free[0]
    idle = [(need, low if low > member + 1 else 0, -1) for need, low, _ in hands]
    choices = []
    for index, (need, low, second) in enumerate(hands):
        need -= len(str(member)) + 1
        if need >= 0 and need != 1 and member >= low:
            hand = (need, member + 2, -1) if member == second else (need, 0, member + 1)
            choices.append(idle[:index] + [hand] * (need > 0) + idle[index + 1 :])
    return any(deal(free[1:], tuple(sorted(choice))) for choice in [*choices, idle])


@cache
def sets_fit(text, count, width, taken=frozenset()):
    """The text has the sets with any one character after each."""
    if width == 2:
        return all(agrees(text[3 * index :], "<>") for index in range(count))
    if count == 0 or not agrees(text, "<"):
        return count == 0
    for used, members, closed in openings(text[1:width], 0):
        need = width - 1 - used
        if members & taken:
            continue
        if closed and need == 0:
            if sets_fit(text[width + 1 :], count - 1, width, taken | members):
                return True
        elif not closed and need > 1:
            low = max(members, default=-2) + 2
            free = tuple(sorted(set(range(low if count == 1 else 0, 25)) - taken - members))
            hands = [(need, low if count > 1 else 0, -1)] + [(width - 1, 0, -1)] * (count - 1)
            if deal(free, tuple(sorted(hands))):
                return True
    return False


@cache
def items(kind, text, low, keys):
    """The least bound for the next number, by length; a greater one never allows more."""
    if kind == "number":
        ways = numbers(text[:3], low) if re.match(r"\d|$", text) else set()
    elif kind == "set":
        widths = [text.index(">") + 1] if ">" in text else range(max(2, len(text) + 1), LIMIT)
        widths = widths if agrees(text, "<") else ()
        ways = {(width, 0) for width in widths if sets_fit(text[:width], 1, width)}
    else:
        ways = {(n, 0) for n in records(text, keys)}
    return dict(sorted(ways, reverse=True))


def items_fit(kind, text, count, width, keys):
    low, whole = 0, text
    for index in range(count):
        low = items(kind, text, low, keys).get(width)
        if low is None or not agrees(text[width:], "]" if index == count - 1 else ","):
            return False
        text = text[width + 1 :]
    return kind != "set" or sets_fit(whole, count, width)


def lists(text, keys):
    lengths = set()
    for count in range(1, LIMIT // 2) if agrees(text, "[") else ():
        head = f"[{count}:"
        if agrees(text, head):
            rest = text[len(head) :]
            for kind in ("number", "set", "record"):
                for width in items(kind, rest, 0, keys):
                    length = len(head) + count * (width + 1)
                    if length <= LIMIT and items_fit(kind, rest, count, width, keys):
                        lengths.add(length)
    return lengths


@cache
def fields(text, keys, previous):
    """One or more fields and the closing brace."""
    lengths = set()
    for key in keys:
        if key > previous and agrees(text, key + "="):
            for width in values(text[2:], keys.replace(key, "")):
                rest = text[2 + width :]
                if agrees(rest, "}"):
                    lengths.add(width + 3)
                if agrees(rest, ","):
                    lengths |= {width + 3 + n for n in fields(rest[1:], keys, key)}
    return {n for n in lengths if n <= LIMIT}


def records(text, keys):
    lengths = {4} if agrees(text, "{4:}") else set()
    for size in range(LIMIT + 1) if agrees(text, "{") else ():
        head = f"{{{size}:"
        if agrees(text, head) and size - len(head) in fields(text[len(head) :], keys, ""):
            lengths.add(size)
    return lengths


@cache
def values(text, keys):
    lengths = lists(text, keys)
    for kind in ("number", "set", "record"):
        lengths.update(items(kind, text, 0, keys))
    return lengths


def hopeful(text):
    return any(len(text) <= n <= LIMIT for n in values(text, "abcd"))


def is_message(text):
    return len(text) <= LIMIT and len(text) in values(text, "abcd")


def report(line):
    if is_message(line):
        return "ok"
    while not hopeful(line):
        line = line[:-1]
    expected = "".join(c for c in ALPHABET if hopeful(line + c))
    return f"error {len(line) + 1} {expected}{'$' if is_message(line) else ''}"


def oracle(data: bytes) -> str:
    return "".join(report(line) + "\n" for line in data.decode().split())
