import random
from functools import lru_cache
from itertools import product
from urllib.parse import urlsplit

from langtax.corpus.fixture import Reply, Request

PORT = 18112


def case(name, players, places, top, limit):
    return f"http://127.0.0.1:{PORT}/{name}\n{players} {places} {top} {limit}\n"


EXAMPLES = [
    (case("demo-17", 5, 2, 50, 3), "1 3 98 98\n2 2 82 82\nrequests 8\n"),
    (case("demo-18", 5, 2, 50, 3), "1 4 75 75\n2 1 67 67\nrequests 7\n"),
    (case("demo-21", 5, 2, 50, 3), "1 5 122 122\n2 4 101 101\nrequests 8\n"),
]

EDGES = {
    "hidden entries rule out a contender": case(12, 7, 4, 6, 3),
    "hidden entries settle a place": case(15, 5, 2, 5, 3),
    "one dear absence or two cheap ones": case("close-1157", 7, 6, 3, 1),
    "no flow finds the contenders 1": case("close-10347", 7, 7, 3, 1),
    "no flow finds the contenders 2": case("close-10520", 6, 5, 3, 1),
    "no flow finds the contenders 3": case("close-11013", 6, 6, 5, 1),
    "no flow finds the contenders 4": case("close-11144", 7, 5, 5, 1),
    "the counts fit but the costs do not": case("close-1405", 6, 4, 3, 1),
    **{
        f"a greedy deal fails {seed}": case(f"close-{seed}", 7, places, top, limit)
        for seed, places, top, limit in [
            (29, 5, 4, 2),
            (116, 7, 4, 1),
            (141, 5, 5, 1),
            (181, 7, 3, 1),
        ]
    },
    "the lower score leads": case("close-149", 3, 1, 4, 2),
    "an entry is left to a rival": case("close-710", 6, 6, 5, 1),
    "the lower score leads after a mishap": case(604, 4, 2, 4, 2),
    "a lower number cannot tie the cursor": case(2, 4, 2, 3, 2),
    "a banned player owns a hidden entry": case(5, 8, 4, 6, 2),
    "the size leaves nobody out": case(16, 6, 5, 4, 2),
    "a new board unsettles a place": case(39, 5, 4, 4, 1),
    "a lookup uses up an entry": case(14, 4, 4, 6, 3),
    "two players": case("pair", 2, 2, 1, 1),
    "largest scores": case("wide-4", 40, 10, 1000000, 8),
    "forty players with small scores": case("crowd-2", 40, 10, 3, 8),
    "forty players and close pars": case("close-7", 40, 10, 5, 8),
    "pages of one": case("drip-1", 24, 6, 5, 1),
}


def generate(rng):
    for number in range(16):
        players = rng.randint(4, 12) if number else rng.randint(25, 40)
        places = rng.randint(1, min(players, 6))
        top = rng.choice([2, 3, 3, 4, 4, 5, 6, 20])
        name = rng.choice(["", "", "close-"]) + str(rng.randrange(10**9))
        yield case(name, players, places, top, rng.randint(1, 4) if number else 8)


def lines(rows):
    return "".join(f"{row}\n" for row in rows).encode()


