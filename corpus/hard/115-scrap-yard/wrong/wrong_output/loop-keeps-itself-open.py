# Lets totals through a press whose exit is open, even if only thanks to that press.
import sys
from typing import NamedTuple

MOST_RECEIVED = 10**18


class Station(NamedTuple):
    kind: str
    exits: list  # (station, N) pairs
    capacity: int = 0
    watched: int = 0


class State(NamedTuple):
    received: int = 0
    held: int = 0  # for a switch, the items counted toward the turn
    turn: int = 0


def read_station(words):
    kind = next(words)
    if kind == "bin":
        return Station(kind, [], capacity=int(next(words)))
    if kind == "gate":
        return Station(kind, [(int(next(words)) - 1, 1)], watched=int(next(words)) - 1)
    count = 1 if kind == "press" else int(next(words))
    return Station(kind, [(int(next(words)) - 1, int(next(words))) for _ in range(count)])


class Yard:
    def __init__(self, stations):
        self.stations = stations
        self.states = [State()] * len(stations)
        self.scrapped = [0] * len(stations)
        self.refresh()

    def is_full(self, index):
        return self.states[index].held == self.stations[index].capacity

    def openness(self, shut=None):
        """Open only the stations that must be open, and never the one that is shut."""
        found, before = [False] * len(self.stations), None
        while found != before:
            before = found[:]
            for index, station in reversed(list(enumerate(self.stations))):
                if found[index] or index == shut:
                    continue
                exits = [found[target] for target, _ in station.exits]
                if station.kind == "bin":
                    found[index] = not self.is_full(index)
                elif station.kind == "press":
                    found[index] = exits[0] or self.states[index].held < station.exits[0][1] - 1
                elif station.kind == "gate":
                    found[index] = exits[0] and self.is_full(station.watched)
                else:
                    found[index] = any(exits) if station.kind == "switch" else all(exits)
        return found

    def refresh(self):
        self.open = self.openness()
        # A press is blocked if its exit is closed.
        self.blocked = {}
        for index, station in enumerate(self.stations):
            if station.kind == "press":
                target = station.exits[0][0]
                without = self.open
                self.blocked[index] = not without[target]

    def deal(self, exits, turn, counted, count):
        """Share items among a switch's exits; return the shares and the turn that follows."""
        quotas = [quota if self.open[target] else 0 for target, quota in exits]
        # One item stays out of the whole rounds, so the turn ends up just past the last one used.
        rounds = (count - 1) // sum(quotas)
        count -= rounds * sum(quotas)
        shares = [rounds * quota for quota in quotas]
        while count:
            items = min(count, max(0, quotas[turn] - counted))
            shares[turn] += items
            count -= items
            counted += items
            if counted >= quotas[turn]:
                turn, counted = (turn + 1) % len(exits), 0
        return shares, turn, counted

    def receive(self, index, state, count):
        """Return the next state and each exit's share, if nothing opens or closes meanwhile."""
        station = self.stations[index]
        received, held, turn = state
        if station.kind == "bin":
            held, shares = held + count, []
        elif station.kind == "press":
            bales, held = divmod(held + count, station.exits[0][1])
            shares = [bales]
        elif station.kind == "switch":
            shares, turn, held = self.deal(station.exits, turn, held, count)
        else:
            shares = [count * pieces for _, pieces in station.exits]
        return State(received + count, held, turn), shares

    def would_close(self, index, held):
        station = self.stations[index]
        if station.kind == "press":
            return self.blocked[index] and held >= station.exits[0][1] - 1
        return station.kind == "bin" and held >= station.capacity

    def pass_at_once(self, start, count):
        """While no bin or press closes, order does not matter and totals can flow down."""
        states = self.states[:]
        due = [0] * len(states)
        due[start] = count
        # Each sweep goes once round every loop, and a press at least halves what goes round.
        while any(due):
            for index, items in enumerate(due):
                if not items:
                    continue
                state, due[index] = states[index], 0
                if state.received + items > MOST_RECEIVED:
                    return False
                if self.would_close(index, state.held + items):
                    return False
                states[index], shares = self.receive(index, state, items)
                for (target, _), share in zip(self.stations[index].exits, shares):
                    due[target] += share
        self.states = states
        return True

    def feed(self, start, total):
        fed = 0
        offers = [(start, total, None)]
        while offers:
            index, count, sender = offers.pop()
            if not self.open[index]:
                if sender is not None:
                    self.scrapped[sender] += count
            elif self.pass_at_once(index, count):
                fed += count if sender is None else 0
            elif count > 1:
                offers += [(index, count - count // 2, sender), (index, count // 2, sender)]
            else:
                fed += sender is None
                self.states[index], shares = self.receive(index, self.states[index], 1)
                self.refresh()
                if self.stations[index].kind == "bin" and self.is_full(index):
                    print(f"bin {index + 1} full at {fed}")
                sent = zip(self.stations[index].exits, shares)
                offers += reversed([(to, share, index) for (to, _), share in sent if share])
        print(f"fed {fed}")

    def take(self, index, count):
        state = self.states[index]
        taken = min(count, state.held)
        self.states[index] = state._replace(held=state.held - taken)
        self.refresh()
        print(f"took {taken}")

    def report(self):
        for index, state in enumerate(self.states):
            details = {"switch": state.turn + 1, "cutter": self.scrapped[index]}
            detail = details.get(self.stations[index].kind, state.held)
            print(index + 1, "open" if self.open[index] else "closed", state.received, detail)


def main():
    words = iter(sys.stdin.read().split())
    size, commands = int(next(words)), int(next(words))
    yard = Yard([read_station(words) for _ in range(size)])
    for _ in range(commands):
        command = yard.feed if next(words) == "feed" else yard.take
        command(int(next(words)) - 1, int(next(words)))
    yard.report()


main()
