from collections import Counter
from dataclasses import dataclass


def season(head, *phases):
    return "\n".join([head, str(len(phases)), *phases]) + "\n"


EXAMPLES = [
    (season("3 9 1 0 6", "3 0 0 0 0 0 0 1"), "868 25 35\n"),
    (season("5 20 2 2 73", "6 1 1 1 1 0 0 3", "8 2 1 0 0 2 1 3"), "9437 97 63\n15794 79 54\n"),
    (
        season("40 500 30 1 2027", "300 3 5 0 2 1 1 5", "100 0 1 1 1 0 0 1"),
        "37964 20103 21054\n36796 26363 22903\n",
    ),
]

# Too long for the oracle. Each output is that of wrong/timeout/day-by-day.go, left to finish.
RECORDED = {
    season(
        "30000 7999 37 1000 20270104",
        "30000 3 30 10 10 20 5 25",
        "30000 900 30 5 10 30 1 24",
        "30000 1 20 10 30 10 10 20",
        "30000 40 50 0 0 30 0 20",
        "30000 2 10 10 10 10 30 30",
    ): (
        "51177 268027435 271456493\n"
        "51700 11790 6412\n"
        "55535 461477069 455589171\n"
        "50389 19550 49311\n"
        "14328 68136898 63552524\n"
    ),
    season(
        "30000 7999 0 3 99991",
        "10000 0 1 1 1 0 1 1",
        "60000 20 10 0 0 40 5 10",
        "50000 300 10 2 5 20 20 20",
        "30000 1000000 500 10 100 1 10 300",
    ): (
        "30696 268241432 270555650\n"
        "31539 316033315 336381690\n"
        "63988 240127618 199792306\n"
        "21798 532208336 0\n"
    ),
    season(
        "29999 7998 2500 400 2147483646",
        "70000 1 10 10 40 0 5 20",
        "40000 5 0 0 10 30 5 20",
        "40000 60 30 0 0 30 1 15",
    ): ("29108 269196686 264847049\n51762 259523516 258114468\n30317 345759640 353623362\n"),
}

AUDITS = "40 0 0 0 0 0 0 1"

EDGES = {
    "one club": season("1 1 0 0 1", "30 1 1 1 1 1 1 1"),
    "every game is a tie": season("9 6 6 2 31", "200 1 2 2 2 1 1 4"),
    "only equal ratings tie": season("12 2 0 1 8", "300 2 5 1 1 1 2 4"),
    "mirrors alone": season("10 50 7 0 404", "150 0 0 0 0 0 1 2"),
    "transfers without a bar": season("7 30 3 0 12", "200 0 1 0 4 0 1 3"),
    "bars that are renewed": season("6 30 3 9 515", "400 0 1 1 2 0 0 5"),
    "bars that outlast a phase": season("14 30 3 25 66", "6 0 0 0 1 0 0 0", AUDITS),
    "caps on barred clubs": season("16 200 9 60 7", "12 0 0 0 1 0 0 0", "90 1 1 0 0 1 1 3", AUDITS),
    "caps that ask for nothing": season("8 99 4 0 3", "400 0 2 5 0 4 1 3"),
    "caps on clubs of size 0": season("8 10 1 0 1234", "900 1 6 6 0 2 2 3"),
    "caps that cannot be met": season("11 7999 100 4 9", "200 1000000 8 2 1 1 2 4"),
    "a league stands empty": season("2 12 1 3 21", "500 1 3 2 2 2 1 4"),
    "caps from both ends": season("60 7999 150 0 5150", "120 1 0 0 0 2 1 2", AUDITS),
    "the longest bar": season("30 40 2 1000 808", "20 1 1 1 3 1 1 1", "1100 1 9 2 0 1 1 5"),
    "all the clubs, briefly": season("30000 7999 1 2 17", "9 100000 1 1 1 2 1 4"),
    **{f"a full season {number}": data for number, data in enumerate(RECORDED, 1)},
}


def random_phase(rng, days, price):
    weights = [rng.choice([0, 1, 3, 10, 30]) for _ in range(5)] + [rng.randint(5, 30)]
    return " ".join(map(str, [rng.randint(1, days), rng.randint(0, price), *weights]))


def generate(rng):
    for clubs, days in [(12, 100)] * 12 + [(60, 80)] * 6 + [(400, 30)] * 2:
        count, top = rng.randint(clubs // 3, clubs), rng.choice([5, 30, 127, 128, 1000, 7999])
        margin, bar = rng.randint(0, top // 4), rng.choice([0, 1, 2, 7, 30])
        head = f"{count} {top} {margin} {bar} {rng.randint(1, 2147483646)}"
        phases = [random_phase(rng, days, 1 + count // 4) for _ in range(rng.randint(3, 10))]
        yield season(head, *phases)


@dataclass
class Club:
    side: int
    rating: int
    size: int
    points: int = 0
    barred_for: int = 0


def strength(clubs, ceiling):
    return sum(club.size * min(club.rating, ceiling) for club in clubs)


def cap(clubs, top, cut):
    allowed = strength(clubs, top) - cut
    low, high = 0, top
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if strength(clubs, middle) <= allowed else (low, middle - 1)
    for club in clubs:
        club.rating = min(club.rating, low)


def gains(ratings, opponents, margin):
    """The points that one player of each rating takes from a Counter of opponents."""
    theirs = sorted(opponents, reverse=True)
    tied, result, beaten, held = theirs[:], {}, 0, 0
    for rating in sorted(ratings):
        while theirs and theirs[-1] < rating - margin:
            beaten += opponents[theirs.pop()]
        while tied and tied[-1] <= rating + margin:
            held += opponents[tied.pop()]
        result[rating] = 3 * beaten + (held - beaten)
    return result


def play(clubs, margin):
    players = Counter(), Counter()
    for club in clubs:
        if not club.barred_for:
            players[club.side][club.rating] += club.size
    gain = [gains(players[side], players[1 - side], margin) for side in (0, 1)]
    for club in clubs:
        if club.barred_for:
            club.barred_for -= 1
        else:
            club.points += club.size * gain[club.side][club.rating]


def oracle(data: bytes) -> str:
    if data.decode() in RECORDED:
        return RECORDED[data.decode()]
    head, _, *phases = data.decode().splitlines()
    count, top, margin, bar, state = map(int, head.split())

    def draw(n):
        nonlocal state
        state = state * 48271 % 2147483647
        return state % n

    def league(side):
        return [club for club in clubs if club.side == side]

    clubs = [Club(number % 2, draw(top + 1), draw(10)) for number in range(count)]
    checksum, lines = 0, []
    for phase in phases:
        days, price, *weights = map(int, phase.split())
        events = [event for event, weight in enumerate(weights, 1) for _ in range(weight)]
        for _ in range(days):
            event, club, value = events[draw(len(events))], clubs[draw(count)], draw(top + 1)
            if event == 1:
                club.rating = value
            elif event == 2:
                club.size = value % 10
            elif event == 3:
                club.side, club.barred_for = 1 - club.side, bar
            elif event == 4:
                cap(league(club.side), top, value * price)
            elif event == 5:
                for other in clubs:
                    other.rating = top - other.rating
            else:
                checksum = (checksum * 31 + club.points) % 65521
            play(clubs, margin)
        lines.append(f"{checksum} {strength(league(0), top)} {strength(league(1), top)}\n")
    return "".join(lines)