class Server:
    """The contest that a name stands for. Names that start with `close` have no mishaps, and
    pars by which one absence costs about as much as two others."""

    def __init__(self, name, players, places, top):
        self.rng = rng = random.Random(name)
        self.players, self.top = players, top
        self.close = name.startswith("close")
        self.mishaps = 0 if self.close else 10
        self.bannable = rng.sample(range(1, players + 1), min(3, players - places))
        self.boards = [self.new_board() for _ in range(rng.choice([1, 2, 2, *[3] * 9]))]
        usual = [rng.randint(min(2, top), top) for _ in self.boards]
        self.pars = [rng.choice([0, top, par, par, par]) for par in usual]
        if self.close:
            self.boards = [self.new_board() for _ in range(3)]
            self.pars = rng.sample([top, (top + 2) // 2, (top + 2) // 2], 3)

    def new_board(self):
        share = self.rng.choice([0, 0.3, 0.3, 0.5, 0.5, 0.6, 0.7, 0.7, 0.8, 0.8, 0.9, 0.9, 1])
        if self.close:
            share = self.rng.choice([0.3, 0.5, 0.7])
        most = self.rng.randint(1, self.top) if self.close else self.top
        entries = [
            (player, self.rng.randint(1, most))
            for player in range(1, self.players + 1)
            if self.rng.random() < share
        ]
        return sorted(entries, key=lambda entry: (-entry[1], entry[0]))

    def answer(self, board, player, limit):
        """Answer a lookup of player if limit is None, and otherwise the page after player."""
        rng, headers = self.rng, []
        roll = rng.random() if self.mishaps else 1
        if self.mishaps and self.bannable and rng.random() < 0.12:
            headers.append(("Banned", str(self.bannable.pop())))
        if roll < 0.07:
            self.mishaps -= 3 if self.mishaps > 3 else self.mishaps
            self.boards[board] = self.new_board()
            return Reply(409, headers, lines([len(self.boards[board])]))
        if roll < 0.22:
            self.mishaps -= 1
            return Reply(503, [*headers, ("Retry-After", str(rng.choice([1, 1, 2, 3, 4, 9])))])
        entries = self.boards[board]
        if limit is None:
            score = dict(entries).get(player)
            return Reply(200, headers, lines([score])) if score else Reply(404, headers)
        start = [who for who, _ in entries].index(player) + 1 if player else 0
        count = limit if rng.random() < 0.7 else rng.randint(1, limit)
        return Reply(200, headers, lines(f"{p} {s}" for p, s in entries[start : start + count]))


class View:
    """What the replies say of one board."""

    def __init__(self, size, par, players, top):
        self.size, self.par, self.players, self.top = size, par, players, top
        self.told = {}
        self.last = 0
        self.deduce()

    def deduce(self):
        self.hidden = self.size - sum(score > 0 for score in self.told.values())
        self.caps = {}
        for player in self.players:
            cap = self.told[self.last] - (player < self.last) if self.last else self.top
            if player not in self.told and cap > 0 and self.hidden:
                self.caps[player] = cap

    def options(self, player):
        """The player's (hidden entries, lowest score, highest score), with an entry and without."""
        score = self.told.get(player) or self.par
        entry = [(1, 1, self.caps[player])] if player in self.caps else []
        return entry if entry and self.hidden == len(self.caps) else [*entry, (0, score, score)]

    def low(self, player):
        return min(low for _, low, _ in self.options(player))

    def high(self, player):
        return max(high for _, _, high in self.options(player))


RADIX = 41


@lru_cache(maxsize=4096)
def reachable(families):
    """The sums of one number from each family, as bits."""
    sums = 1
    for family in families:
        before, sums = sums, 0
        for counts in family:
            sums |= before << counts
    return sums


def ways(player, views):
    """Each way to own hidden entries: their counts as one number, the lowest and highest total."""
    found = []
    for choice in product(*(view.options(player) for view in views)):
        owns, lows, highs = zip(*choice, strict=True)
        found.append((sum(n * RADIX**b for b, n in enumerate(owns)), sum(lows), sum(highs)))
    return found


def can_lead(player, rivals, all_ways, hidden):
    for own, _, best in all_ways[player]:
        families = []
        for other, options in all_ways.items():
            if other != player:
                most = best - (other > player) if other in rivals else float("inf")
                families.append(tuple(counts for counts, low, _ in options if low <= most))
                if not families[-1]:
                    break
        else:
            if reachable(tuple(sorted(families))) >> (hidden - own) & 1:
                return True
    return False


def settle(views, players, banned, places):
    """Return the holders of the leading settled places, and the contenders for the next."""
    all_ways = {player: ways(player, views) for player in players}
    hidden = sum(view.hidden * RADIX**board for board, view in enumerate(views))
    leaders = []
    while len(leaders) < places:
        rivals = [player for player in players if player not in banned + leaders]
        contenders = [player for player in rivals if can_lead(player, rivals, all_ways, hidden)]
        if len(contenders) > 1:
            return leaders, contenders
        leaders += contenders
    return leaders, []


@lru_cache(maxsize=256)
def converse(data):
    """Return the one lawful conversation, as (path, query, reply) triples, and the output."""
    url, *numbers = data.decode().split()
    count, places, top, limit = map(int, numbers)
    base, players = urlsplit(url).path, range(1, count + 1)
    server = Server(base[1:], count, places, top)
    sizes = list(zip(map(len, server.boards), server.pars, strict=True))
    talk = [(f"{base}/sizes", {}, Reply(200, [], lines(f"{size} {par}" for size, par in sizes)))]
    views = [View(size, par, players, top) for size, par in sizes]
    banned, rest = [], [0] * len(views)
    while True:
        leaders, contenders = settle(views, players, banned, places)
        if not contenders:
            break
        doubts = [sum(view.high(p) - view.low(p) for p in contenders) for view in views]
        board = min((rest[b] > 0, -doubt, b) for b, doubt in enumerate(doubts) if doubt)[2]
        view, path = views[board], f"{base}/boards/{board + 1}"
        unsure = [p for p in contenders if view.high(p) > view.low(p)]
        if len(unsure) == 1:
            reply = server.answer(board, unsure[0], None)
            talk.append((f"{path}/{unsure[0]}", {}, reply))
        else:
            size = min(len(unsure), limit)
            reply = server.answer(board, view.last, size)
            talk.append((path, {"after": str(view.last), "limit": str(size)}, reply))
        headers = dict(reply.headers)
        rest = [max(0, left - 1) for left in rest]
        if "Banned" in headers:
            banned.append(int(headers["Banned"]))
        if reply.status == 503:
            rest[board] = int(headers["Retry-After"])
        elif reply.status == 409:
            views[board] = View(int(reply.body), view.par, players, top)
        elif len(unsure) == 1:
            view.told[unsure[0]] = int(reply.body) if reply.status == 200 else 0
        else:
            for line in reply.body.splitlines():
                view.last, score = map(int, line.split())
                view.told[view.last] = score
        view.deduce()
    rows = [
        f"{place} {p} {sum(view.low(p) for view in views)} {sum(view.high(p) for view in views)}"
        for place, p in enumerate(leaders, 1)
    ]
    assert len(talk) <= 300
    return talk, lines([*rows, f"requests {len(talk)}"])


def oracle(data: bytes) -> bytes:
    return converse(data)[1]


def serve(request: Request) -> Reply:
    talk, turn = converse(request.input)[0], len(request.earlier)
    got = f"{request.method} {request.target}"
    if turn >= len(talk):
        return Reply(400, complaint=f"the conversation was over, but got {got}")
    path, query, reply = talk[turn]
    if (request.method, request.path, request.query) != ("GET", path, query):
        target = path + "?after={after}&limit={limit}".format(**query) if query else path
        return Reply(400, complaint=f"request {turn + 1} should be GET {target}, but got {got}")
    return reply
