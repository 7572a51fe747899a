import sys
from functools import cache
from itertools import accumulate
from math import inf

TEXT, LIST, SET, SLICE, MOVED, CELL, WEAK, WATCH, TABLE, NOTHING = range(10)
COUNTED = (TEXT, LIST, SET, TABLE)
# Records are numbered from 1 in input order, so nil sorts first.
NIL = 0


class Reader:
    def __init__(self, data):
        self.data, self.at = data, 0

    def byte(self):
        self.at += 1
        return self.data[self.at - 1]

    def number(self):
        value, byte = -1, 128
        while byte >= 128:
            byte = self.byte()
            value = (value + 1) * 128 + byte % 128
        return value

    def address(self):
        start = self.at
        d, form = divmod(self.number() - 1, 3)
        return -1 if d < 0 else (d, self.at + d, start - d)[form]


def parse(data):
    """Return kinds, items and cuts. Nil's only item is the root."""
    reader = Reader(data)
    kinds, items, cuts, index = [NOTHING], [[reader.address()]], {}, {}
    while reader.at < len(data):
        index[reader.at] = len(kinds)
        kind = reader.byte()
        count = reader.number() if kind in COUNTED else 1
        read = reader.byte if kind == TEXT else reader.address
        items.append([read() for _ in range(count * (2 if kind == TABLE else 1))])
        if kind == SLICE:
            cuts[len(kinds)] = reader.number(), reader.number()
        kinds.append(kind)

    def meaning(address):
        for _ in kinds:
            record = index.get(address, NIL)
            if kinds[record] != MOVED:
                return record
            address = items[record][0]
        return NIL

    return kinds, renamed(kinds, items, meaning), cuts


def renamed(kinds, items, name):
    return [row if kinds[i] == TEXT else [name(x) for x in row] for i, row in enumerate(items)]


def expand_slices(kinds, items, cuts):
    def expand(record):
        source = items[record][0]
        # A chain that comes back here finds an empty list.
        kinds[record], items[record] = LIST, []
        if kinds[source] == SLICE:
            expand(source)
        if kinds[source] in (TEXT, LIST):
            start, length = cuts[record]
            kinds[record], items[record] = kinds[source], items[source][start : start + length]

    for record in cuts:
        if kinds[record] == SLICE:
            expand(record)


def merge_equal(kinds, items):
    """Return the items with every reference turned to the first record equal to its target."""
    first = [NIL] * len(kinds)
    while True:
        rows, seen, refined = renamed(kinds, items, first.__getitem__), {}, []
        for record, kind in enumerate(kinds):
            if kind == SET:
                rows[record] = sorted(set(rows[record]))
            signature = (kind, *rows[record]) if kind <= SET else record
            refined.append(seen.setdefault(signature, record))
        if refined == first:
            return rows
        first = refined


def objects_within(kinds, items, thing):
    seen, stack = {thing}, [thing]
    while stack:
        top = stack.pop()
        if kinds[top] in (LIST, SET):
            stack += set(items[top]) - seen
            seen.update(items[top])
    return {x for x in seen if CELL <= kinds[x] <= TABLE}


def collect(kinds, items):
    """Return the survivors and nil, after updating weaks, watches and tables."""
    needs = [objects_within(kinds, items, thing) for thing in range(len(kinds))]
    kept, judged = {NIL}, set()

    def held(thing):
        row = items[thing]
        if kinds[thing] == TABLE:
            entries = sorted(dict(zip(row[::2], row[1::2], strict=True)).items())
            return [x for k, v in entries if v != NIL and needs[k] <= kept for x in (k, v)]
        if kinds[thing] == TEXT or (kinds[thing] in (WEAK, WATCH) and thing not in judged):
            return []
        return row

    while True:
        while more := {x for thing in kept for x in held(thing)} - kept:
            kept |= more
        # What is present stays present, so one verdict is final. Holding a present target from
        # then on adds no object.
        fresh = {thing for thing in kept if kinds[thing] in (WEAK, WATCH)} - judged
        if not fresh:
            break
        for thing in fresh:
            if not needs[items[thing][0]] <= kept:
                if kinds[thing] == WEAK:
                    items[thing] = [NIL]
                else:
                    kinds[thing] = CELL
        judged |= fresh
    for thing in kept:
        if kinds[thing] == TABLE:
            items[thing] = held(thing)
    return sorted(kept)


@cache
def encode(value):
    out = [value % 128]
    while value >= 128:
        value = value // 128 - 1
        out.append(128 + value % 128)
    return bytes(reversed(out))


def reference(to, start, end):
    return 3 * (to - end) + 2 if to >= end else min(3 * to + 1, 3 * (start - to) + 3)


@cache
def slack(value):
    """By how many bytes the image can grow with no risk that this reference gets longer."""
    return (next(limit for limit in (127, 16511, 2113663) if limit >= value) - value) // 3


def cuts_of(kinds, items, survivors, thing):
    """The slices that could be best: from the first source, or the nearest on either side."""
    row = bytes(items[thing])
    cuts = [
        (source, bytes([start, len(row)]))
        for source in survivors
        if kinds[source] == kinds[thing] <= LIST and source != thing
        if (start := bytes(items[source]).find(row)) >= 0
    ]
    before = sum(source < thing for source, _ in cuts)
    return cuts[:1] + cuts[max(1, before - 1) : before + 1]


def write(kinds, items, survivors):
    full, cuts, sizes = {}, {}, [0] * len(kinds)
    for thing in survivors:
        kind, row = kinds[thing], items[thing]
        head = [kind] * (thing != NIL) + [len(row) // (1 + (kind == TABLE))] * (kind in COUNTED)
        full[thing] = [bytes(head), *(bytes([item]) for item in row)]
        cuts[thing] = cuts_of(kinds, items, survivors, thing)
        sizes[thing] = 1
    # A record's size holds until the image is longer than this.
    holds = dict.fromkeys(survivors, 0)

    def shortest(thing):
        def point(target, start, end, record_end):
            shift = record_end - starts[thing + 1] if target > thing else 0
            values.append(reference(starts[target] + shift, start, end))
            return encode(values[-1])

        pieces, at, values = full[thing], starts[thing], []
        places = list(accumulate(map(len, pieces), initial=at))
        for i, item in enumerate(items[thing] if kinds[thing] != TEXT else [], 1):
            if item != NIL:
                pieces[i] = point(item, places[i], places[i + 1], places[-1])
        forms = [b"".join(pieces)]
        # The length of a slice's reference has no effect on its value.
        for source, cut in cuts[thing]:
            forms.append(bytes([SLICE]) + point(source, at + 1, at + 2, at + 4) + cut)
        if at + len(forms[0]) == places[-1]:
            holds[thing] = starts[-1] + min(map(slack, values), default=inf)
        return min(forms, key=lambda form: (len(form), form))

    # No form shrinks when anything else grows, so growing from one byte gives the shortest image.
    # The full forms grow too, whether or not they are in use.
    while True:
        starts = list(accumulate(sizes, initial=0))
        stale = [thing for thing in survivors if holds[thing] < starts[-1]]
        if not stale:
            return b"".join(map(shortest, survivors))
        for thing in stale:
            sizes[thing] = len(shortest(thing))


def main():
    for line in sys.stdin.read().split():
        kinds, items, cuts = parse(bytes.fromhex(line))
        expand_slices(kinds, items, cuts)
        items = merge_equal(kinds, items)
        print(write(kinds, items, collect(kinds, items)).hex())


main()
