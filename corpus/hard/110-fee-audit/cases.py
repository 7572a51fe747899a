from math import gcd

TOP = 10**17


def fee(base, rate, rounding="down", unit=1, free=0, low=0, high=TOP, unpaid="cut"):
    return f"fee {base} {rate} {rounding} {unit} {free} {low} {high} {unpaid}\n"


def ask(net_low=0, net_high=TOP, low=0, high=TOP):
    return f"ask {low} {high} {net_low} {net_high}\n"


EXAMPLES = [
    (
        "fee gross 1 up 1 0 3 50 fail\nask 0 1000 90 90\nask 0 10 0 5\nask 0 100 200 300\n",
        "2 100 101 21\n7 0 8 18\nnone\n",
    ),
    (
        "fee gross 2 near 5 100 0 900 cut\nfee 1 2 down 1 0 0 900 cut\n"
        "ask 140 150 0 1000\nask 0 1000000000000 5000000 5000009\n",
        "11 140 150 132\n10 5001080 5001089 10800\n",
    ),
]

EDGES = {
    "gross of zero": fee("gross", 3, low=4, unpaid="fail") + ask(0, 0, 0, 0) + ask(0, 0, 1, 3),
    "no minimum within the allowance": fee("gross", 0, free=9, low=12, unpaid="fail")
    + ask(high=30)
    + ask(0, 0),
    "ties to an even number of units": fee("gross", 5, "near", 2) + ask(high=41) + ask(3, 9),
    "limits that are not multiples": fee("gross", 3, "up", 5, 0, 7, 23) + ask(high=200) + ask(),
    "everything": fee("gross", 7, "near") + ask(),
    "last payment": fee("gross", 20, "up", 5, unpaid="skip") + ask(low=TOP) + ask(TOP - 1),
    "net steps back": fee("gross", 3, "up", 5) * 3 + ask(10**15 + 3, 10**15 + 3) + ask(7, 7),
    "net stays level": fee("gross", 4, "near", 5, 50)
    + fee("gross", 6, "up", 2, 50)
    + ask(49, 49)
    + ask(51)
    + ask(60),
    "net falls": fee("gross", 13, "near", 2, 10**16) + ask(10**15, 10**15 + 1) + ask(0, 0),
    "skipped for ever by turns": fee("gross", 5, "near", 5)
    + fee("gross", 5, "near", 2, unpaid="skip")
    + fee("rest", 1, "up")
    + ask(0, 3)
    + ask(10**16),
    "refused for ever by turns": fee("gross", 10, "near", 5, unpaid="fail") + ask() + ask(2, 2),
    "skipped in the middle only": fee("gross", 20, "down", 1, 10**12, 0, 10**15, "skip")
    + fee("fees", 1, "up", low=5)
    + ask(10**11, 10**13)
    + ask(0, 0),
    "cut fee as a base": fee("gross", 15, "up", 2, 999)
    + fee(1, 3, free=10**14, unpaid="fail")
    + ask(0, 0),
    "rest ignores secondary fees": fee("gross", 2)
    + fee("rest", 5, "up")
    + fee("rest", 5, "down", unpaid="fail")
    + ask(),
    "base hovers at the allowance": fee("gross", 10, "down", 5, 100)
    + fee("rest", 5, "up", 1, 102, 40)
    + ask(60, 64)
    + ask(100, 101),
    "share hovers at a limit": fee("gross", 10, "near", 5, 40)
    + fee("rest", 7, "up", 1, 0, 28, 29)
    + ask(11, 12),
    "ties in a fee on a fee": fee("gross", 1, "near") + fee(1, 5, "near") + ask(10**9, 10**16),
    "period of a thousand": fee("gross", 3, "up") + fee(1, 3, "near", 5) + ask(12345),
    "period of two thousand": fee("gross", 1, "down", 5)
    + fee("gross", 1, "up", 2)
    + fee("gross", 1, "near")
    + fee("fees", 1, "near", 5)
    + fee("rest", 1, "near", 2)
    + ask(10**6),
    "limits far apart": fee("gross", 3, "near", 1, 10**3, 10**5, 10**13, "skip")
    + fee("gross", 9, "up", 1, 10**7, 10**9, 10**16, "fail")
    + fee("rest", 5, "down", 1, 10**8, 10**10, 10**12, "skip")
    + ask(10**4, 10**15),
}


