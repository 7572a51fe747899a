# Takes 0 as the lowest unseen score, even where the size leaves nobody out.
import http.client
import sys
from urllib.parse import urlsplit


def get(base, path):
    connection = http.client.HTTPConnection(base.netloc)
    connection.request("GET", base.path + path)
    reply = connection.getresponse()
    numbers = [int(word) for word in reply.read().split()]
    connection.close()
    return reply.status, reply.headers, numbers


class Board:
    def __init__(self, size, players, top):
        self.size = size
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

    def low(self, player):
        return self.told.get(player, 0)

    def high(self, player):
        return self.caps.get(player) or self.told.get(player, 0)


def can_lead(player, rivals, boards, players):
    """Whether some picture has player ahead of all the other rivals."""
    best = sum(board.high(player) for board in boards)
    room = {other: len(boards) for other in players if other != player}
    for rival in rivals:
        if rival != player:
            told = sum(board.told.get(rival, 0) for board in boards)
            room[rival] = best - told - (rival > player)
            if room[rival] < 0:
                return False
    # Every other hidden entry gives somebody at least a point. By the max-flow min-cut theorem,
    # they can be shared out unless some group of boards has more than the players can take.
    for mask in range(1, 1 << len(boards)):
        group = [board for index, board in enumerate(boards) if mask >> index & 1]
        entries = sum(board.hidden - (player in board.caps) for board in group)
        taken = sum(min(room[other], sum(other in board.caps for board in group)) for other in room)
        if taken < entries:
            return False
    return True


def settle(boards, players, banned, places):
    """Return the holders of the leading settled places, and the contenders for the next."""
    leaders = []
    while len(leaders) < places:
        rivals = [player for player in players if player not in banned and player not in leaders]
        contenders = [player for player in rivals if can_lead(player, rivals, boards, players)]
        if len(contenders) != 1:
            return leaders, contenders
        leaders += contenders
    return leaders, []


def main():
    url, *numbers = sys.stdin.read().split()
    count, places, top, limit = map(int, numbers)
    base = urlsplit(url)
    players = range(1, count + 1)
    boards = [Board(size, players, top) for size in get(base, "/sizes")[2]]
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
            boards[index] = Board(body[0], players, top)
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
