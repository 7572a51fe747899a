import http.client
import sys
from bisect import bisect_right
from collections import Counter
from functools import cache
from itertools import product
from operator import mul
from urllib.parse import urlsplit


def get(base, path):
    connection = http.client.HTTPConnection(base.netloc)
    connection.request("GET", base.path + path)
    reply = connection.getresponse()
    numbers = [int(word) for word in reply.read().split()]
    connection.close()
    return reply.status, reply.headers, numbers


class Board:
    def __init__(self, size, par, players, top):
        self.size = size
        self.par = par
        self.players = players
        self.top = top
        self.told = {}
        self.after = 0
        self.deduce()

    def deduce(self):
        """Work out how many entries are hidden, and the most that each possible owner has."""
        self.hidden = self.size - sum(score > 0 for score in self.told.values())
        self.caps = {}
        for player in self.players:
            cap = self.top
            if self.after:
                cap = self.told[self.after] - (player < self.after)
            if self.hidden and cap and player not in self.told:
                self.caps[player] = cap

    def best_scores(self, player):
        """The player's best score with each number of hidden entries left to the others."""
        if player not in self.caps:
            return {self.hidden: self.least(player)}
        scores = {self.hidden - 1: self.caps[player]}
        if self.hidden < len(self.caps):
            scores[self.hidden] = self.par
        return scores

    def least(self, player):
        """The player's lowest score, whatever the size demands."""
        if player in self.caps:
            return min(1, self.par)
        return self.told.get(player) or self.par

    def low(self, player):
        if player in self.caps and self.hidden == len(self.caps):
            return 1
        return self.least(player)

    def high(self, player):
        return max(self.best_scores(player).values())


def dot(a, b):
    return sum(map(mul, a, b))


@cache
def bearable(opens, costs, room):
    """The most burdens that a player can bear, under each weighting of the boards."""
    loads = [load for load in product(*(range(n + 1) for n in opens)) if dot(load, costs) <= room]
    weightings = product(range(3), repeat=len(costs))
    return [max(dot(load, weights) for load in loads) for weights in weightings]


def can_lead(player, rivals, bar, boards, players):
    """Whether some picture has player ahead of all the other rivals.

    The bar is the greatest (lowest total, player) among the rivals.
    The others' hidden entries may as well score 1. Then each board has some burdens to hand out:
    its entries if par is 0, and otherwise its absences. All of one board's cost the same.
    """
    costs = tuple(abs(board.par - 1) for board in boards)
    # Rooms between the same two steps bear the same loads, so each is rounded down to a step.
    steps = sorted(dot(load, costs) for load in product(range(2), repeat=len(costs)))
    for choice in product(*(board.best_scores(player).items() for board in boards)):
        best = sum(score for _, score in choice)
        if (best, player) < bar:
            continue
        rooms = {q: best - players[q][0] - (q > player) for q in rivals}
        burdens = [
            len(board.caps) - (player in board.caps) - left if board.par else left
            for board, (left, _) in zip(boards, choice)
        ]
        kinds = Counter(
            (opens, steps[bisect_right(steps, rooms.get(other, steps[-1])) - 1])
            for other, (_, opens) in players.items()
            if other != player
        )
        # They can be shared out unless they outweigh what the players can bear. A player may have
        # room for one dear burden or two cheap ones, so weights of 0 and 1 are not enough.
        limits = zip(*(bearable(opens, costs, room) for opens, room in kinds))
        weightings = product(range(3), repeat=len(boards))
        if all(dot(burdens, w) <= dot(kinds.values(), most) for w, most in zip(weightings, limits)):
            return True
    return False


def settle(boards, players, banned, places):
    """Return the holders of the leading settled places, and the contenders for the next."""
    players = {
        p: (sum(board.least(p) for board in boards), tuple(p in board.caps for board in boards))
        for p in players
    }
    highs = {p: sum(board.high(p) for board in boards) for p in players}
    leaders = []
    while len(leaders) < places:
        rivals = [player for player in players if player not in banned and player not in leaders]
        bar = max((players[p][0], p) for p in rivals)
        hopefuls = [p for p in rivals if (highs[p], p) >= bar]
        contenders = [p for p in hopefuls if can_lead(p, rivals, bar, boards, players)]
        if len(contenders) != 1:
            return leaders, contenders
        leaders += contenders
    return leaders, []


def main():
    url, *numbers = sys.stdin.read().split()
    count, places, top, limit = map(int, numbers)
    base = urlsplit(url)
    players = range(1, count + 1)
    body = get(base, "/sizes")[2]
    boards = [Board(size, par, players, top) for size, par in zip(body[::2], body[1::2])]
    requests = 1
    banned = set()
    rests_until = [0] * len(boards)
    while True:
        leaders, contenders = settle(boards, players, banned, places)
        if not contenders:
            break
        doubts = [sum(board.high(p) - board.low(p) for p in contenders) for board in boards]
        _, _, index = min(
            (requests < rests_until[i], -doubt, i) for i, doubt in enumerate(doubts) if doubt
        )
        board = boards[index]
        unsure = [p for p in contenders if board.high(p) > board.low(p)]
        if len(unsure) == 1:
            tail = f"/{unsure[0]}"
        else:
            tail = f"?after={board.after}&limit={min(limit, len(unsure))}"
        status, headers, body = get(base, f"/boards/{index + 1}{tail}")
        requests += 1
        if "Banned" in headers:
            banned.add(int(headers["Banned"]))
        if status == 503:
            rests_until[index] = requests + int(headers["Retry-After"])
        elif status == 409:
            boards[index] = Board(body[0], board.par, players, top)
        elif len(unsure) == 1:
            board.told[unsure[0]] = body[0] if status == 200 else 0
        else:
            board.told.update(zip(body[::2], body[1::2]))
            board.after = body[-2]
        board.deduce()
    for place, player in enumerate(leaders, 1):
        low = sum(board.low(player) for board in boards)
        high = sum(board.high(player) for board in boards)
        print(place, player, low, high)
    print("requests", requests)


main()
