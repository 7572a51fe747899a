from collections import defaultdict
from itertools import pairwise, product

MOST = 10**14
E12 = 10**12


def book(text):
    return text.replace("; ", "\n") + "\n"


def single(sizes, text):
    """An input about one bin, from commands that leave out its name."""
    commands = (command.partition(" ") for command in [f"bin {sizes}", *text.split("; ")])
    return "".join(f"{verb} a {rest}".rstrip() + "\n" for verb, _, rest in commands)


EXAMPLES = [
    (
        book(
            "bin nuts 50 12 5 20; put nuts 60; take nuts 9; ship nuts; take nuts 8; arrive nuts; "
            "arrive nuts; count nuts 18; count nuts 51; take bolts 1; show nuts"
        ),
        "2 spilled 10\n4 shipped 3\n5 short 3\n5 ordered\n7 unexpected\n8 adjusted -2\n"
        "9 rejected\n10 unknown\n11 nuts 18 none 10 3 3\nend nuts 18 none 10 3 3\n",
    ),
    (
        book(
            "bin tape 100 10 0 1; put tape 30; take tape 5; count tape 28; audit tape 1; "
            "put tape 4; count tape 68; count tape 68; audit tape 2"
        ),
        "4 adjusted 3\n5 cost 1\n5 drift 3 3\n5 line 2 30 33 2\n5 line 3 2 5 2\n5 line 4 25 28 2\n"
        "5 level 25 28 2\n7 adjusted 36\n9 cost 2\n9 drift 39 39\n"
        "9 line 2 30 33 2\n9 line 3 2 5 2\n"
        "9 line 6 40 40 1\n9 level 68 68 1\nend tape 68 none 0 0 0\n",
    ),
    (
        book(
            "bin glue 35 10 0 1; put glue 14; ship glue; count glue 7; audit glue 3; "
            "arrive glue; audit glue 3"
        ),
        "3 shipped 1\n4 adjusted 3\n5 cost 1\n5 drift 3 13\n5 line 2 7 27 3\n"
        "5 level 7 7 1\n6 unexpected\n"
        "7 impossible\nend glue 7 none 0 0 1\n",
    ),
]

