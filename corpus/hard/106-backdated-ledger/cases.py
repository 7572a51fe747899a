from dataclasses import dataclass, replace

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
]

EDGES = {
    "no commands": "1\n7 1 20\n",
    "drain from outside": "1\n0 0 0\ndrain 1 0 1\ndrain 120 0 1\ndrain 120 1 0\ntrim 2\n",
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
    "a sealed fee outlives its cause": (
        "1\n12403 7373 2295\nseal 6\npost 10 0 1 16766\n"
    ),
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
}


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


def generate(rng):
    for scale in [1, 1000, 10**10] * 4:
        yield scenario(rng, rng.randint(30, 60), scale)
    for scale in [1, 10**10] * 6:
        yield probing(rng, scale)
    yield scenario(rng, 150, 10**10)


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
        if name in ("void", "move", "trim") and args[0] not in entries:
            out.append("unknown")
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
