from copy import deepcopy
from dataclasses import dataclass
from math import lcm

EXAMPLES = [
    (
        "3 1\n1000 1000 1000\nsell 1 10 12 5 1 0 0 0\nsell 2 10 4 4 2 0 0 0\n"
        "sell 2 11 3 3 1 100 0 0\nbuy 3 10 11 11 1 0 0 0\nbook\nbuy 3 12 9 9 1 0 0 9\n"
        "cancel 3\ncancel 2\n",
        "order 1\norder 2\norder 3\norder 4\nfill 1 7 2\nfill 2 4 1\nfill 4 11 3\n"
        "sell 1 10 3 5\nvolume 11\nkilled 5\ncancelled 3\nunknown\nsell 1 10 3 5\nvolume 11\n"
        "trader 1 930\ntrader 2 960\ntrader 3 887\n",
    ),
    (
        "2 0\n30 500\nbuy 1 7 10 10 1 0 0 0\nsell 2 8 6 6 1 0 0 0\nreprice 2 5\nfund 1 100\n",
        "order 1\norder 2\nok\nfill 1 4 1\nfill 2 4 1\nok\nfill 1 2 1\nfill 2 2 1\n"
        "buy 1 7 4 4\nvolume 6\ntrader 1 88\ntrader 2 458\n",
    ),
    (
        "2 0\n900 900\nsell 1 10 20 3 1 0 2 0\nbuy 2 15 11 11 1 0 0 0\n",
        "order 1\norder 2\nfill 1 9 3\nfill 2 9 3\nbuy 2 15 2 2\nsell 1 16 3 11\nvolume 9\n"
        "trader 1 792\ntrader 2 792\n",
    ),
]

RICH = f"{10**18} {10**18} {10**18}\n"

EDGES = {
    "no commands": "2 0\n0 1000000000000000000\n",
    "a trillion trades": f"3 1\n{RICH}sell 1 999983 {10**12} 1 1 0 0 0\n"
    f"buy 2 1000000 {10**12} 1 1 0 0 0\n",
    "lots whose product is large": f"3 0\n{RICH}sell 1 3 {10**12} {10**12} 999983 0 0 0\n"
    f"buy 2 3 {10**12} 7 1000000 0 0 0\n",
    "a round that costs more than 64 bits": f"3 5\n{RICH}"
    + f"sell 1 1000000 {10**12} {4 * 10**11} 1 0 0 0\n" * 40
    + f"buy 2 1000000 {10**12} 1 1 0 0 0\n",
    "makers run out one by one": f"3 2\n{RICH}"
    + "".join(f"buy {1 + i % 2} 9 {10**9 * (i + 3) + i} {1 + i % 5} 1 0 0 0\n" for i in range(30))
    + f"sell 3 9 {10**12} 1 1 0 0 {10**12}\nsell 3 9 {4 * 10**11} 1 1 0 0 0\n",
    "an order wakes in mid-turn": (
        "3 0\n41215842489873 48098618717796 11823931647948\nsell 1 100 39534408340 12 1 0 0 0\n"
        "sell 2 100 92354821310 4 1 23405648234 0 0\nsell 3 101 14506502072 4 1 0 0 0\n"
        "buy 3 100 15799244119 6 1 0 0 0\nbuy 1 101 15732534732 4 1 0 0 0\n"
    ),
    "makers share a credit": (
        "2 0\n2945006 2487484\nsell 2 3 226795 154535 1 0 0 0\nsell 2 3 739671 1 1 0 0 0\n"
        "fund 1 2506602\nfund 2 822036\nsell 1 3 699411 6 1 0 0 0\nsell 2 3 255522 6 1 0 0 0\n"
        "buy 2 3 905300 1 1 0 0 0\nbuy 1 3 658975 12 1 0 0 0\n"
    ),
    "rounds go past a stuck order": (
        "5 0\n3987 14036 20186 22901 18840\nbuy 2 100 17 2 2 0 0 0\nbuy 5 100 36 12 4 0 0 0\n"
        "sell 5 99 5 12 1 0 0 0\n"
    ),
    "fees use up the credit": (
        "4 1\n68024240126380141 40758113382015467 85707417172486748 89671461811907087\n"
        "buy 1 999989 23511281665 6 1 0 0 0\nreprice 1 999990\nbuy 3 999990 21363816721 5 1 0 0 0\n"
        "sell 2 999990 85981064891 21586794041 1 0 0 0\n"
    ),
    "a turn enables an earlier taker": (
        "5 0\n3987 14036 20186 22901 18840\nbuy 2 100 37 10 3 6 0 0\nsell 5 99 10 12 3 0 0 0\n"
        "buy 3 101 17 6 6 0 0 0\n"
    ),
    "a second turn reaches the least": (
        "3 0\n1000 1000 1000\nsell 1 5 20 4 1 0 0 0\nbuy 2 5 1 1 1 0 0 0\nbuy 2 5 3 3 1 2 0 0\n"
        "sell 2 5 4 4 4 0 0 0\nbuy 3 5 8 8 4 0 0 8\n"
    ),
    "placed asleep with a least": f"3 0\n{RICH}sell 1 5 9 9 1 0 0 0\nbuy 2 5 3 3 1 1 0 1\n"
    "buy 2 5 3 3 1 1 0 0\nbuy 3 5 1 1 1 0 0 0\n",
    "a reprice shows a new slice": f"3 0\n{RICH}sell 1 5 20 6 1 0 1 0\nbuy 2 5 4 4 1 0 0 0\n"
    "book\nreprice 1 5\n",
    "a repriced order sleeps on": f"3 0\n{RICH}sell 1 9 5 5 1 2 0 0\nbuy 2 5 9 9 1 0 0 0\n"
    "reprice 1 5\nbook\nsell 3 5 2 2 1 0 0 0\n",
    "a retreat that cannot move": f"3 0\n{RICH}buy 1 1 9 2 1 0 4 0\nbuy 2 1 9 2 1 0 0 0\n"
    "sell 3 1 2 2 1 0 0 3\nsell 3 1 2 2 1 0 0 0\nbook\ncancel 3\nsell 3 1 2 2 1 0 0 0\n",
    "retreats that are undone": f"3 1\n{RICH}"
    + "".join(f"sell 1 {1 + i * 7 % 11} {10**7} {1 + i % 3} 1 0 1 0\n" for i in range(25))
    + "".join(f"buy 2 {999999 - i} {10**12} 1 1 0 0 {10**12}\n" for i in range(24))
    + f"buy 3 999990 {4 * 10**7} 1 1 0 0 0\n",
    "retreats end at the highest price": f"3 1\n{RICH}"
    + "".join(f"sell 1 {9 - i} {10**11} {i + 1} 1 0 {1 + i * 3 % 7} 0\n" for i in range(8))
    + f"buy 2 1000000 {10**11} 1 1 0 0 0\n",
    "retreats end at the lowest price": f"3 1\n{RICH}"
    + "".join(f"buy 1 {10**6 - i} {10**11} {i + 1} 1 0 {7**i % 10**6} 0\n" for i in range(8))
    + f"sell 2 1 {10**11} 1 1 0 0 0\n",
    "a retreat that costs more than 64 bits": f"3 5\n{RICH}"
    + f"buy 1 1000000 {10**12} {10**7} 1 0 1 0\n" * 40
    + f"sell 2 1 {10**12} 1 1 0 0 0\n",
}


