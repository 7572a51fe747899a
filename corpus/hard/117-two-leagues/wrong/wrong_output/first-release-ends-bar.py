import sys
from bisect import bisect_right
from collections import deque
from itertools import accumulate

RATE, RESIZE, TRANSFER, CAP, MIRROR, AUDIT = range(6)
# A tree cell holds a count of players in its low bits, and their clock stamps above them.
BITS = 20
COUNT = (1 << BITS) - 1


class League:
    """Clubs by level. A level is a rating, or M minus a rating while the season is mirrored."""

    def __init__(self, top):
        self.players = [0] * (top + 1)
        self.active = [0] * (top + 1)
        self.roots = [0] * (top + 1)
        self.used = bytearray(top + 1)
        self.low = [0] * (top + 2)
        self.high = [0] * (top + 2)
        self.total = self.headcount = self.level_sum = 0


class Season:
    def __init__(self, count, top, margin):
        self.top, self.margin = top, margin
        self.leagues = League(top), League(top)
        self.mirrored = False
        # With A opponents below a player's ties, B not above them and T in all, a round pays
        # 2A + B, or 3T - A - 2B if mirrored. Each clock sums the factor of one of the three.
        self.low_clock = self.high_clock = self.total_clock = 0
        # Clubs that share a level hang from one root. A root's place is (side, level).
        self.parent, self.offset, self.place = [0], [0], [None]
        self.node, self.base = [0] * count, [0] * count
        self.size, self.bars = [0] * count, [0] * count

    def level(self, rating):
        return self.top - rating if self.mirrored else rating

    def earned(self, side, level):
        """The points of one player who had stayed at this place since the start."""
        other = self.leagues[1 - side]
        low = high = 0
        tree, i = other.low, level - self.margin
        while i > 0:
            low += tree[i]
            i &= i - 1
        tree, i = other.high, min(level + self.margin, self.top) + 1
        while i > 0:
            high += tree[i]
            i &= i - 1
        return (
            (low & COUNT) * self.low_clock
            + (high & COUNT) * self.high_clock
            + (other.total & COUNT) * self.total_clock
            - (low >> BITS)
            - (high >> BITS)
            - (other.total >> BITS)
        )

    def enrol(self, league, level, players, active):
        league.players[level] += players
        league.headcount += players
        league.level_sum += players * level
        if not active:
            return
        league.active[level] += active
        league.total += active * ((self.total_clock << BITS) + 1)
        low_step = active * ((self.low_clock << BITS) + 1)
        high_step = active * ((self.high_clock << BITS) + 1)
        low, high, i, end = league.low, league.high, level + 1, self.top + 2
        while i < end:
            low[i] += low_step
            high[i] += high_step
            i += i & -i

    def root_at(self, side, level):
        league = self.leagues[side]
        if not league.used[level]:
            league.used[level] = 1
            league.roots[level] = len(self.parent)
            self.parent.append(0)
            self.offset.append(0)
            self.place.append((side, level))
        return league.roots[level]

    def locate(self, club):
        """Return a club's side and level, and the sum of the offsets on the way to its root."""
        parent, offset = self.parent, self.offset
        node, total = self.node[club], 0
        while up := parent[node]:
            if parent[up]:
                offset[node] += offset[up]
                parent[node] = parent[up]
            total += offset[node]
            node = parent[node]
        return *self.place[node], total

    def points(self, club):
        side, level, offset = self.locate(club)
        active = 0 if self.bars[club] else self.size[club]
        return self.base[club] + active * (offset + self.earned(side, level))

    def leave(self, club):
        side, level, offset = self.locate(club)
        active = 0 if self.bars[club] else self.size[club]
        if active:
            self.base[club] += active * (offset + self.earned(side, level))
        self.enrol(self.leagues[side], level, -self.size[club], -active)
        return side, level

    def join(self, club, side, level):
        self.node[club] = self.root_at(side, level)
        active = 0 if self.bars[club] else self.size[club]
        if active:
            self.base[club] -= active * self.earned(side, level)
        self.enrol(self.leagues[side], level, self.size[club], active)

    def highest(self, league, limit):
        """The highest rating in use up to `limit`, or 0."""
        if not self.mirrored:
            return max(0, league.used.rfind(1, 0, limit + 1))
        level = league.used.find(1, self.top - limit)
        return 0 if level < 0 else self.top - level

    def cap(self, side, cut):
        league = self.leagues[side]
        rating = self.highest(league, self.top)
        while cut > 0 and rating > 0:
            old = self.level(rating)
            players, active, root = league.players[old], league.active[old], league.roots[old]
            drop = rating - self.highest(league, rating - 1)
            if players * drop > cut:
                drop = (cut + players - 1) // players
            cut -= players * drop
            rating -= drop
            new = self.level(rating)
            self.offset[root] = self.earned(side, old) - self.earned(side, new)
            self.parent[root] = self.root_at(side, new)
            league.used[old] = 0
            self.enrol(league, old, -players, -active)
            self.enrol(league, new, players, active)

    def play(self):
        if self.mirrored:
            self.low_clock -= 1
            self.high_clock -= 2
            self.total_clock += 3
        else:
            self.low_clock += 2
            self.high_clock += 1

    def strength(self, league):
        return self.top * league.headcount - league.level_sum if self.mirrored else league.level_sum

    def start(self, draw):
        """Draw the clubs. Nobody has earned anything yet, so a level can be enrolled at once."""
        sizes = [0] * (self.top + 1), [0] * (self.top + 1)
        for club in range(len(self.node)):
            level = draw(self.top + 1)
            self.size[club] = draw(10)
            self.node[club] = self.root_at(club % 2, level)
            sizes[club % 2][level] += self.size[club]
        for league, levels in zip(self.leagues, sizes):
            for level, players in enumerate(levels):
                self.enrol(league, level, players, players)


def main():
    head, _, *phases = sys.stdin.read().splitlines()
    count, top, margin, bar, state = map(int, head.split())

    def draw(n):
        nonlocal state
        state = state * 48271 % 2147483647
        return state % n

    season = Season(count, top, margin)
    season.start(draw)
    releases = deque()
    today = checksum = 0
    for phase in phases:
        days, price, *weights = map(int, phase.split())
        bounds = list(accumulate(weights))
        for _ in range(days):
            event, club, value = bisect_right(bounds, draw(bounds[-1])), draw(count), draw(top + 1)
            if event == CAP:
                season.cap(season.locate(club)[0], value * price)
            elif event == MIRROR:
                season.mirrored = not season.mirrored
            elif event == AUDIT:
                checksum = (checksum * 31 + season.points(club)) % 65521
            else:
                side, level = season.leave(club)
                if event == RATE:
                    level = season.level(value)
                elif event == RESIZE:
                    season.size[club] = value % 10
                else:
                    side = 1 - side
                    season.bars[club] += 1
                    releases.append((today + bar, club))
                season.join(club, side, level)
            if releases and releases[0][0] == today:
                club = releases.popleft()[1]
                side, level = season.leave(club)
                season.bars[club] = 0
                season.join(club, side, level)
            season.play()
            today += 1
        print(checksum, *map(season.strength, season.leagues))


main()
