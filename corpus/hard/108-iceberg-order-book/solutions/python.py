import sys
from bisect import bisect
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from math import inf, lcm

HIGHEST = 10**6


@dataclass(eq=False)
class Order:
    number: int
    side: str
    trader: int
    price: int
    left: int  # 0 once the order is gone
    peak: int
    lot: int
    wake: int
    step: int
    slice: int = 0  # 0 unless the order is in the book
    stamp: int = 0  # when it last joined its queue
    filled: int = 0
    trades: int = 0

    def signed(self, amount):
        return -amount if self.side == "buy" else amount

    def priority(self):
        return self.signed(self.price), self.stamp

    def price_after(self, retreats):
        return min(max(self.price + self.signed(self.step) * retreats, 1), HIGHEST)

    def cost(self, quantity, times):
        """For slices in a row, whose prices are all equal or a full step apart."""
        return quantity * (times * (self.price + self.price_after(times - 1)) // 2)


class Market:
    def __init__(self, fee, credits):
        self.fee = fee
        self.credit = [0, *credits]
        self.orders = []
        self.volume = self.clock = 0

    def join(self, order):
        self.clock += 1
        order.slice, order.stamp = min(order.peak, order.left), self.clock

    def sleepers(self):
        return [order for order in self.orders if order.left and not order.slice]

    def wake(self):
        for order in self.sleepers():
            if order.wake <= self.volume:
                self.join(order)

    def quantity(self, taker, maker):
        if not taker.slice or maker.side == taker.side or maker.trader == taker.trader:
            return 0
        buy, sell = (taker, maker) if taker.side == "buy" else (maker, taker)
        if buy.price < sell.price:
            return 0
        funds = min(self.credit[maker.trader], self.credit[taker.trader] - self.fee)
        most = max(0, min(maker.slice, taker.left, funds // maker.price))
        return most - most % lcm(maker.lot, taker.lot)

    def makers(self, taker):
        """The orders that the taker can trade with, in priority order."""
        older = self.orders[: taker.number - 1]
        return sorted((m for m in older if self.quantity(taker, m)), key=Order.priority)

    def trade(self, taker, maker, quantity, times):
        total = quantity * times
        self.credit[maker.trader] -= maker.cost(quantity, times)
        self.credit[taker.trader] -= maker.cost(quantity, times) + self.fee * times
        self.volume += total
        for order in (taker, maker):
            order.left -= total
            order.filled += total
            order.trades += times
        taker.slice = min(taker.slice, taker.left)
        maker.slice -= quantity
        if not maker.slice:
            maker.price = maker.price_after(times)
            self.join(maker)

    def whole_rounds(self, taker, level):
        """How many times each maker in turn can trade a whole peak while nothing else happens."""
        if any(self.quantity(taker, m) != m.peak or m.price_after(1) != m.price for m in level):
            return 0
        size = sum(maker.peak for maker in level)
        costs = Counter()
        for maker in level:
            costs[maker.trader] += maker.peak * maker.price
            costs[taker.trader] += maker.peak * maker.price + self.fee
        limits = [taker.left // size]
        limits += [maker.left // maker.peak for maker in level]
        limits += [self.credit[trader] // cost for trader, cost in costs.items()]
        limits += [(order.wake - self.volume - 1) // size for order in self.sleepers()]
        return min(limits)

    def reach(self, taker, maker):
        """How far the maker can retreat by whole peaks and full steps, were it the only one."""
        if not maker.step or self.quantity(taker, maker) != maker.peak:
            return 0
        room = abs(maker.price_after(maker.left // maker.peak) - maker.price)
        return room - room % maker.step

    def plan(self, taker, makers, distance):
        """The slices that each maker trades within a distance of the best price.

        The plan is empty if the taker's remainder or a credit falls short, or an order wakes.
        """
        plan, costs, size = [], [0] * len(self.credit), 0
        for maker in makers:
            room = distance - abs(maker.price - makers[0].price)
            if room < 0:
                break
            times = room // maker.step + 1
            cost = maker.cost(maker.peak, times)
            size += times * maker.peak
            costs[maker.trader] += cost
            costs[taker.trader] += cost + self.fee * times
            plan.append((maker, times))
        if size > taker.left or any(cost > credit for cost, credit in zip(costs, self.credit)):
            return []
        return [] if any(order.wake <= self.volume + size for order in self.sleepers()) else plan

    def slide(self, taker, makers):
        """Follow the retreating makers as far as a plan goes, and tell whether one did."""
        best = makers[0].price
        ends = [abs(maker.price - best) + self.reach(taker, maker) for maker in makers]
        end = min(*ends, abs(taker.price - best) + 1)
        if not end or not self.plan(taker, makers, 0):
            return False
        far = end - 1
        if not self.plan(taker, makers, far):
            far = bisect(range(far), False, key=lambda d: not self.plan(taker, makers, d)) - 1

        # At one price, those that were there all along come first, then those that came by the
        # longest step. Of two with the same step, the later arrival stays behind for good.
        def last_trade(entry):
            maker, times = entry
            price = maker.signed(maker.price_after(times - 1))
            return price, times > 1, -maker.step * (times > 1), times, maker.stamp

        for maker, times in sorted(self.plan(taker, makers, far), key=last_trade):
            self.trade(taker, maker, maker.peak, times)
        return True

    def one_round(self, taker, level):
        """Trade once with each maker that still can, and stop where an order wakes."""
        alarm = min((order.wake for order in self.sleepers()), default=inf)
        for maker in level:
            if self.volume < alarm and (quantity := self.quantity(taker, maker)):
                self.trade(taker, maker, quantity, 1)

    def turn(self, taker):
        while makers := self.makers(taker):
            level = [maker for maker in makers if maker.price == makers[0].price]
            if rounds := self.whole_rounds(taker, level):
                for maker in level:
                    self.trade(taker, maker, maker.peak, rounds)
            elif not self.slide(taker, makers):
                self.one_round(taker, level)
            self.wake()

    def settle(self):
        for order in self.orders:
            order.filled = order.trades = 0
        self.wake()
        while taker := next((order for order in self.orders if self.makers(order)), None):
            self.turn(taker)

    def edit(self, name, number, price=None):
        if number > len(self.orders) or not self.orders[number - 1].left:
            return "unknown"
        order = self.orders[number - 1]
        if name == "cancel":
            left, order.left, order.slice = order.left, 0, 0
            return f"cancelled {left}"
        order.price = price
        if order.slice:
            self.join(order)
        return "ok"

    def print_book(self):
        for order in sorted(self.orders, key=lambda order: (order.side, order.priority())):
            if order.slice:
                print(order.side, order.number, order.price, order.slice, order.left)
        print("volume", self.volume)


def place(market, side, fields, least):
    """Return the market after a buy or sell: a fresh copy, if the order is killed."""
    number = len(market.orders) + 1
    order = Order(number, side, *fields)
    market.orders.append(order)
    backup = deepcopy(market)
    market.settle()
    if order.filled >= least:
        print("order", number)
        return market
    print("killed", number)
    backup.orders[-1].left = 0
    backup.settle()
    return backup


def main():
    first, second, *lines = (line.split() for line in sys.stdin.read().splitlines())
    market = Market(int(first[1]), map(int, second))
    for name, *words in lines:
        args = [int(word) for word in words]
        if name in ("buy", "sell"):
            market = place(market, name, args[:7], args[7])
        else:
            if name == "book":
                market.print_book()
            elif name == "fund":
                market.credit[args[0]] += args[1]
                print("ok")
            else:
                print(market.edit(name, *args))
            market.settle()
        for order in market.orders:
            if order.trades:
                print("fill", order.number, order.filled, order.trades)
    market.print_book()
    for trader in range(1, len(market.credit)):
        print("trader", trader, market.credit[trader])


main()