def session(rng, orders, scale):
    """Few prices and small slices, with credit and wakes that run out in mid-turn."""
    count = rng.randint(2, 5)
    price = rng.choice([3, 100, 999_990])
    lots = rng.choice([[1], [1, 1, 1, 2, 3], [1, 2, 2, 3, 4, 6]])

    def credit():
        return rng.randint(0, min(rng.choice([100, 500]) * scale * price, 10**17))

    lines = [f"{count} {rng.choice([0, 1, rng.randint(1, price)])}"]
    lines.append(" ".join(str(credit()) for _ in range(count)))
    placed = funds = 0
    side = rng.choice(["buy", "sell"])
    while placed < orders:
        kind = rng.choices(["order", "cancel", "reprice", "fund", "book"], [14, 1, 2, 3, 1])[0]
        trader = rng.randint(1, count)
        limit = price + rng.choice([-1, 0, 0, 0, 0, 1])
        if kind == "order" or len(lines) - placed >= 50:
            placed += 1
            if rng.random() < 0.3:
                side = "buy" if side == "sell" else "sell"
            quantity = rng.randint(1, rng.choice([30, 100]) * scale)
            peak = rng.choice([1, 2, 4, 6, 12, rng.randint(1, 12), rng.randint(1, quantity)])
            wake = rng.randint(1, (placed * 8 + 20) * scale) if rng.random() < 0.3 else 0
            least = rng.randint(1, quantity) if rng.random() < 0.15 else 0
            step = rng.choice([0, 0, 0, 0, 0, 1])
            fields = (side, trader, limit, quantity, peak, rng.choice(lots), wake, step, least)
            lines.append(" ".join(map(str, fields)))
        elif kind == "cancel":
            lines.append(f"cancel {rng.randint(1, placed + 1)}")
        elif kind == "reprice":
            lines.append(f"reprice {rng.randint(1, placed + 1)} {limit}")
        elif kind == "fund" and funds < 9:
            funds += 1
            lines.append(f"fund {trader} {credit()}")
        else:
            lines.append("book")
    return "".join(line + "\n" for line in lines)