EDGES = {
    "no entries": single("1 1 0 1", "audit 1"),
    "lines that are no entries": book(
        "put a 3; audit a 1; bin a 9 4 0 1; bin constructor 5 9 9 9; bin a 99 1 1 1; put a 2; "
        "count a 10; take constructor 1; arrive constructor; show a; count a 5; audit a 2"
    ),
    "any large put fills the bin": single("20 7 0 1", "put 5; count 20; audit 2"),
    "any large take empties the bin": single(
        "20 7 0 1", "put 9; count 9; take 2; count 0; audit 2"
    ),
    "a quantity is never zero": single("20 7 0 1", "put 5; count 5; put 3; count 5; audit 9"),
    "a full bin ships the same for any excess": single(
        "25 10 0 1", "put 3; ship; count 5; audit 2"
    ),
    "an unexpected arrival is evidence": single("90 7 10 30", "put 50; take 5; arrive; audit 1"),
    "an order stays open through puts": single(
        "90 7 10 30", "put 50; take 5; put 20; take 1; arrive; count 60; audit 4"
    ),
    "puts and counts open no order": single("90 7 10 30", "put 2; count 2; arrive; audit 1"),
    "a shipment of nothing opens an order": single(
        "90 40 10 30", "put 25; ship; arrive; take 3; ship; arrive; audit 1"
    ),
    "settled entries stay": single(
        "90 7 0 1", "put 5; count 8; audit 2; count 5; count 5; count 5; audit 1; audit 9"
    ),
    "settling leaves no story": single(
        "90 50 10 5", "put 5; count 30; audit 2; ship; arrive; audit 2"
    ),
    "confirmed entries are not settled": single(
        "90 7 0 1", "put 5; count 5; audit 1; count 6; count 6; audit 1; show"
    ),
    "the book is redone": single(
        "30 8 6 9",
        "put 40; count 12; take 7; show; audit 2; show; arrive; ship; count 1; audit 1; show",
    ),
    "cases of one": single(f"{MOST} 1 1 {MOST}", "put 7; ship; arrive; take 4; count 9; audit 2"),
    "a case larger than the bin": single(
        f"{E12} {MOST} {MOST} 5", "put 7; ship; arrive; take 4; count 90; audit 2"
    ),
    "the largest quantity just fills the bin": single(
        f"{MOST} 3 0 1", f"put 1; count {MOST}; take 1; count 0; audit 2; put {MOST}; put {MOST}"
    ),
    "millions of cases of millions": single(
        f"{MOST} 10000019 0 1", f"put {E12}; take 77; put 123456; ship; count 4242; audit 2"
    ),
    "a run of quantities in every case": single(
        f"{MOST - 5} 9999991 0 1",
        f"put {E12 + 7000000}; ship; put 5; ship; take 1000000; count 0; audit 2",
    ),
    "runs that overlap": single(
        f"{MOST} 10000019 3000000 777",
        "put 45000000; take 9; ship; put 2500000; ship; take 4; put 4000000; ship; arrive; "
        "take 1; ship; arrive; audit 3",
    ),
    "two unknown quantities share a sum": single(
        f"{MOST} 7000003 1000 50",
        f"put {E12}; take 5; arrive; put {E12}; take 3; ship; arrive; count 400; audit 5",
    ),
    "extremes of drift 1": book(
        "bin a 1000000000000 60314966544 2298812163 16175260483; ship a; ship a; put a "
        "18781009054; put a 754989036480; put a 12420259219; ship a; ship a; count a 13518208133;"
        " ship a; ship a; put a 1990883281; audit a 1; bin b 100000000000 14846353830 14619863245"
        " 41248296342; put b 12034107156; take b 39106639526; put b 11285990815; take b "
        "2385740719; ship b; count b 2541397792; audit b 9; bin c 1000000000000 160327394825 0 "
        "388686411416; put c 185725178093; ship c; ship c; put c 479927315871; put c "
        "643662414918; put c 35988022083; count c 44164657144; put c 870180124852; put c "
        "43740451900; ship c; put c 647827705076; audit c 3"
    ),
    "extremes of drift 2": book(
        "bin a 10000000000000 376737966318 0 181824545507; ship a; put a 401670401457; count a 0;"
        " ship a; count a 242842287690; put a 2185689118123; audit a 2; bin b 80 25 73 7; put b "
        "46; ship b; count b 19; take b 15; put b 22; ship b; put b 4; ship b; put b 1; count b "
        "4; audit b 3; bin c 1000000000000 160327394825 0 388686411416; put c 215958323770; ship "
        "c; ship c; put c 461506139177; put c 759555309842; put c 26117433571; count c "
        "34908176140; put c 599343541909; put c 43959820822; put c 759239448427; ship c; put c "
        "867482647375; audit c 3"
    ),
    "extremes of drift 3": book(
        "bin a 1000000000 424355538 111362186 53160699; put a 189601023; ship a; count a "
        "197036174; ship a; ship a; take a 394228788; count a 298860746; audit a 9; bin b "
        "100000000000 14846353830 14619863245 41248296342; put b 14044291393; put b 56851336694; "
        "take b 23628907528; put b 10484122918; take b 3141185914; ship b; count b 3244463227; "
        "audit b 9; bin c 3000000000000 480982184475 0 1166059234248; put c 383321573177; ship c;"
        " ship c; put c 1879443587601; put c 1723318673643; put c 82919046778; count c "
        "100565274971; put c 3000000000000; put c 157014152831; take c 1902673153275; ship c; put"
        " c 1755267253248; audit c 3"
    ),
    "extremes of drift 4": book(
        "bin a 85 20 18 12; put a 7; ship a; take a 7; ship a; put a 25; arrive a; ship a; ship "
        "a; count a 80; count a 4; audit a 2; bin b 100000000000 14846353830 14619863245 "
        "41248296342; put b 9354890430; take b 31899671261; put b 14127342114; take b 2017675373;"
        " put b 51648661451; ship b; count b 2104047496; audit b 9; bin c 1000000000000 "
        "160327394825 0 388686411416; put c 229567882450; put c 249241052864; ship c; ship c; put"
        " c 600148848023; put c 473582315962; put c 35299720066; count c 43553847776; put c "
        "485689188863; put c 32150965247; put c 528589965572; ship c; audit c 3"
    ),
    "many puts before the counts": single(
        "100000000000000 12500000000000 6250000000000 1785714285714",
        "put 1403706911548; take 87547431898418; put 22995862971525; put 978819128303; put "
        "10580776367516; put 10350606777636; put 9677329052477; put 12469580586353; put "
        "10466040874527; put 1752551657230; put 9195665191106; put 7626496262831; put "
        "7632729723350; count 7517432172606; count 5808611483536; count 21339655672837; audit 2",
    ),
    "many takes between the counts": single(
        "100000000000000 20000000000000 10000000000000 2857142857142",
        "put 4965933108104; put 8055454832275; count 2323194392905; ship; put 61968002907158; put"
        " 75658080225643; count 9995333073475; take 125668640662; count 15052993338173; count "
        "61453088189464; take 7959614973150; take 18980062555089; take 15774061632595; take "
        "4522009097177; take 14723263454183; take 11384635127806; take 16124292505749; take "
        "9604732360567; take 3735416911097; count 1950621993357; count 2435344104232; count "
        "7150470006972; count 3142783082067; count 544432603112; audit 2",
    ),
    "a drift of many pieces": single(
        "100000000000000 100000000000 50000000000 14285714285",
        "put 80928449782; take 11479474701; put 44720428276412; take 21136603302; count "
        "86747944191; take 19824967361; take 9101957972; count 85582736873; count 44682898010; "
        "take 16513237291; take 16085290902; count 12025795859815; count 51225839192; take "
        "16328151690; take 16846478725; count 47621826669425; take 15938184494; take "
        "61368672902114; count 38183432567; arrive; count 4751140304; count 42305888581; count "
        "34997121434; count 94204133950; audit 2",
    ),
}


