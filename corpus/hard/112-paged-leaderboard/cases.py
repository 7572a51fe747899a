import random
from functools import lru_cache
from urllib.parse import urlsplit

from langtax.corpus.fixture import Reply, Request

PORT = 18112


def case(name, players, places, top, limit):
    return f"http://127.0.0.1:{PORT}/{name}\n{players} {places} {top} {limit}\n"


EXAMPLES = [
    (case("demo-21", 5, 2, 50, 3), "1 5 87 87\n2 1 61 61\nrequests 7\n"),
    (case("demo-18", 5, 2, 50, 3), "1 2 65 65\n2 3 56 56\nrequests 8\n"),
    (case("demo-3", 5, 2, 50, 3), "1 1 78 78\n2 5 74 74\nrequests 7\n"),
]

EDGES = {
    "the sizes alone settle it": case("demo-2", 5, 2, 50, 3),
    "hidden entries must go to somebody": case(36, 4, 1, 1, 1),
    "hidden entries rule out a contender": case(94, 4, 3, 2, 4),
    "hidden entries settle a place": case(242, 4, 3, 1, 4),
    "boards fit one by one but not together": case(473, 4, 4, 1, 4),
    "a greedy deal ends too soon": case(1323, 12, 3, 1, 2),
    "a greedy deal picks the wrong board": case(1754, 9, 6, 1, 3),
    "a greedy deal loses a contender": case(2300, 12, 5, 1, 2),
    "a lower number cannot tie the cursor": case(287, 8, 4, 3, 4),
    "a banned player owns a hidden entry": case(13, 5, 3, 1, 3),
    "the size leaves nobody out": case(238, 4, 3, 1, 2),
    "a new board unsettles a place": case(211, 7, 5, 3, 4),
    "a lookup uses up an entry": case(124, 4, 2, 3, 3),
    "two players": case("pair", 2, 2, 1, 1),
    "largest scores": case("wide-4", 40, 10, 1000000, 8),
    "forty players with small scores": case("crowd-2", 40, 10, 3, 8),
    "pages of one": case("drip-1", 24, 6, 5, 1),
}


def generate(rng):
    for number in range(22):
        players = rng.randint(4, 12) if number else rng.randint(25, 40)
        places = rng.randint(1, min(players, 6))
        top = rng.choice([1, 2, 2, 3, 3, 4, 6, 20])
        yield case(rng.randrange(10**9), players, places, top, rng.randint(1, 4) if number else 8)


def lines(rows):
    return "".join(f"{row}\n" for row in rows).encode()


class Server:
    """The contest that a name stands for. Names that start with `calm` have no mishaps."""

    def __init__(self, name, players, places, top):
        self.rng = rng = random.Random(name)
        self.players, self.top = players, top
        self.mishaps = 0 if name.startswith("calm") else 10
        self.bannable = rng.sample(range(1, players + 1), min(3, players - places))
        self.boards = [self.new_board() for _ in range(rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 4]))]

    def new_board(self):
        share = self.rng.choice([0, 0.3, 0.3, 0.5, 0.5, 0.6, 0.7, 0.7, 0.8, 0.8, 0.9, 0.9, 1])
        entries = [
            (player, self.rng.randint(1, self.top))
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

    def __init__(self, size, players, top):
        self.size, self.players, self.top = size, players, top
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

    def low(self, player):
        if player in self.caps:
            return int(self.hidden == len(self.caps))
        return self.told.get(player, 0)

    def high(self, player):
        return self.caps.get(player) or self.told.get(player, 0)


def can_lead(player, rivals, views, told):
    """Give player the best scores, then deal out the other hidden entries, worth 1 each."""
    best = sum(view.high(player) for view in views)
    room = {rival: best - told[rival] - (rival > player) for rival in rivals if rival != player}
    if any(points < 0 for points in room.values()):
        return False
    dealt = {other: [] for other in told if other != player}

    def deal(board, seen):
        takers = [p for p in views[board].caps if p != player and board not in dealt[p]]
        for taker in takers:
            if len(dealt[taker]) < room.get(taker, len(views)):
                dealt[taker].append(board)
                return True
        for taker in takers:
            if taker in seen:
                continue
            seen.add(taker)
            for held in list(dealt[taker]):
                if deal(held, seen):
                    dealt[taker].remove(held)
                    dealt[taker].append(board)
                    return True
        return False

    return all(
        deal(board, set())
        for board, view in enumerate(views)
        for _ in range(view.hidden - (player in view.caps))
    )


def settle(views, players, banned, places):
    """Return the holders of the leading settled places, and the contenders for the next."""
    told = {player: sum(view.told.get(player, 0) for view in views) for player in players}
    leaders = []
    while len(leaders) < places:
        rivals = [player for player in players if player not in banned + leaders]
        contenders = [player for player in rivals if can_lead(player, rivals, views, told)]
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
    sizes = [len(board) for board in server.boards]
    talk = [(f"{base}/sizes", {}, Reply(200, [], lines(sizes)))]
    views = [View(size, players, top) for size in sizes]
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
            views[board] = View(int(reply.body), players, top)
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