def ladder(rng, span):
    """Makers that retreat by small steps, and takers that follow them a part of the way each."""
    side, other = rng.sample(["buy", "sell"], 2)
    steps = rng.choice([[1, 1, 2], [1, 2, 2, 3, 4, 6], [2, 2, 3, 3, 5]])
    lots = rng.choice([[1], [1, 1, 1, 2]])
    count = rng.randint(6, 14)
    volume = count * span

    def price(depth):
        """Depth 0 is the best price, and `span` is the limit."""
        return 10**6 - span + min(depth, span) if side == "sell" else 1 + max(span - depth, 0)

    credits = [10**17, 10**17, *(rng.randint(1, 2 * volume * price(0)) for _ in range(2))]
    lines = [f"4 {rng.choice([0, 3, 1000])}", " ".join(map(str, credits))]
    for _ in range(count):
        depth = rng.randint(0, rng.choice([6, 6, span // 2]))
        quantity = rng.randint(1, rng.choice([3, 50]) * span)
        wake = rng.randint(1, volume) if rng.random() < 0.2 else 0
        step = rng.choice(steps) if rng.random() < 0.9 else rng.choice([0, span // 7])
        fields = (side, rng.choice([1, 1, 3]), price(depth), quantity, rng.choice([1, 2, 2, 4, 6]))
        lines.append(" ".join(map(str, (*fields, rng.choice(lots), wake, step, 0))))
    for part in range(1, 9):
        depth = span * part // 7 + rng.randint(0, 6)
        quantity = rng.randint(1, volume)
        least = quantity if rng.random() < 0.15 else 0
        fields = (other, rng.choice([2, 2, 4]), price(depth), quantity, 5, rng.choice(lots), 0, 1)
        lines += [" ".join(map(str, (*fields, least))), "book"]
        if rng.random() < 0.3:
            lines.append(f"reprice {rng.randint(1, count)} {price(rng.randint(0, depth))}")
    return "".join(line + "\n" for line in lines)


def generate(rng):
    for scale in [1, 10**4, 10**9, 10**10] * 3:
        yield session(rng, rng.randint(12, 30), scale)
    for scale in [10, 10**9]:
        yield session(rng, 50, scale)
    for span in [40, 1000, 999_999] * 5:
        yield ladder(rng, span)


@dataclass
class Order:
    side: str
    trader: int
    price: int
    peak: int
    lot: int
    wake: int
    step: int
    slice: int = 0


class Market:
    def __init__(self, fee, credits):
        self.fee = fee
        self.orders = {}
        self.queue = []  # the numbers of the orders in the book, in the order of joining
        # Everything that a repeated run of trades changes by the same amount each time.
        self.tally = {("credit", trader): credit for trader, credit in enumerate(credits, 1)}
        self.tally["volume", 0] = 0

    def join(self, number):
        if number in self.queue:
            self.queue.remove(number)
        self.queue.append(number)
        self.orders[number].slice = min(self.orders[number].peak, self.tally["left", number])

    def remove(self, number):
        del self.orders[number]
        if number in self.queue:
            self.queue.remove(number)

    def wake(self):
        for number, order in self.orders.items():
            if number not in self.queue and order.wake <= self.tally["volume", 0]:
                self.join(number)

    def priority(self, side):
        sign = -1 if side == "buy" else 1
        numbers = [number for number in self.queue if self.orders[number].side == side]
        return sorted(numbers, key=lambda number: sign * self.orders[number].price)

    def next_trade(self, number):
        return next(self.offers(number), None) if number in self.queue else None

    def offers(self, number):
        taker = self.orders[number]
        for other in self.priority("sell" if taker.side == "buy" else "buy"):
            maker = self.orders[other]
            buy, sell = (taker, maker) if taker.side == "buy" else (maker, taker)
            if other < number and maker.trader != taker.trader and buy.price >= sell.price:
                most = min(
                    maker.slice,
                    self.tally["left", number],
                    self.tally["credit", maker.trader] // maker.price,
                    (self.tally["credit", taker.trader] - self.fee) // maker.price,
                )
                quantity = most - most % lcm(maker.lot, taker.lot)
                if quantity > 0:
                    yield other, quantity

    def trade(self, number, other, quantity):
        taker, maker, tally = self.orders[number], self.orders[other], self.tally
        tally["credit", maker.trader] -= quantity * maker.price
        tally["credit", taker.trader] -= quantity * maker.price + self.fee
        tally["volume", 0] += quantity
        for party in (number, other):
            tally["left", party] -= quantity
            tally["trades", party] += 1
            if tally["left", party] == 0:
                self.remove(party)
        taker.slice = min(taker.slice, tally["left", number])
        maker.slice -= quantity
        if maker.slice == 0 and other in self.orders:
            maker.price += maker.step if maker.side == "sell" else -maker.step
            maker.price = min(max(maker.price, 1), 10**6)
            self.join(other)
        self.wake()

    def repeat(self, before):
        """Repeat the trades made since `before`, stopping well short of every limit."""
        change = {key: value - before[key] for key, value in self.tally.items()}
        limits = [self.tally[key] // -step for key, step in change.items() if step < 0]
        for number, order in self.orders.items():
            if number not in self.queue:
                limits.append((order.wake - self.tally["volume", 0]) // change["volume", 0])
        times = max(min(limits) - 2, 0)
        for key, step in change.items():
            self.tally[key] += times * step

    def glide(self, number, distance):
        """Trade every slice within a distance of the best price, if that stays short of limits."""
        taker, tally, paths = self.orders[number], dict(self.tally), {}
        sign = 1 if taker.side == "buy" else -1
        offers = list(self.offers(number))
        end = sign * self.orders[offers[0][0]].price + distance
        for k, quantity in offers:
            maker = self.orders[k]
            if sign * maker.price < end:
                if not maker.step or quantity != maker.peak:
                    return False
                paths[k] = path = range(sign * maker.price, end, maker.step)
                if not 1 < sign * (path[-1] + maker.step) < 10**6:
                    return False
                cost = quantity * abs(path[0] + path[-1]) * len(path) // 2
                tally["credit", maker.trader] -= cost
                tally["credit", taker.trader] -= cost + self.fee * len(path)
                tally["volume", 0] += quantity * len(path)
                for party in (number, k):
                    tally["left", party] -= quantity * len(path)
                    tally["trades", party] += len(path)
        wakes = [order.wake for k, order in self.orders.items() if k not in self.queue]
        if end > sign * taker.price or any(wake <= tally["volume", 0] for wake in wakes):
            return False
        if any(value <= 0 and value != self.tally[key] for key, value in tally.items()):
            return False
        self.tally = tally
        taker.slice = min(taker.slice, tally["left", number])
        # Paths compare from their ends, and two that agree twice agree until the shorter runs out.
        for k in sorted(paths, key=lambda k: (list(paths[k][:-3:-1]), len(paths[k]))):
            self.orders[k].price = sign * (paths[k][-1] + paths[k].step)
            self.join(k)
        return True

    def turn(self, number):
        seen, distance = {}, 1
        while trade := self.next_trade(number):
            if self.orders[trade[0]].step and self.glide(number, distance):
                seen, distance = {}, distance * 2
                continue
            distance = max(distance // 4, 1)
            self.trade(number, *trade)
            shape = tuple(
                (k, self.orders[k].price, self.orders[k].slice) for k in self.queue if k != number
            )
            if shape in seen and number in self.orders:
                self.repeat(seen[shape])
                seen = {}
            else:
                seen[shape] = dict(self.tally)

    def settle(self):
        while taker := next((k for k in self.orders if self.next_trade(k)), None):
            self.turn(taker)

    def book(self):
        return [
            f"{side} {k} {self.orders[k].price} {self.orders[k].slice} {self.tally['left', k]}"
            for side in ("buy", "sell")
            for k in self.priority(side)
        ] + [f"volume {self.tally['volume', 0]}"]


def oracle(data: bytes) -> str:
    first, second, *lines = (line.split() for line in data.decode().splitlines())
    market = Market(int(first[1]), map(int, second))
    out, placed = [], 0
    for name, *words in lines:
        args = [int(word) for word in words]
        backup = None
        if name in ("buy", "sell"):
            trader, price, quantity, peak, lot, wake, step, least = args
            placed += 1
            market.tally["left", placed], market.tally["trades", placed] = quantity, 0
            backup = deepcopy(market) if least else None
            market.orders[placed] = Order(name, trader, price, peak, lot, wake, step)
            market.wake()
            out.append(f"order {placed}")
        elif name == "book":
            out += market.book()
        elif name == "fund":
            market.tally["credit", args[0]] += args[1]
            out.append("ok")
        elif args[0] not in market.orders:
            out.append("unknown")
        elif name == "cancel":
            market.remove(args[0])
            out.append(f"cancelled {market.tally['left', args[0]]}")
        else:
            market.orders[args[0]].price = args[1]
            if args[0] in market.queue:
                market.join(args[0])
            out.append("ok")
        before = dict(market.tally)
        market.settle()
        if backup and quantity - market.tally["left", placed] < least:
            market, out[-1] = backup, f"killed {placed}"
        for k in range(1, placed + 1):
            if trades := market.tally["trades", k] - before["trades", k]:
                out.append(f"fill {k} {before['left', k] - market.tally['left', k]} {trades}")
    out += market.book()
    out += [f"trader {t} {market.tally['credit', t]}" for t in range(1, len(second) + 1)]
    return "".join(line + "\n" for line in out)