def random_bin(rng, name, cap, case, length, audits):
    """The lines of one bin: a true history, with some quantities mistyped."""
    low = rng.choice([0, *(rng.randint(1, min(cap, top)) for top in (case, case, 3 * case, cap))])

    def amount():
        return rng.randint(1, min(MOST, rng.choice([case // 3 + 1, case, cap // 3 + 1, cap])))

    stock = Bin(name, cap, case, low, amount())
    lines = [f"bin {name} {cap} {case} {low} {stock.batch}"]
    slips, counts = rng.choice([0.25, 0.5]), rng.choice([1, 2, 4])
    stops = {length - 1, *rng.sample(range(3, length), audits - 1)}
    for step in range(length):
        weights = [5, 4, 3, 5 * stock.ordered, counts]
        verb = rng.choices(["put", "take", "ship", "arrive", "count"], weights)[0]
        quantity = stock.level if verb == "count" else amount()
        stock.perform(verb, quantity)
        if rng.random() < (slips / 2 if verb == "count" else slips):
            quantity = amount()
        lines.append(f"{verb} {name}" + ("" if verb in ("ship", "arrive") else f" {quantity}"))
        if step in stops:
            lines += [f"audit {name} {rng.choice([1, 2, 2, 3, 9])}", f"show {name}"]
    return lines


def interest(lines):
    """Favour audits of high cost whose sets have gaps."""
    reports = [report.split() for report in keep("\n".join(lines), drifts=False).splitlines()]
    spreads = [map(int, words[-3:]) for words in reports if words[1] in ("line", "level")]
    costs = [int(words[2]) for words in reports if words[1] == "cost"]
    return sum(costs) + sum(2 < number <= most - least for least, most, number in spreads)


def random_book(rng, sizes, length):
    queues = [
        max((random_bin(rng, name, *sizes(), length, 2) for _ in range(3)), key=interest)
        for name in rng.sample(["nuts", "bolts", "tape", "end", "bin"], 3)
    ]
    turns = [queue for queue in queues for _ in queue]
    rng.shuffle(turns)
    return "".join(queue.pop(0) + "\n" for queue in turns)


def generate(rng):
    def small():
        return rng.randint(10, 60), rng.randint(2, 14)

    def large():
        return rng.randint(E12, MOST), rng.randint(10**6, 10**8)

    def lopsided():
        cap = rng.randint(E12, MOST)
        return cap, rng.choice([rng.randint(2, 30), cap // rng.randint(2, 6)])

    for sizes, length in product([small, small, large, large, lopsided], [8, 14, 18, 24]):
        yield random_book(rng, sizes, length)


class Grid:
    """Sets of numbers, as boxes (first row, last row, first column, last column).

    The number n lies in row n // case and column n % case.
    """

    def __init__(self, case):
        self.case = case

    def span(self, lo, hi):
        if lo > hi:
            return []
        (top, left), (bottom, right) = divmod(lo, self.case), divmod(hi, self.case)
        if top == bottom:
            return [(top, top, left, right)]
        last = self.case - 1
        middle = [(top + 1, bottom - 1, 0, last)] * (bottom - top > 1)
        return [(top, top, left, last), *middle, (bottom, bottom, 0, right)]

    def carry(self, boxes):
        """Move the columns from `case` on to the next row."""
        case = self.case
        return [(a, b, c, min(d, case - 1)) for a, b, c, d in boxes if c < case] + [
            (a + 1, b + 1, max(0, c - case), d - case) for a, b, c, d in boxes if d >= case
        ]

    def plus(self, xs, ys):
        return self.carry([(a + e, b + f, c + g, d + h) for a, b, c, d in xs for e, f, g, h in ys])

    def negated(self, boxes):
        return self.carry([(-b - 1, -a - 1, self.case - d, self.case - c) for a, b, c, d in boxes])

    def meet(self, xs, ys):
        return [
            (max(a, e), min(b, f), max(c, g), min(d, h))
            for a, b, c, d in xs
            for e, f, g, h in ys
            if a <= f and e <= b and c <= h and g <= d
        ]

    def disjoint(self, boxes):
        strips = []
        cuts = sorted({box[0] for box in boxes} | {box[1] + 1 for box in boxes})
        for top, below in pairwise(cuts):
            runs = []
            for left, right in sorted(box[2:] for box in boxes if box[0] <= top <= box[1]):
                if runs and left <= runs[-1][1] + 1:
                    runs[-1][1] = max(runs[-1][1], right)
                else:
                    runs.append([left, right])
            if strips and strips[-1][2] == runs:
                top = strips.pop()[0]
            strips.append((top, below - 1, runs))
        return [(top, bottom, *run) for top, bottom, runs in strips for run in runs]

    def spread(self, boxes):
        boxes = self.disjoint(boxes)
        return (
            min(a * self.case + c for a, _, c, _ in boxes),
            max(b * self.case + d for _, b, _, d in boxes),
            sum((b - a + 1) * (d - c + 1) for a, b, c, d in boxes),
        )


class Audit(Grid):
    """A layer maps (an order is open, cost) to a set of levels."""

    def __init__(self, stock, weight):
        super().__init__(stock.case)
        self.stock, self.weight = stock, weight
        self.levels = self.span(0, stock.cap)
        self.walls = [
            (self.span(-MOST, -1), self.span(0, 0)),
            (self.span(stock.cap + 1, 2 * MOST), self.span(stock.cap, stock.cap)),
        ]

    def moves(self, entry):
        """Yield (open before, open after, levels after, price, amounts)."""
        _, verb, n, settled = entry
        n = {"ship": 0, "arrive": self.stock.batch}.get(verb, n)
        prices = {0: self.span(n, n)}
        if verb == "count" and not settled:
            prices[self.weight] = self.levels
        if verb in ("put", "take") and not settled:
            prices[1] = self.span(1, MOST)
        orders = [(False, False, self.levels), (True, True, self.levels)]
        if verb == "arrive":
            orders = [(True, False, self.levels)]
        if verb in ("take", "ship"):
            orders[:1] = [
                (False, True, self.span(0, self.stock.low - 1)),
                (False, False, self.span(self.stock.low, MOST)),
            ]
        for order, (price, amounts) in product(orders, prices.items()):
            yield *order, price, self.negated(amounts) if verb == "take" else amounts

    def image(self, verb, levels, amounts):
        if verb == "count":
            return self.meet(levels, amounts)
        if verb == "ship":
            return [(0, 0, *box[2:]) for box in levels]
        sums = self.plus(levels, amounts)
        stopped = [box for beyond, wall in self.walls if self.meet(sums, beyond) for box in wall]
        return self.meet(sums, self.levels) + stopped

    def solve(self, verb, results, known):
        """The one side of an entry, levels or amounts, that leads to the results with the other."""
        if verb == "count":
            return self.meet(results, known)
        if verb == "ship":
            return [(0, MOST, *box[2:]) for box in results if box[0] == 0]
        past = [box for beyond, wall in self.walls if self.meet(results, wall) for box in beyond]
        return self.plus(results + past, self.negated(known))

    def tidy(self, layer):
        return {key: self.disjoint(boxes) for key, boxes in layer.items() if boxes}

    def layers(self, budget):
        layers = [{(False, 0): self.span(0, 0)}]
        for entry in self.stock.entries:
            layer = defaultdict(list)
            for before, after, allowed, price, amounts in self.moves(entry):
                for (ordered, cost), levels in layers[-1].items():
                    if ordered == before and cost + price <= budget:
                        image = self.image(entry[1], levels, amounts)
                        layer[after, cost + price] += self.meet(image, allowed)
            layers.append(self.tidy(layer))
        return layers

    def run(self, drifts):
        for budget in (3, 8, 24 * 9):
            *layers, last = self.layers(budget)
            if last:
                break
        else:
            return ["impossible"]
        best = min(cost for _, cost in last)
        head = [f"cost {best}"]
        if drifts:
            least, greatest = (Drift(self.stock, self.weight, sign).run(best) for sign in (1, -1))
            head.append(f"drift {least} {greatest}")
        ends = last.get((False, best), []) + last.get((True, best), [])
        # Going back, a layer keeps just the levels that lie on a best story.
        later = {key: levels for key, levels in last.items() if key[1] == best}
        lines = []
        for entry, layer in zip(self.stock.entries[::-1], layers[::-1], strict=True):
            line, verb, written, _ = entry
            earlier, quantities = defaultdict(list), []
            for before, after, allowed, price, amounts in self.moves(entry):
                for (ordered, cost), levels in layer.items():
                    results = self.meet(later.get((after, cost + price), []), allowed)
                    if ordered == before and results:
                        origins = self.solve(verb, results, amounts)
                        earlier[before, cost] += self.meet(origins, levels)
                        quantities += self.meet(self.solve(verb, results, levels), amounts)
            later = self.tidy(earlier)
            if verb in ("put", "take", "count"):
                spread = self.spread(self.negated(quantities) if verb == "take" else quantities)
                if spread != (written, written, 1):
                    lines.insert(0, "line {} {} {} {}".format(line, *spread))
                    if spread[2] == 1:
                        entry[2:] = spread[0], True
        self.stock.redo()
        return [*head, *lines, "level {} {} {}".format(*self.spread(ends))]


class Drift:
    """The least of sign x drift, as lines (first level, last level, slope, intercept).

    A layer maps (an order is open, cost) to lines, which may overlap.
    """

    def __init__(self, stock, weight, sign):
        self.stock, self.weight, self.sign = stock, weight, sign

    def changed(self, verb, n, line):
        """Yield the lines that come of a quantity other than n, before any limit."""
        lo, hi, slope, base = line
        first, last = (1, MOST) if verb == "put" else (-MOST, -1)
        for a, b, tilt in ((first, n - 1, -self.sign), (n + 1, last, self.sign)):
            if verb == "count":
                left, right = (lo, min(hi, n - 1)) if tilt != self.sign else (max(lo, n + 1), hi)
                yield left, right, slope + tilt, base - tilt * n
            elif a <= b:
                # On one side of n both terms are linear, so the gentler one is used up first.
                x, d = (lo, b) if slope > tilt else (hi, a)
                yield lo + d, hi + d, slope, base - slope * d + tilt * (d - n)
                yield x + a, x + b, tilt, base + slope * x - tilt * (x + n)

    def limited(self, verb, line):
        lo, hi, slope, base = line
        cap, case = self.stock.cap, self.stock.case
        if verb == "ship":
            row = lo // case if slope > 0 else hi // case - 1
            for sent in (row * case, row * case + case):
                yield max(0, lo - sent), min(case - 1, hi - sent), slope, base + slope * sent
            return
        yield max(0, lo), min(cap, hi), slope, base
        for level in (lo, hi):
            wall = max(0, min(cap, level))
            yield wall, wall, 0, base + slope * level

    def tidy(self, lines, cheaper):
        """Between each two ends, drop the lines that another is below at both, or cheaper than."""
        lines = {line for line in lines if line[0] <= line[1]}
        cuts = sorted({end for lo, hi, *_ in [*lines, *cheaper] for end in (lo, hi + 1)})
        kept = {}
        for lo, stop in pairwise(cuts):
            if any(x <= lo <= y for x, y, *_ in cheaper):
                continue
            floor = None
            for _, end, _, *line in sorted(
                (s * lo + b, s * (stop - 1) + b, x - y, s, b)
                for x, y, s, b in lines
                if x <= lo <= y
            ):
                if floor is None or end < floor:
                    floor, kept[stop, *line] = end, kept.pop((lo, *line), lo)
        return [(lo, stop - 1, *line) for (stop, *line), lo in kept.items()]

    def run(self, best):
        layer = {(False, 0): [(0, 0, 0, 0)]}
        for _, verb, n, settled in self.stock.entries:
            n = {"take": -n, "arrive": self.stock.batch}.get(verb, n)
            low = self.stock.low if verb in ("take", "ship") else 0
            price = self.weight if verb == "count" else 1
            after = defaultdict(list)
            for (ordered, cost), lines in layer.items():
                if verb == "arrive" and not ordered:
                    continue
                if verb == "count":
                    moves = {cost: [(n, n, s, b) for lo, hi, s, b in lines if lo <= n <= hi]}
                else:
                    moves = {cost: [(lo + n, hi + n, s, b - s * n) for lo, hi, s, b in lines]}
                if verb not in ("ship", "arrive") and not settled and cost + price <= best:
                    moves[cost + price] = [m for x in lines for m in self.changed(verb, n, x)]
                for spent, moved in moves.items():
                    for move in (move for move in moved if move[0] <= move[1]):
                        for lo, hi, *line in self.limited(verb, move):
                            stays = ordered and verb != "arrive"
                            after[stays, spent].append((max(lo, low), hi, *line))
                            after[True, spent].append((lo, min(hi, low - 1), *line))
            layer, cheaper = {}, {False: [], True: []}
            for ordered, cost in sorted(after):
                layer[ordered, cost] = self.tidy(after[ordered, cost], cheaper[ordered])
                cheaper[ordered] += layer[ordered, cost]
        ends = layer.get((False, best), []) + layer.get((True, best), [])
        return self.sign * min(s * level + b for *levels, s, b in ends for level in levels)


class Bin:
    def __init__(self, name, cap, case, low, batch):
        self.name, self.cap, self.case, self.low, self.batch = name, cap, case, low, batch
        self.entries = []
        self.redo()

    def redo(self):
        self.level, self.ordered = 0, False
        self.totals = {"spilled": 0, "short": 0, "shipped": 0}
        for _, verb, quantity, _ in self.entries:
            self.perform(verb, quantity)

    def perform(self, verb, quantity):
        if verb == "count":
            change, self.level = quantity - self.level, quantity
            return [f"adjusted {change}"] if change else []
        if verb == "arrive":
            expected, self.ordered = self.ordered, False
            return self.perform("put", self.batch) if expected else ["unexpected"]
        if verb == "ship":
            total = "shipped"
            amount, self.level = divmod(self.level, self.case)
        else:
            total = "spilled" if verb == "put" else "short"
            wanted = self.level + (quantity if verb == "put" else -quantity)
            self.level = max(0, min(self.cap, wanted))
            amount = abs(wanted - self.level)
        self.totals[total] += amount
        reports = [f"{total} {amount}"] if amount or verb == "ship" else []
        if verb != "put" and self.level < self.low and not self.ordered:
            self.ordered = True
            reports.append("ordered")
        return reports

    def __str__(self):
        order = "open" if self.ordered else "none"
        return " ".join(map(str, [self.name, self.level, order, *self.totals.values()]))


def keep(commands, drifts):
    bins, out = {}, []
    for line, text in enumerate(commands.splitlines(), 1):
        verb, name, *words = text.split()
        numbers = [int(word) for word in words] or [0]
        assert line <= 100 and max(numbers) <= MOST
        stock = bins.get(name)
        if verb == "bin":
            reports = ["duplicate"] if stock else []
            bins.setdefault(name, Bin(name, *numbers))
        elif not stock:
            reports = ["unknown"]
        elif verb == "show":
            reports = [stock]
        elif verb == "audit":
            reports = Audit(stock, numbers[0]).run(drifts)
        elif verb == "count" and numbers[0] > stock.cap:
            reports = ["rejected"]
        else:
            stock.entries.append([line, verb, numbers[0], False])
            reports = stock.perform(verb, numbers[0])
        out += [f"{line} {report}\n" for report in reports]
    return "".join(out + [f"end {stock}\n" for stock in bins.values()])


def oracle(data: bytes) -> str:
    return keep(data.decode(), drifts=True)
