import re
from functools import cache

LIMIT = 60
ALPHABET = sorted("0123456789abcd<>[]{}:,=-")

EXAMPLES = [
    ("42\n<1,2,5-9>\n[3:10,20,30]\n{18:a=7,c=[2:1,2]}\n{4:}\n", "ok\nok\nok\nok\nok\n"),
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


def generate(rng):
    for _ in range(10):
        yield "".join(random_line(rng) + "\n" for _ in range(14))


# Each function below takes the text that remains and lists every way in which its part of the
# grammar can begin there, running past the end of the text if need be. A way is a length, paired
# for items with the least integer that the next item may hold.


def agrees(text, literal):
    return literal.startswith(text[: len(literal)])


@cache
def numbers(text, low):
    return {(len(str(n)), n + 1) for n in range(low, 256) if agrees(text, str(n))}


@cache
def runs(text, low):
    """One or more runs and the closing bracket."""
    ways = set()
    for first in range(low, 25):
        if not agrees(text, str(first)):
            continue
        for last in range(first, 25):
            run = spell_run(first, last)
            used = len(run) + 1
            if agrees(text, run + ">"):
                ways.add((used, last + 1))
            if agrees(text, run + ","):
                ways |= {(used + n, top) for n, top in runs(text[used:], last + 2)}
    return ways


@cache
def items(kind, text, low, keys):
    """The least bound for the next item, by length; a greater one never allows more."""
    if kind == "number":
        ways = numbers(text[:3], low) if re.match(r"\d|$", text) else set()
    elif kind == "set":
        ways = {(2, low)} if agrees(text, "<>") else set()
        if agrees(text, "<"):
            ways |= {(1 + n, top) for n, top in runs(text[1:], low)}
    else:
        ways = {(n, 0) for n in records(text, keys)}
    return dict(sorted(ways, reverse=True))


def items_fit(kind, text, count, width, keys):
    low = 0
    for index in range(count):
        low = items(kind, text, low, keys).get(width)
        if low is None or not agrees(text[width:], "]" if index == count - 1 else ","):
            return False
        text = text[width + 1 :]
    return True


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
