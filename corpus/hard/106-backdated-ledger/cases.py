from dataclasses import dataclass, replace
from heapq import heappop, heappush

MOST = 10**12
FAR = 10**18

EXAMPLES = [
    (
        "2\n5 100 0\n0 0 20\npost 1 0 1 300\npost 95 1 2 250\npost 40 2 0 30\nbalance 1 100\n"
        "void 1\nmove 2 115\nvoid 7\n",
        "entry 1\nentry 2\nrefused 40 2\nbalance 45\nrefused 95 1\nok\nunknown\n"
        "account 1 45 5\naccount 2 250 0\n",
    ),
    (
        "2\n0 0 0\n3 10 0\npost 5 0 1 90\nsweep 12 1 2 40\ntrim 2\nseal 2\ndrain 30 1 0\n"
        "drain 31 1 2\npost 3 0 1 25\ntrim 1\n",
        "entry 1\nentry 2\nnot a transfer\nsealed 3\nentry 3 40\nnothing\nentry 4\ntrimmed 65\n"
        "account 1 0 0\naccount 2 47 3\n",
    ),
    (
        "1\n0 0 0\npost 1 0 1 50\npost 9 0 1 20\npost 4 1 0 15\npost 30 1 0 40\npare 1 2\n"
        "pare 2 9\n",
        "entry 1\nentry 2\nentry 3\nentry 4\npared 15 40\nunknown\naccount 1 0 0\n",
    ),
]

