from itertools import accumulate

KINDS = ["text", "list", "set", "slice", "moved", "cell", "weak", "watch", "table"]
TEXT, LIST, SET, SLICE, MOVED, CELL, WEAK, WATCH, TABLE = range(9)


def encode(value):
    out = [value % 128]
    while value >= 128:
        value = value // 128 - 1
        out.insert(0, 128 + value % 128)
    return bytes(out)


def lay_out(tokens, choose):
    """Tokens are bytes, ("label", name) or ("ref", name). choose picks one of a reference's forms.

    No number gets smaller when another gets longer, so growing them finds the shortest fit.
    """
    pieces = [t if isinstance(t, bytes) else bytes(t[0] == "ref") for t in tokens]
    while True:
        places = [0]
        for piece in pieces:
            places.append(places[-1] + len(piece))
        labels = {t[1]: places[i] for i, t in enumerate(tokens) if t[:1] == ("label",)}
        before = list(pieces)
        for i, token in enumerate(tokens):
            if token[:1] == ("ref",):
                to, start, end = labels[token[1]], places[i], places[i + 1]
                relative = 3 * (to - end) + 2 if to >= end else 3 * (start - to) + 3
                pieces[i] = encode(choose(i, 3 * to + 1, relative))
        if pieces == before:
            return b"".join(pieces).hex() + "\n"


