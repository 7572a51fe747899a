import sys
from dataclasses import dataclass


@dataclass
class Bin:
    name: str
    cap: int
    case: int
    low: int
    batch: int
    level: int = 0
    ordered: bool = False
    spilled: int = 0
    short: int = 0
    shipped: int = 0

    def put(self, line: int, quantity: int) -> None:
        self.level += quantity
        if self.level > self.cap:
            print(line, "spilled", self.level - self.cap)
            self.spilled += self.level - self.cap
            self.level = self.cap

    def reorder(self, line: int) -> None:
        if self.level < self.low and not self.ordered:
            self.ordered = True
            print(line, "ordered")

    def take(self, line: int, quantity: int) -> None:
        self.level -= quantity
        if self.level < 0:
            print(line, "short", -self.level)
            self.short -= self.level
            self.level = 0
        self.reorder(line)

    def ship(self, line: int) -> None:
        cases, self.level = divmod(self.level, self.case)
        self.shipped += cases
        print(line, "shipped", cases)
        self.reorder(line)

    def arrive(self, line: int) -> None:
        if self.ordered:
            self.ordered = False
            self.put(line, self.batch)
        else:
            print(line, "unexpected")

    def count(self, line: int, quantity: int) -> None:
        if quantity > self.cap:
            print(line, "rejected")
        elif quantity != self.level:
            print(line, "adjusted", quantity - self.level)
            self.level = quantity

    def summary(self) -> str:
        order = "open" if self.ordered else "none"
        return f"{self.name} {self.level} {order} {self.spilled} {self.short} {self.shipped}"


def main() -> None:
    bins: dict[str, Bin] = {}
    for line, text in enumerate(sys.stdin, 1):
        verb, name, *words = text.split()
        numbers = [int(word) for word in words]
        if verb == "bin":
            if name in bins:
                print(line, "duplicate")
            else:
                bins[name] = Bin(name, *numbers)
        elif name not in bins:
            print(line, "unknown")
        elif verb == "put":
            bins[name].put(line, numbers[0])
        elif verb == "take":
            bins[name].take(line, numbers[0])
        elif verb == "ship":
            bins[name].ship(line)
        elif verb == "arrive":
            bins[name].arrive(line)
        elif verb == "count":
            bins[name].count(line, numbers[0])
        elif verb == "show":
            print(line, bins[name].summary())
    for each in bins.values():
        print("end", each.summary())


main()