EDGES = {
    "no commands": "1\n7 1 20\n",
    "drain from outside": "1\n0 0 0\ndrain 1 0 1\ndrain 120 0 1\ndrain 120 1 0\ntrim 2\n",
    "pare names what it cannot change": "1\n0 0 0\npost 1 0 1 9\nsweep 2 1 0 4\npare 1 2\n"
    "pare 2 3\npare 3 2\npare 2 1\nseal 1\npare 2 1\n",
    "a pared amount above the greatest": "1\n0 0 0\ndrain 1 0 1\ndrain 1 0 1\ndrain 2 1 0\n"
    "drain 2 1 0\npare 1 2\npare 2 1\ntrim 1\n",
    "a sweep returns a drain": "2\n0 0 0\n0 0 0\npost 1 0 1 9\ndrain 5 1 2\nsweep 5 2 1 0\n"
    "drain 4 2 1\ndrain 5 2 1\nvoid 2\n",
    "a sealed sweep above the greatest amount": "2\n0 0 0\n0 0 0\ndrain 1 0 1\ndrain 1 0 1\n"
    "drain 1 0 1\nsweep 2 1 2 5\ndrain 30 2 0\npost 31 2 0 999999999999\nseal 1\ntrim 4\n",
    "a drain beyond refused amounts": (
        "2\n23 70 3\n19 35 0\npost 1 0 1 27\npost 1 0 2 40\npost 40 1 0 4\npost 21 2 0 7\n"
        "trim 2\ndrain 4 1 2\n"
    ),
    "a trim below unsound amounts": (
        "2\n23 70 3\n19 35 0\npost 1 0 1 27\npost 1 0 2 40\nsweep 27 2 1 1\npost 40 1 0 4\n"
        "post 30 1 0 7\ntrim 2\n"
    ),
    "a changed fee covers the shortfall": (
        "2\n23 70 3\n19 35 0\npost 1 0 1 27\npost 1 0 2 40\nsweep 27 2 1 1\npost 40 1 0 4\n"
        "post 28 1 0 3\npost 30 1 0 7\ntrim 2\ndrain 4 1 2\n"
    ),
    "reaching the minimum saves a fee": (
        "2\n9620 27129 0\n15368 46969 0\npost 25 0 1 57199\npost 86 1 0 10200\ndrain 64 1 0\n"
    ),
    "a sweep carries the change": (
        "2\n23 70 3\n19 35 0\npost 1 0 1 27\npost 1 0 2 40\nsweep 27 2 1 1\npost 40 1 0 4\n"
        "post 30 1 0 7\ntrim 2\n"
    ),
    "a sealed fee outlives its cause": ("1\n12403 7373 2295\nseal 6\npost 10 0 1 16766\n"),
    "a sweep added to a sealed month": (
        "3\n167600818455 249684225267 0\n81297485868 65644596700 0\n"
        "73325077795 231300190694 0\nseal 2\npost 4 0 3 281540119986\nsweep 11 3 0 9372853803\n"
        "seal 2\npost 10 3 0 95204210906\n"
    ),
    "a deposit on the first day of a month": (
        "4\n102090366318 679715194400 0\n180612978929 266768598421 33422067607\n"
        "168525990735 412161288432 0\n251876032055 502425261325 0\npost 1 0 3 475002165262\n"
        "drain 11 3 2\n"
    ),
    "a later history has a lesser pair, 1": (
        "3\n177753416518 318794296050 26741170238\n152639992710 189847628543 0\n"
        "154492476113 253454703549 0\npost 1 0 1 652094617600\npost 1 0 2 681012329604\n"
        "post 1 0 3 644270583960\npost 2 1 3 170414450449\npost 7 2 3 62363238544\n"
        "post 18 3 2 217350796440\nsweep 21 3 2 244230774305\nsweep 29 1 3 270373603178\n"
        "sweep 35 2 3 11950607031\nsweep 20 2 1 174877156627\npost 45 3 0 81531941981\n"
        "post 59 2 0 32833901817\npost 12 2 0 34793921715\npare 3 6\n"
    ),
    "a later history has a lesser pair, 2": (
        "2\n107628536855 453056569201 0\n196821279879 356913323938 1597978945\n"
        "post 8 0 1 264207367635\npost 1 0 2 222944449535\npost 2 2 1 81060325702\n"
        "post 3 1 2 274636134306\npost 15 1 2 122775466839\nsweep 8 1 2 173787535473\n"
        "sweep 24 2 1 268535173381\npost 52 2 0 87021677217\npost 30 1 0 37138255626\npare 3 1\n"
        "post 1 0 1 144340292230\npost 57 2 0 21234642624\npost 50 1 0 58514722647\npare 2 1\n"
        "post 16 0 1 77824909375\npost 59 1 0 14142784382\npost 43 2 0 49905893228\npare 4 3\n"
    ),
    "a later history has a lesser pair, 3": (
        "2\n52886607166 349241959424 38356935743\n52052928175 361608257909 3412016926\n"
        "post 8 0 1 497582225614\npost 1 0 2 341382583892\npost 19 2 1 83026267908\n"
        "post 8 2 1 218344645773\npost 22 1 2 177847497377\npost 14 2 0 66983319548\n"
        "post 33 2 0 61875584428\npare 3 4\n"
    ),
    "two histories tie on the sum, 1": (
        "2\n52886607166 349241959424 38356935743\n52052928175 361608257909 3412016926\n"
        "post 8 0 1 497582225614\npost 1 0 2 341382583892\npost 19 2 1 83026267908\n"
        "post 8 2 1 218344645773\npost 22 1 2 177847497377\npost 14 2 0 66983319548\n"
        "post 33 2 0 61875584428\npare 3 4\npost 25 0 1 186467448416\npost 14 1 0 89886301878\n"
        "post 53 1 0 60386241971\npare 2 1\npost 20 0 1 170503624753\npost 57 2 0 83194207059\n"
        "post 58 1 0 15814316688\npare 3 1\npost 14 0 2 22347166009\npost 16 1 0 66052250547\n"
        "post 29 2 0 60157445060\npare 3 1\npost 15 0 2 79011435552\npost 44 2 0 30032654512\n"
        "post 28 2 0 53178801251\npare 1 4\npost 12 0 1 76871752748\npost 28 2 0 48193481062\n"
        "post 38 2 0 11292840810\npare 2 4\n"
    ),
    "two histories tie on the sum, 2": (
        "2\n92461688595 432187713390 0\n78200964104 489212096072 0\npost 1 0 1 494940318918\n"
        "post 8 0 2 462122457204\npost 15 1 2 284869504697\npost 12 1 2 107145444649\n"
        "post 16 2 1 275005465742\npost 57 2 0 31248826816\npost 60 2 0 34511354455\npare 4 2\n"
        "post 10 0 2 158587159678\npost 15 1 0 38546297721\npost 17 2 0 72846823711\npare 5 1\n"
        "post 23 0 1 73408002792\npost 39 1 0 81792877100\npost 55 1 0 57742041103\npare 2 4\n"
        "post 5 0 2 175128651262\npost 48 2 0 76901604987\npost 38 2 0 41813015922\npare 3 5\n"
        "post 25 0 1 56218827195\npost 26 2 0 68207981746\npost 38 1 0 24901803024\npare 3 2\n"
        "post 2 0 2 194087261333\npost 20 2 0 47427688970\npost 20 1 0 56004363359\npare 3 2\n"
    ),
    "two histories tie on the sum, 3": (
        "3\n177619404939 129342560514 0\n78544391914 194292379796 0\n"
        "127290133006 147814524223 15305457127\npost 1 0 1 604872186654\n"
        "post 8 0 2 394661754173\npost 8 0 3 687746761868\npost 11 1 2 296500122016\n"
        "post 22 2 1 188918098788\npost 17 1 2 88082624423\nsweep 20 2 1 72879218211\n"
        "sweep 16 3 1 219595421642\nsweep 33 2 3 229495175823\npost 57 2 0 10173326105\n"
        "post 16 2 0 10187774980\npost 19 1 0 61819271780\npare 3 4\npost 16 0 2 120141408305\n"
        "post 55 1 0 25995645533\npost 58 1 0 52622428525\npost 33 1 0 60076167885\npare 3 5\n"
        "post 22 0 3 109250772237\npost 36 2 0 38012993769\npost 44 2 0 20308058380\n"
        "post 35 3 0 70339538501\npare 1 4\npost 16 0 3 32163228731\npost 24 1 0 53313414457\n"
        "post 50 3 0 75139642464\npost 37 1 0 22603119885\npare 4 1\npost 20 0 2 92987383513\n"
        "post 53 2 0 32296406823\npost 56 2 0 56817971732\npost 10 3 0 34100012338\npare 5 2\n"
        "post 12 0 2 19553161401\npost 54 2 0 78503635143\npost 13 2 0 60324290956\n"
        "post 36 2 0 37815740963\npare 5 1\n"
    ),
    "a month has lows of several slopes, 1": (
        "3\n177753416518 318794296050 26741170238\n152639992710 189847628543 0\n"
        "154492476113 253454703549 0\npost 1 0 1 652094617600\npost 1 0 2 681012329604\n"
        "post 1 0 3 644270583960\npost 2 1 3 170414450449\npost 7 2 3 62363238544\n"
        "post 18 3 2 217350796440\nsweep 21 3 2 244230774305\nsweep 29 1 3 270373603178\n"
        "sweep 35 2 3 11950607031\nsweep 20 2 1 174877156627\npost 45 3 0 81531941981\n"
        "post 59 2 0 32833901817\npost 12 2 0 34793921715\npare 3 6\npost 16 0 3 161098531853\n"
        "post 21 3 0 64164288067\npost 32 2 0 77370446554\npost 45 2 0 75898164155\npare 3 2\n"
        "post 8 0 2 157942287389\npost 57 3 0 30909853950\npost 34 3 0 89321434331\n"
        "post 44 3 0 48722781345\npare 4 5\n"
    ),
    "a month has lows of several slopes, 2": (
        "3\n177619404939 129342560514 0\n78544391914 194292379796 0\n"
        "127290133006 147814524223 15305457127\npost 1 0 1 604872186654\n"
        "post 8 0 2 394661754173\npost 8 0 3 687746761868\npost 11 1 2 296500122016\n"
        "post 22 2 1 188918098788\npost 17 1 2 88082624423\nsweep 20 2 1 72879218211\n"
        "sweep 16 3 1 219595421642\nsweep 33 2 3 229495175823\npost 57 2 0 10173326105\n"
        "post 16 2 0 10187774980\npost 19 1 0 61819271780\npare 3 4\npost 16 0 2 120141408305\n"
        "post 55 1 0 25995645533\npost 58 1 0 52622428525\npost 33 1 0 60076167885\npare 3 5\n"
        "post 22 0 3 109250772237\npost 36 2 0 38012993769\npost 44 2 0 20308058380\n"
        "post 35 3 0 70339538501\npare 1 4\npost 16 0 3 32163228731\npost 24 1 0 53313414457\n"
        "post 50 3 0 75139642464\npost 37 1 0 22603119885\npare 4 1\npost 20 0 2 92987383513\n"
        "post 53 2 0 32296406823\npost 56 2 0 56817971732\npost 10 3 0 34100012338\npare 5 2\n"
    ),
    "a month has lows of several slopes, 3": (
        "2\n59706218394 50404353223 0\n50213939491 128603137674 12711072188\n"
        "post 1 0 1 374138060496\npost 8 0 2 374302234403\npost 21 1 2 255477025693\n"
        "post 1 1 2 177355470383\npost 19 2 1 195921305910\npost 48 1 0 45752725379\n"
        "post 36 2 0 23010017469\npare 3 1\npost 15 0 1 41458326664\npost 53 2 0 69080897020\n"
        "post 36 2 0 39133450585\npare 2 3\n"
    ),
}