def image(source):
    """Assemble "root; name kind fields; ...". A field in digits is written as that number."""
    root, *records = [part.split() for part in source.split(";")]

    def field(word):
        return encode(int(word)) if word.isdigit() else ("ref", word)

    tokens = [field(root[0])]
    for name, kind, *fields in records:
        tokens += [("label", name), bytes([KINDS.index(kind)])]
        if kind == "text":
            tokens += [encode(len("".join(fields))), "".join(fields).encode("latin-1")]
            continue
        if kind in ("list", "set", "table"):
            tokens.append(encode(len(fields) // (2 if kind == "table" else 1)))
        tokens += map(field, fields)
    return lay_out(tokens, lambda i, absolute, relative: relative if i % 3 else absolute)


def chain(name, kind, length, last):
    names = [f"{name}{i}" for i in range(length)]
    return "; ".join(f"{a} {kind} {b}" for a, b in zip(names, [*names[1:], last], strict=True))


def many_slices():
    """Short records that turn into long ones, so that the output is far larger than the input."""
    slices = [f"s{i} slice l{i % 12} {i // 12} {25 if i % 9 else 2 + i % 5}" for i in range(180)]
    lists = [
        " ".join("0" if i == 14 + k else f"s{(7 * k + 11 * i) % 180}" for i in range(40))
        for k in range(12)
    ]
    lists = [f"l{k} list {members}" for k, members in enumerate(lists)]
    return image("; ".join(["r", *slices, *lists, "r set s1 s2 s3 s4 s5"]))


EXAMPLES = [
    (
        image("r; a text hi; junk text no; r list a b c; b text hi; c cell 0"),
        "0e0002686901030404020500\n",
    ),
    (
        image("r; r list t w k; t table k v d v; k cell 0; d cell 0; v text v; w weak d")
        + image("m; a text hello; m moved s; s slice a 1 3"),
        "02010308200e0801050805000001760600\n020003656c6c\n",
    ),
    (
        image("r; r list a b; a text sliced; b text lice"),
        "020102051a0006736c6963656403100104\n",
    ),
]

EDGES = {
    "nil root": image("0") + image("0; a text x") + image("7; a text abc") + image("300"),
    "references that dangle": image("r; r list 1 7 10 3 9000 9002 2113663 r"),
    "references before address 0": image(
        "r; a text a; b text b; r list " + " ".join(str(6 * i + 6) for i in range(1, 40))
    )
    + image("6; a text a")
    + image("12; a text a"),
    "text that looks like a record": image("r; a text \x05\x01\x05\x01; r list 10 16 a"),
    "moved in a circle": image("r; a moved b; b moved c; c moved b; r set a 0 d; d moved r"),
    "moved records have no place": image("r; m moved b; a text a; b text b; r set m a"),
    "slices clamp at each step": image(
        "r; r list c d e f; c slice b 1 9; b slice m 2 3; m moved a; a text abcdefgh;"
        "d slice b 3 1; e slice a 2000000 2000000; f slice a 7 2113663"
    ),
    "slices of other things": image(
        "r; r list a b c e t f; a slice s 0 1; s set r; b slice c 0 1; c slice b 0 1; e list;"
        "t text; f slice t 0 0; z set"
    ),
    "slice drops the rest": image("s; l list a b s; a cell 0; b cell 0; s slice l 1 2"),
    "garbage gives the place": image("r; x text b; a text a; b text b; r set a b"),
    "circles of different lengths": image(
        "r; r list a b e; a list a; b list c; c list d; d list b; e list f; f list g; g list 0"
    ),
    "sets collapse": image("r; r set a b c e; a set a; b set a b c; c set b c; e set e 0"),
    "objects never merge": image("r; r set a b p q; a cell 0; b cell 0; p weak a; q weak a"),
    "difference deep down": image(
        f"r; r set a0 b0 c0; {chain('a', 'list', 22, 'x')}; {chain('b', 'list', 22, 'y')};"
        f"{chain('c', 'list', 21, 'x')}; x text x; y text y"
    ),
    "void entries": image(
        "t; t table a u b v c u d 0 0 w; a text k; b text k; c text j; d slice e 1 1; e text ij;"
        "u cell 0; v cell 0; w text w"
    ),
    "key that can be rebuilt": image(
        "r; r list t a; t table k v j w; k list a s; j list a b; a cell 0; b cell 0; s text s;"
        "v text v; w text w"
    ),
    "keys in a circle": image(
        "t; t table a u b v c w; a list b o; b list a; c list c; o cell 0; u text u; v text v;"
        "w text w"
    ),
    "entries wake one another": image(
        "r; r list t a; t table d e c d b c a b x y y x; a cell 0; b cell 0; c cell 0; d cell 0;"
        "e table e r; x cell 0; y cell 0"
    ),
    "weak to a value": image(
        "r; r list v w o; v weak a; w weak b; a list o s; b list p; o cell 0;p cell 0; s text s"
    ),
    "cleared before the watch fires": image(
        "r; r list v g t; v weak o; g watch o; o cell w; w weak o; t table o s; s text s"
    ),
    "watches fire together": image("r; r list g h; g watch a; h watch b; a cell b; b cell a"),
    "watches fire in turn": image(
        "g; g watch a; a list h i v o; h watch b; i watch o; v weak b; b cell w; w weak b; o cell 0"
    ),
    "cleared weaks stay apart": image("r; r set v w; v weak o; w weak o; o cell 0"),
    "references near the one-byte limit": "".join(
        image(f"r; p text {'p' * 40}; r list p q a a; q text {'q' * n}; a cell r")
        for n in range(33, 38)
    ),
    "two references span each other": image(
        f"r; r list p b c; p text {'p' * 40}; a text {'a' * 36}; c list q a; b text {'b' * 38};"
        "q cell c"
    ),
    "references grow one after another": image(
        "r; "
        + "".join(f"c{i} cell {f'c{i + 15}' if i < 25 else 'r'}; " for i in range(40))
        + f"t text {'t' * 40}; r list t {' '.join(f'c{i}' for i in range(39))}"
    ),
    "nil as a key, a member and a source": image(
        "r; r list t s e; t table k v 0 v 0 k; s set k 0 0; k text k; v text v; e slice 0 0 1"
    ),
    "a slice gives the place": image("r; s slice x 1 1; a text a; b text b; x text xb; r set a b"),
    "three-byte references": many_slices(),
}


def random_image(rng, size):
    weights = rng.choice(
        [
            [2, 5, 4, 2, 1, 1, 1, 1, 1],
            [1, 3, 1, 1, 1, 3, 3, 4, 3],
            [2, 3, 2, 2, 1, 3, 1, 1, 4],
        ]
    )
    kinds = rng.choices(KINDS, weights, k=size)
    holders = [i for i, kind in enumerate(kinds) if kind in ("table", "weak", "watch", "set")]

    def refs(count, pool=range(size)):
        return " ".join(
            rng.choice(["0", "0", str(rng.randrange(300))])
            if rng.random() < 0.08
            else f"n{rng.choice(pool)}"
            for _ in range(count)
        )

    records = []
    for i, kind in enumerate(kinds):
        if kind == "text":
            fields = "".join(rng.choices("ab", k=rng.choice([0, 1, 1, 2, 3, 30])))
        elif kind == "slice":
            fields = f"{refs(1)} {rng.choice([0, 0, 1, 2])} {rng.choice([1, 1, 2, 200])}"
        elif kind == "table":
            keys = rng.sample(range(size), 4)
            fields = " ".join(f"{refs(1, keys)} {refs(1)}" for _ in range(rng.randint(1, 5)))
        else:
            fields = refs(rng.choice([1, 1, 2, 2, 3]) if kind in ("list", "set") else 1)
        records.append(f"n{i} {kind} {fields}")
    root = f"r list {refs(2 + size // 12, holders or [0])} {refs(1)}"
    records.insert(rng.randint(0, size), root)
    return image("; ".join(["r", *records]))


def nested_image(rng, size):
    """Short pieces of a few lists and texts, at distances near the limit of one byte."""
    names = [f"n{i}" for i in range(size)]
    wholes = [("list", rng.choices(names, k=rng.randint(3, 7))) for _ in range(2)]
    wholes.append(("text", rng.choices("abc", k=rng.randint(4, 9))))
    records = []
    for name in names:
        kind, items = rng.choice(wholes)
        if rng.random() < 0.15:
            kind, items = "text", rng.choices("xyz", k=rng.randint(1, 30))
        elif rng.random() < 0.8:
            start = rng.randrange(len(items) - 1)
            items = items[start : start + rng.choice([2, 2, 2, 3, 3, 4])]
        elif rng.random() < 0.5:
            items = [*items, rng.choice(names if kind == "list" else "abc")]
        records.append(f"{name} {kind} {' '.join(items)}")
    records.insert(rng.choice([0, size]), f"r set {' '.join(names)}")
    return image("; ".join(["r", *records]))


def generate(rng):
    for size in [12, 16, 20, 30, 40] * 2:
        yield "".join(nested_image(rng, size) for _ in range(5))
    for size in [6, 10, 14, 20, 30, 50] + [20, 30, 50, 120, 199]:
        yield "".join(random_image(rng, size) for _ in range(5 if size < 100 else 2))


def parse(data):
    """The root's address and {address: (kind, fields)}, with references as addresses."""
    at = 0

    def number():
        nonlocal at
        value = -1
        while True:
            value = (value + 1) * 128 + data[at] % 128
            at += 1
            if data[at - 1] < 128:
                return value

    def reference():
        start, value = at, number()
        d, form = divmod(value - 1, 3)
        return [d, at + d, start - d][form] if value else -1

    root, records = reference(), {}
    while at < len(data):
        address, kind = at, data[at]
        at += 1
        if kind == TEXT:
            count = number()
            fields = list(data[at : at + count])
            at += count
        elif kind == SLICE:
            fields = [reference(), number(), number()]
        else:
            count = number() if kind in (LIST, SET, TABLE) else 1
            fields = [reference() for _ in range(count * (2 if kind == TABLE else 1))]
        records[address] = (kind, fields)
    return root, records


def things_of(root, records):
    """The root and {thing: (kind, fields)}. A thing is its first address, and nil is -1."""

    def meaning(address):
        for _ in range(len(records) + 1):
            if address not in records:
                break
            if records[address][0] != MOVED:
                return address
            address = records[address][1][0]
        return -1

    def content(address, seen=()):
        kind, fields = records[address]
        if kind == SLICE:
            source = meaning(fields[0])
            if source != -1 and source not in seen:
                kind, items = content(source, (*seen, address))
                if kind in (TEXT, LIST):
                    return kind, items[fields[1] : fields[1] + fields[2]]
            return LIST, []
        return kind, fields if kind == TEXT else [meaning(field) for field in fields]

    nodes = {a: content(a) for a in records if records[a][0] != MOVED}
    equal = {(a, b) for a in nodes for b in nodes if nodes[a][0] == nodes[b][0] <= SET}
    equal |= {(a, a) for a in [-1, *nodes]}

    def agree(a, b):
        (kind, xs), (_, ys) = nodes[a], nodes[b]
        if kind == TEXT:
            return xs == ys
        if kind == LIST:
            return len(xs) == len(ys) and all(p in equal for p in zip(xs, ys, strict=True))
        covers = all(any((x, y) in equal for y in ys) for x in xs)
        return covers and all(any((x, y) in equal for x in xs) for y in ys)

    while unequal := {(a, b) for a, b in equal if a != b and not agree(a, b)}:
        equal -= unequal
    thing = {a: min(b for b in [-1, *nodes] if (a, b) in equal) for a in [-1, *nodes]}
    return thing[meaning(root)], {
        a: (kind, fields if kind == TEXT else [thing[field] for field in fields])
        for a, (kind, fields) in nodes.items()
        if thing[a] == a
    }


def compact(data):
    root, things = things_of(*parse(data))
    things[-1] = (TEXT, [])

    def closure(start, step):
        found = set(start)
        while more := {y for x in found for y in step(x, found)} - found:
            found |= more
        return found

    def fields_of(x, *kinds):
        return things[x][1] if things[x][0] in kinds else []

    reach = {}

    def present(x, kept):
        if x not in reach:
            reach[x] = closure([x], lambda y, _: fields_of(y, LIST, SET))
        return all(y in kept for y in reach[x] if things[y][0] >= CELL)

    def entries(x, kept):
        fields = fields_of(x, TABLE)
        last = dict(zip(fields[::2], fields[1::2], strict=True))
        return [y for k in sorted(last) if last[k] != -1 and present(k, kept) for y in (k, last[k])]

    fired = []
    while True:
        start = [root] + [things[x][1][0] for x in fired]
        kept = closure(start, lambda x, found: fields_of(x, LIST, SET, CELL) + entries(x, found))
        lost = [x for x in kept if any(not present(y, kept) for y in fields_of(x, WEAK, WATCH))]
        firing = [x for x in lost if things[x][0] == WATCH]
        things.update({x: (WEAK, [-1]) for x in lost if things[x][0] == WEAK})
        if not firing:
            break
        fired += firing

    records = {-1: (None, [root])}
    for x in sorted(closure(kept, lambda x, _: fields_of(x, LIST, SET, WEAK, WATCH)) - {-1}):
        kind, fields = things[x]
        fields = {SET: sorted(set(fields)), TABLE: entries(x, kept)}.get(kind, fields)
        records[x] = (CELL if x in fired else kind, fields)
    return write(records)


def forms_of(x, records):
    """The ways to write a record, as bytes and the things that references point at."""
    kind, fields = records[x]
    head = b"" if kind is None else bytes([kind])
    if kind in (TEXT, LIST, SET, TABLE):
        head += encode(len(fields) // (2 if kind == TABLE else 1))
    yield [head, *([bytes(fields)] if kind == TEXT else [b"\0" if y == -1 else y for y in fields])]
    for y, (other, items) in records.items():
        if y != x and other == kind and kind in (TEXT, LIST):
            for start in range(len(items) - len(fields) + 1):
                if items[start : start + len(fields)] == fields:
                    yield [bytes([SLICE]), y, encode(start) + encode(len(fields))]


def write(records):
    """Give one record at a time its best form among the others as they are, until none changes."""
    forms = {x: list(forms_of(x, records)) for x in records}
    written = dict.fromkeys(records, b"")

    def fit(x, form):
        before, pieces = None, [t if isinstance(t, bytes) else b"\0" for t in form]
        while pieces != before:
            before, at = list(pieces), starts[x]
            shift = sum(map(len, pieces)) - len(written[x])
            for i, y in enumerate(form):
                end = at + len(before[i])
                if not isinstance(y, bytes):
                    to = starts[y] + shift * (y > x)
                    values = [3 * to + 1, 3 * (to - end) + 2 if to >= end else 3 * (at - to) + 3]
                    pieces[i] = encode(min(values))
                at = end
        return b"".join(pieces)

    previous = None
    while written != previous:
        previous = dict(written)
        for x in records:
            places = accumulate(map(len, written.values()), initial=0)
            starts = dict(zip(records, places, strict=False))
            written[x] = min((fit(x, form) for form in forms[x]), key=lambda b: (len(b), b))
    return b"".join(written.values()).hex() + "\n"


def oracle(data: bytes) -> str:
    return "".join(compact(bytes.fromhex(line)) for line in data.decode().split())