def amount(rng, scale):
    return rng.choice([rng.randint(0, 60), rng.randint(0, scale), rng.randint(0, scale // 10)])


def random_schedule(rng, scale):
    primary = rng.randint(1, 3)
    cuts = sorted(rng.randint(0, 10) for _ in range(primary - 1))
    # Rates that add up to the whole payment leave a net that only rounding moves.
    level = [b - a for a, b in zip([0, *cuts], [*cuts, 10], strict=True)]
    rates = level if rng.random() < 0.4 else [rng.choice([1, 2, 3, 5, 7, 12]) for _ in level]
    bases = ["gross"] * primary
    for _ in range(rng.randint(1, 2)):
        bases.append(rng.choice(["rest", "rest", "fees", rng.randint(1, primary)]))
        rates.append(rng.choice([0, 1, 2, 4, 5, 5, 10, 15]))
    text = ""
    for base, rate in zip(bases, rates, strict=True):
        low = rng.choice([0, 0, amount(rng, scale // 10)])
        text += fee(
            base,
            rate,
            rng.choice(["down", "up", "near"]),
            rng.choice([1, 1, 2, 5]),
            rng.choice([0, rng.randint(0, 60), amount(rng, scale)]),
            low,
            rng.choice([TOP, TOP, min(TOP, low + amount(rng, scale))]),
            rng.choice(["cut", "skip", "skip", "fail"]),
        )
    return text


def generate(rng):
    for scale in [300, 10**4, 10**9, 10**15, TOP] * 5:
        text = random_schedule(rng, scale)
        fees = [parse_fee(line) for line in text.splitlines()]
        gross = rng.randint(0, scale)
        net = pay(fees, gross)[0] or 0
        text += ask(max(0, net - 9), min(TOP, net + 40), max(0, gross - 150), min(TOP, gross + 150))
        yield text + ask(net, net) + rng.choice([ask(0, net), ask(net)])


def parse_fee(line):
    _, base, rate, rounding, unit, free, low, high, unpaid = line.split()
    return base, int(rate), rounding, int(unit), int(free), int(low), int(high), unpaid


def pay(fees, gross):
    """The net, or None if refused, and the outcome of every comparison on the way."""
    left, primary, path = gross, [], []
    for base, rate, rounding, unit, free, low, high, unpaid in fees:
        if base == "gross":
            value = gross
        elif base == "fees":
            value = sum(primary)
        elif base == "rest":
            value = gross - sum(primary)
        else:
            value = primary[int(base) - 1]
        due = 0
        path.append(value > free)
        if value > free:
            units, extra = divmod((value - free) * rate, 10 * unit)
            if rounding == "up":
                units += extra > 0
            elif rounding == "near":
                units += extra > 5 * unit or (extra == 5 * unit and units % 2 == 1)
            path += [units * unit < low, units * unit > high]
            due = min(max(units * unit, low), high)
        path.append(due > left)
        if due > left:
            if unpaid == "fail":
                return None, path
            due = left if unpaid == "cut" else 0
        left -= due
        if base == "gross":
            primary.append(due)
    return left, path


def is_period(fees, step):
    """Whether adding step to the gross moves every share by a whole number of rounding cycles."""
    common = step
    for base, rate, rounding, unit, *_ in fees:
        tenths = rate * (step if base == "gross" else common)
        if tenths % (10 * unit * (2 if rounding == "near" else 1)):
            return False
        if base == "gross":
            common = gcd(common, tenths // 10)
    return True


def matches(fees, low, high, net_low, net_high):
    """Yield (count, least gross, greatest gross, total charged) for groups of matching payments."""
    step = next(n for n in range(1, 2001) if is_period(fees, n))
    if high - low < 5000:
        step = high - low + 1  # Every payment is tried.

    def probe(gross):
        net, path = pay(fees, gross)
        return net, [*path, None if net is None else (net < net_low, net > net_high)]

    # Two payments a whole number of steps apart that take the same path share it with all those
    # between them, and there the net is linear. Where one remainder changed path is a good guess
    # for the next, but only a guess.
    guesses = []
    for start in range(low, min(high + 1, low + step)):
        last = (high - start) // step
        pending = [(0, last, probe(start), probe(start + last * step))]
        while pending:
            i, j, (net_i, path_i), (net_j, path_j) = pending.pop()
            if path_i != path_j:
                k = next((k for k in guesses if i <= k < j), (i + j) // 2)
                pending.append((i, k, (net_i, path_i), probe(start + k * step)))
                pending.append((k + 1, j, probe(start + (k + 1) * step), (net_j, path_j)))
                if pending[-2][3][1] != pending[-1][2][1] and k not in guesses:
                    guesses.append(k)
            elif net_i is not None and net_low <= net_i <= net_high:
                count, least, greatest = j - i + 1, start + i * step, start + j * step
                yield count, least, greatest, count * (least - net_i + greatest - net_j) // 2


def oracle(data: bytes) -> str:
    fees, out = [], ""
    for line in data.decode().splitlines():
        if line.startswith("fee"):
            fees.append(parse_fee(line))
        elif groups := list(matches(fees, *map(int, line.split()[1:]))):
            count, least, greatest, total = zip(*groups, strict=True)
            out += f"{sum(count)} {min(least)} {max(greatest)} {sum(total)}\n"
        else:
            out += "none\n"
    return out