def barely_paying():
    """Four accounts that can only just pay their fees, so that a pare has many histories."""
    fee = 10**9
    lines = ["4"] + [f"{fee + 23456789 * a} {MOST} 0" for a in range(4)]
    lines += [f"post 1 0 {a} {12 * fee}" for a in (3, 4)]
    lines += [f"post 1 {a + 2} {a} {12 * fee}" for a in (1, 2)]
    for a in range(1, 5):
        for day in range(11, 60, 10):
            lines.append(f"post {day} 0 {a} {(a * day) ** 2 * 7654321 % (fee // 3)}")
    lines += [f"post 60 {a} 0 {6 * fee}" for a in (1, 2)]
    lines += ["pare 3 4", "pare 4 3"] * 3
    return "".join(line + "\n" for line in lines)


def scenario(rng, length, scale):
    """Commands whose amounts are near the fees, so that most of them change some fee."""

    def money(low, high):
        return rng.randint(low * scale, high * scale)

    count = rng.randint(1, 5) if length > 40 else rng.randint(1, 3)
    lines = [str(count)]
    for _ in range(count):
        credit = rng.choice([0, 0, money(0, 12)])
        lines.append(f"{money(4, 25)} {rng.choice([money(0, 30), money(20, 90)])} {credit}")
    last = rng.choice([25, 45, 120])
    days = [rng.randint(1, last) for _ in range(8)] + [10, 11, 20, last]
    sweeps = searches = added = 0
    for _ in range(length):
        day = rng.choice(days)
        source, target = rng.sample(range(count + 1), 2)
        entry = rng.randint(1, added * 2 // 3 + 1)
        kind = rng.choices(
            ["deposit", "post", "sweep", "drain", "trim", "void", "move", "seal", "balance"],
            [4, 5, 2, 4, 3, 2, 2, 1, 1],
        )[0]
        if kind == "sweep" and sweeps < 8 and source:
            sweeps += 1
            lines.append(f"sweep {day} {source} {target} {money(0, 30)}")
        elif kind == "drain" and searches < 20 and source:
            searches += 1
            lines.append(f"drain {day} {source} {target}")
        elif kind == "trim" and searches < 20:
            searches += 1
            lines.append(f"trim {entry}")
        elif kind == "void":
            lines.append(f"void {entry}")
        elif kind == "move":
            lines.append(f"move {entry} {day}")
        elif kind == "seal":
            lines.append(f"seal {rng.randint(1, max(1, last // 20))}")
        elif kind == "balance":
            lines.append(f"balance {rng.randint(1, count)} {day}")
        elif kind == "post":
            lines.append(f"post {day} {source} {target} {money(1, 25)}")
        else:
            lines.append(f"post {day} 0 {rng.randint(1, count)} {money(1, 60)}")
        added += lines[-1].startswith(("post", "sweep", "drain"))
    return "".join(line + "\n" for line in lines)


def probing(rng, scale):
    """Thin balances that later withdrawals depend on, then searches that are mostly undone."""

    def money(low, high):
        return rng.randint(low * scale, high * scale)

    count = rng.randint(2, 4)
    accounts = range(1, count + 1)
    lines = [str(count)]
    lines += [f"{money(8, 30)} {money(10, 70)} {rng.choice([0, money(0, 4)])}" for _ in accounts]
    lines += [f"post {rng.choice([1, 1, 8])} 0 {a} {money(10, 50)}" for a in accounts]
    for _ in range(rng.randint(0, 3)):
        source, target = rng.sample(accounts, 2)
        lines.append(f"sweep {rng.randint(3, 35)} {source} {target} {money(0, 30)}")
    for _ in range(4 * count):
        lines.append(f"post {rng.randint(9, 50)} {rng.choice(accounts)} 0 {money(1, 7)}")
    added = oracle("\n".join(lines).encode()).count("entry")
    for _ in range(20):
        if rng.random() < 0.3:
            lines.append(f"trim {rng.randint(1, added)}")
            continue
        source, target = rng.sample(accounts, 2)
        lines.append(f"drain {rng.randint(1, 25)} {source} {target}")
        if oracle("\n".join(lines).encode()).count("entry") > added:
            added += 1
            if rng.random() < 0.8:
                lines.append(f"void {added}")
    return "".join(line + "\n" for line in lines)


def paring(rng, scale):
    """Transfers that meet in an account, directly or by sweeps, and that withdrawals rest on."""

    def money(low, high):
        return rng.randint(low * scale, high * scale)

    count = rng.randint(2, 4)
    accounts = range(1, count + 1)
    lines = [str(count)]
    lines += [f"{money(5, 25)} {money(5, 50)} {rng.choice([0, money(0, 4)])}" for _ in accounts]
    lines += [f"post {rng.choice([1, 1, 8])} 0 {a} {money(20, 70)}" for a in accounts]
    for _ in range(3):
        source, target = rng.sample(accounts, 2)
        lines.append(f"post {rng.randint(1, 22)} {source} {target} {money(5, 30)}")
    added = oracle("\n".join(lines).encode()).count("entry")
    for _ in range(rng.randint(0, 4)):
        source, target = rng.sample(accounts, 2)
        lines.append(f"sweep {rng.randint(3, 35)} {source} {target} {money(0, 30)}")
    for _ in range(6):
        for _ in range(count):
            lines.append(f"post {rng.randint(9, 60)} {rng.choice(accounts)} 0 {money(1, 9)}")
        first, second = rng.sample(range(1, added + 1), 2)
        lines.append(f"pare {first} {second}")
        lines.append(f"post {rng.randint(1, 30)} 0 {rng.choice(accounts)} {money(1, 20)}")
    return "".join(line + "\n" for line in lines)


def generate(rng):
    for scale in [1, 1000, 10**10] * 2:
        yield scenario(rng, rng.randint(30, 60), scale)
    for scale in [1, 10**10] * 2:
        yield probing(rng, scale)
    for scale in [1, 10**10, 10**10] * 4:
        yield paring(rng, scale)
    yield scenario(rng, 150, 10**10)
    yield barely_paying()


@dataclass(frozen=True)
class Entry:
    day: int
    source: int
    target: int
    amount: object
    sweep: bool = False


class Varying:
    """An amount that changes by `slope` for each step of a search.

    Comparing one lowers reach[0] to the number of steps after which the answer changes. Every
    amount within that reach gives the same history, decision for decision.
    """

    def __init__(self, value, slope, reach):
        self.value, self.slope, self.reach = value, slope, reach

    def __add__(self, other):
        if isinstance(other, Varying):
            return Varying(self.value + other.value, self.slope + other.slope, self.reach)
        return Varying(self.value + other, self.slope, self.reach)

    __radd__ = __add__

    def __neg__(self):
        return Varying(-self.value, -self.slope, self.reach)

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    def __lt__(self, bound):
        below = self.value < bound
        if below and self.slope > 0:
            self.reach[0] = min(self.reach[0], bound - self.value)
        if not below and self.slope < 0:
            self.reach[0] = min(self.reach[0], self.value - bound + 1)
        return below


class Paired:
    """An amount that holds x and y so many times. Comparing it notes a*x + b*y + c >= 0."""

    def __init__(self, terms, point, notes):
        self.terms, self.point, self.notes = terms, point, notes

    def __add__(self, other):
        more = other.terms if isinstance(other, Paired) else (0, 0, other)
        terms = tuple(p + q for p, q in zip(self.terms, more, strict=True))
        return Paired(terms, self.point, self.notes) if any(terms[:2]) else terms[2]

    __radd__ = __add__

    def __neg__(self):
        return Paired(tuple(-term for term in self.terms), self.point, self.notes)

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    def __lt__(self, bound):
        a, b, c = self.terms
        below = a * self.point[0] + b * self.point[1] + c < bound
        self.notes[(-a, -b, bound - c - 1) if below else (a, b, c - bound)] = None
        return below


def lowest(region):
    """The least (x + y, x) with a*x + b*y + c >= 0 for each (a, b): c of a region, or None."""
    # With y = total - x, a condition reads k*x + b*total + c >= 0. Eliminate x.
    rows = [(a - b, b, c) for (a, b), c in region.items()]
    sums = [(b, c) for k, b, c in rows if k == 0]
    sums += [(k * q - h * b, k * r - h * c) for k, b, c in rows for h, q, r in rows if k > 0 > h]
    start = max(-(c // b) for b, c in sums if b > 0)
    for total in (start, start + 1):
        x = max(-((b * total + c) // k) for k, b, c in rows if k > 0)
        if all(k * x + b * total + c >= 0 for k, b, c in rows):
            return total, x
    return None


def least_pair(accounts, entries, sealed, first, second):
    """Try the lowest pair not yet ruled out, and rule out all that have the same history."""
    heap = [((0, 0), [((1, 0), 0), ((0, 1), 0)])]
    while True:
        (total, x), region = heappop(heap)
        region, point, notes = dict(region), (x, total - x), {}
        changed = dict(entries)
        for number, terms in ((first, (1, 0, 0)), (second, (0, 1, 0))):
            changed[number] = replace(entries[number], amount=Paired(terms, point, notes))
        if history(accounts, changed, sealed)[0] is None:
            return point
        for a, b, c in notes:
            if c < region.get((a, b), FAR):
                rest = region | {(-a, -b): min(-c - 1, region.get((-a, -b), FAR))}
                if corner := lowest(rest):
                    heappush(heap, (corner, list(rest.items())))
                region[a, b] = c


def history(accounts, entries, sealed):
    """Return (fault, balances by day, fees by month, amounts by entry)."""
    balance = [0] * (len(accounts) + 1)
    by_day, ends, fees, moved, closings = {}, {}, {}, {}, []
    for number in sorted(entries):
        by_day.setdefault(entries[number].day, []).append(number)
    for day in range(1, 121):
        if day not in by_day and day % 10 > 1:
            ends[day] = ends[day - 1]
            continue
        for number in by_day.get(day, []):
            entry = entries[number]
            amount = entry.amount
            if entry.sweep:
                excess = balance[entry.source] - entry.amount
                amount = 0 if excess < 0 else excess
            balance[entry.source] -= amount
            balance[entry.target] += amount
            moved[number] = amount
        closings.append(balance[:])
        for account, (fee, minimum, credit) in enumerate(accounts, 1):
            if day % 10 == 0:
                low = any(closing[account] < minimum for closing in closings)
                due = fee if low and not balance[account] - fee < -credit else 0
                fees[day // 10, account] = sealed.get((day // 10, account), due)
                balance[account] -= fees[day // 10, account]
            if balance[account] < -credit:
                return (day, account), ends, fees, moved
        if day % 10 == 0:
            closings = []
        ends[day] = balance[:]
    return None, ends, fees, moved


def first_sound(accounts, entries, sealed, number, amount, direction):
    while amount >= 0:
        reach = [FAR]
        entry = replace(entries[number], amount=Varying(amount, direction, reach))
        if history(accounts, {**entries, number: entry}, sealed)[0] is None:
            return amount
        amount += direction * reach[0]
    return 0


def oracle(data: bytes) -> str:
    lines = [line.split() for line in data.decode().splitlines()]
    count = int(lines[0][0])
    accounts = [tuple(map(int, line)) for line in lines[1 : count + 1]]
    entries, sealed, out, fresh = {}, {}, [], 1
    for name, *words in lines[count + 1 :]:
        args = [int(word) for word in words]
        named = args[: {"void": 1, "move": 1, "trim": 1, "pare": 2}.get(name, 0)]
        if any(number not in entries for number in named):
            out.append("unknown")
        elif name == "pare" and any(entries[number].sweep for number in args):
            out.append("not a transfer")
        elif name == "pare":
            amounts = least_pair(accounts, entries, sealed, *args)
            for number, amount in zip(args, amounts, strict=True):
                entries[number] = replace(entries[number], amount=amount)
            out.append(f"pared {amounts[0]} {amounts[1]}")
        elif name in ("post", "sweep", "void", "move"):
            changed = dict(entries)
            if name == "void":
                del changed[args[0]]
            elif name == "move":
                changed[args[0]] = replace(entries[args[0]], day=args[1])
            else:
                changed[fresh] = Entry(*args, sweep=name == "sweep")
            fault = history(accounts, changed, sealed)[0]
            if fault:
                out.append(f"refused {fault[0]} {fault[1]}")
                continue
            entries = changed
            out.append(f"entry {fresh}" if fresh in entries else "ok")
            fresh += fresh in entries
        elif name == "drain":
            changed = {**entries, fresh: Entry(*args, 0)}
            amount = first_sound(accounts, changed, sealed, fresh, MOST, -1)
            out.append(f"entry {fresh} {amount}" if amount else "nothing")
            if amount:
                entries[fresh] = Entry(*args, amount)
                fresh += 1
        elif name == "trim" and entries[args[0]].sweep:
            out.append("not a transfer")
        elif name == "trim":
            amount = first_sound(accounts, entries, sealed, args[0], 0, 1)
            entries[args[0]] = replace(entries[args[0]], amount=amount)
            out.append(f"trimmed {amount}")
        elif name == "seal":
            _, _, fees, moved = history(accounts, entries, sealed)
            fixed = {key: fees[key] for key in fees if key[0] <= args[0] and key not in sealed}
            sealed.update(fixed)
            for number, entry in entries.items():
                if entry.day <= 10 * args[0]:
                    entries[number] = replace(entry, amount=moved[number], sweep=False)
            out.append(f"sealed {sum(fixed.values())}")
        else:
            out.append(f"balance {history(accounts, entries, sealed)[1][args[1]][args[0]]}")
    _, ends, fees, _ = history(accounts, entries, sealed)
    for account in range(1, count + 1):
        paid = sum(fees[month, account] for month in range(1, 13))
        out.append(f"account {account} {ends[120][account]} {paid}")
    return "".join(line + "\n" for line in out)
