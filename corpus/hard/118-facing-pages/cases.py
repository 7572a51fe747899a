import heapq
from functools import cache
from itertools import count, groupby


def book(head, text):
    """Build an input from blocks joined by "; "."""
    return "\n".join([head, *text.split("; ")]) + "\n"


EXAMPLES = [
    (
        book(
            "14 4 1",
            "# Tides; The sea goes out and then it comes back in.; Twice a day, unhesitatingly.",
        ),
        "    Tides\nThe  sea  goes\nout  and  then\n-------------1\n"
        "it  comes back\nin.\n2-------------\n  Twice a day,\n"
        "unhesitatingly\n.\n-------------3\n",
    ),
    (
        book(
            "16 4 3 9",
            "# Knots; A reef knot is shown on @2 and a hitch is not.; "
            "# Reef; Left over right, see @1 and @2 too.",
        ),
        "     Knots\nA  reef  knot is\nshown on 5 and a\n---------------3\n"
        "hitch  is\nnot.\n4--------\n      Reef\n"
        "Left over right,\nsee 3  and  here\ntoo.\n---------------5\n",
    ),
    (
        book(
            "12 3 9 18",
            "Read @1 before you go out to sea in any small boat.; # Safety; Wear a vest.",
        ),
        "Read      11\nbefore   you\ngo   out  to\n-----------9\n"
        "sea in  any  small\nboat.\n10----------------\n   Safety\n"
        "Wear a vest.\n----------11\n",
    ),
    (
        book(
            "14 3 2 12",
            "# Oars; Sails are @2 and so on.; # Sails; See @1 and @3 too.; # Ropes; After @2",
        ),
        "    Oars\n2-----------\nSails are over\nand so on.\n"
        "-------------3\n   Sails\nSee   2  and\nfacing too.\n"
        "4-----------\n    Ropes\nAfter facing\n-------------5\n",
    ),
]

EDGES = {
    "one word": book("8 3 1", "a"),
    "only headings": book("9 3 8 12", "# one @4; # two; # three @1 @3; # four @3"),
    "a heading cites itself": book("8 3 9", "# see it @1; and @1 or @1"),
    "a word cut at both widths": book(
        "8 3 2 13", "a b; " + "abcdefghij" * 4 + " k " + "lmnopqrstu" * 3 + " v"
    ),
    "nothing but references": book(
        "8 3 6 9", "; ".join(f"# @{k}; @1 @2 @3 @4 @5 @6" for k in range(1, 7))
    ),
    "two hundred words": book(
        "9 12 6 40",
        "; ".join(
            f"# part {k}; " + " ".join(["ab", "cdefg", f"@{7 - k}", "h", "ijkl", "mno"] * 5)
            for k in range(1, 7)
        ),
    ),
    "long words between the headings": book(
        "23 12 1 8", "; ".join([*["# @1"] * 3, " ".join(["abcdefghij" * 4] * 23), *["# @6"] * 3])
    ),
    "a long thin book": book(
        "8 3 1 10", "; ".join(["# aa @2 bb", *["abcdefgh ijk @1 lmnopqrstuvwx yz @2"] * 24, "# z"])
    ),
    "two digits make a better layout 1": book(
        "15 3 8 9",
        "# i @2; @2 t19fZ; dmd1 iZx flc-; # xgw @1; @2 vy; # @3 1bAutkueri.Apymrf1zzcZ @3",
    ),
    "two digits make a better layout 2": book(
        "11 3 5 9",
        "# xbp, aA @1; hrui uZa @3 @3 @3; # @1; -,h y t.hhu @3 @1 @2 - @3; kqsZl @2 ue @3 tm "
        "g-o; # w @3 ks",
    ),
    "two digits make a better layout 3": book(
        "12 4 7 10",
        "# @3 @2; p zjz c,o @2 @2 @2 k @1 ir; @2; # @1 @3 at; @1; # @3 @1; @3 1 gkw. @2 @3 @3",
    ),
    "a tie between one digit and two 1": book(
        "12 3 8 10",
        "@4 @3 jb lzxtjoyZfAtZavouawpkcs; # p @4 @1; # zy.; # ghn; @1 fy; oo a @3 @2 @2 @4 @1 c"
        " @2; # @4 @1; @1 @1 @1 jwk @4 f mv @2 @2",
    ),
    "a tie between one digit and two 2": book(
        "14 3 9 12",
        "# s @2; # @1 r @1; hyqje @3 @3 1r1dp; @3; dAgb zg jn- @3 hckaiteAejdigsu @1 @2 @3 @1; "
        "# xh",
    ),
    "a tie between one digit and two 3": book(
        "8 4 7", "rjyow j9Zv 1a1ik @2 @1; zpZ @1 @1 muws; # @1 @2; # @1 @2"
    ),
    "a tie that a later page breaks 1": book(
        "13 3 5 13", "fkrn1 jktde dwm; g.fm hbk e @1 x; # ,; # @2 sbh wp; f 1b zofa @1; # @2"
    ),
    "a tie that a later page breaks 2": book(
        "9 3 7 9", "@1 hfdf @2 @2 @2 @1; # 9mr @1; # @2 pmqo @2; g"
    ),
    "a tie that a later page breaks 3": book(
        "11 3 6 12", "@1 o1jj; cret ko,; # @2 vi9; # @1 @1; @2 @2"
    ),
    "a tie that a later page breaks 4": book(
        "13 3 1 10",
        "@3 @1 @3 ZZfcj -. Zz ijdk .-s,-; @2 @3 @1 @1 p m @2 @2; # @3; # f.g1 @3; # v9-Af; @1 9",
    ),
    "a tie that a later page breaks 5": book(
        "10 4 9 8", "wimwe it; ay1A @1 p ajjs; @2 k f9no1; # jg9.b @1 qasd; # @2; # Zd uam"
    ),
    "a page of one line 1": book(
        "10 3 9 8",
        "# .molZ; fviyo,h1pqivgqkwrljr9 @2 st @3 o @1 @1 uib; p-ja x @3 @1 e19 m1; # @3; Ac v; "
        "9ov @3 qbthb aw9l qf @1 ly- Zoj; # @2 ceafZvgp1lxx",
    ),
    "a page of one line 2": book(
        "10 3 20", "@1 hm1u ob- wxs bj1Z @1; # l- i rbws; @1 ulhzq Ay,1 @1 @1 @1 @1 @1"
    ),
    "a page of one line 3": book(
        "9 3 6 9",
        "@1 @1 @1 @1 Ak qj1j pmsxpkinznz1s.fZ q-; b @1 @1 @1 @1 @1 @1 @1; # fZl Zpk-g @1; @1 "
        "uzid @1 j,9Z 1t. m ,; w",
    ),
    "here needs its heading 1": book(
        "9 3 20 8",
        "@1 ,s1 @1 Awysd hmrsvmZl1adpw @1 dy.cksZhfiuymmnl; # -n ywrpv; @1 ,t1ey @1; w1t ki "
        "lkze- t9va",
    ),
    "here needs its heading 2": book("13 3 8 12", "@1 @1 x @1 @1; dp; # @1"),
    "here needs its heading 3": book(
        "14 4 1 11",
        "hjj ..mwy lx @1; @2 eu @1 1tA lfo; # ui @2; 9zo 9bp rcto - @2 @2; @1 A-c @2; # p j11, tu",
    ),
    "more rows but less text 1": book(
        "11 3 1 8", "wea a9b @2; 1Zny9; # 1Abr; # si1. @3 bgprz; # hoZ; - @1 @3 c-"
    ),
    "more rows but less text 2": book(
        "8 4 5 13", "@2 @2 @1 de @1 @1 1cwq @1 @1; # @1; @1 @1 l @1; # @1 @2 a"
    ),
    "more rows but less text 3": book(
        "9 3 9 12",
        "# n9 @3 @3; # @2 qbidj @1; @3 @2 Arn @2 @2 @2 @1; # js @2 klcs; .fhcu @3 cvhka @1 @3 "
        "@1 @2; @2 ysy @2 @3",
    ),
}


def random_word(rng, headings, share):
    if headings and rng.random() < share:
        return f"@{rng.randint(1, headings)}"
    size = rng.randint(9, 24) if rng.random() < 0.04 else rng.randint(1, 5)
    return "".join(rng.choices("abcdefghijklmnopqrstuvwxyzAZ19.,-", k=size))


def random_book(rng, paragraphs, longest, widest, tallest, share):
    headings = rng.randint(1, min(6, paragraphs))
    kinds = ["# "] * headings + [""] * paragraphs
    rng.shuffle(kinds)
    rows = []
    for kind in kinds:
        size = rng.randint(1, 3 if kind else longest)
        rows.append(kind + " ".join(random_word(rng, headings, share) for _ in range(size)))
    while sum(len(row) + 1 for row in rows) > 700:
        rows.remove(max((row for row in rows if row[0] != "#"), key=len))
    head = [rng.randint(8, widest), rng.randint(3, tallest), rng.choice([1, 5, 6, 7, 8, 9, 20])]
    if rng.random() < 0.85:
        head.append(rng.randint(8, widest))
    return book(" ".join(map(str, head)), "; ".join(rows))


def generate(rng):
    for _ in range(3):
        yield random_book(rng, 4, 14, 24, 6, 0)
    for _ in range(12):
        yield random_book(rng, rng.randint(3, 5), 14, 18, 5, 0.3)
    for _ in range(3):
        yield random_book(rng, 8, 18, 40, 12, 0.2)


def stretched(words, room, index):
    gaps = [" "] * (len(words) - 1)
    for turn in range(room - len(" ".join(words)) if gaps else 0):
        gaps[-1 - turn % len(gaps) if index % 2 else turn % len(gaps)] += " "
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))


def reads(home, page):
    gap = abs(home - page)
    return str(home) if gap > 1 else ["here", ["facing", "over"][min(home, page) % 2]][gap]


class Text:
    """A position is (block, word, characters of it used). A line is (start, words, end)."""

    def __init__(self, rows):
        self.blocks = [row.removeprefix("# ").split() for row in rows]
        self.headings = [number for number, row in enumerate(rows) if row[0] == "#"]
        self.finish = len(rows), 0, 0
        self.line = cache(self.line)

    def indent(self, at):
        follows = at[0] > 0 and not {at[0] - 1, at[0]} & set(self.headings)
        return 2 if follows and at[1:] == (0, 0) else 0

    def opens(self, at):
        return at[1:] == (0, 0) and at[0] in self.headings

    def line(self, at, width, labels):
        block, word, used = at
        room = width - self.indent(at)
        rest = [labels[int(w[1]) - 1] if w[0] == "@" else w for w in self.blocks[block][word:][:21]]
        rest[0] = rest[0][used:]
        fit = 0
        while fit < len(rest) and len(" ".join(rest[: fit + 1])) <= room:
            fit += 1
        if not fit:
            return at, [rest[0][:room]], (block, word, used + room)
        return at, rest[:fit], (block + 1, 0, 0) if fit == len(rest) else (block, word + fit, 0)

    def faults(self, lines):
        total = lines[-1][0][0] in self.headings and lines[-1][2] != self.finish
        for block, group in groupby(lines, lambda line: line[0][0]):
            (start, _, end), *others = group
            whole = start[1:] == end[1:] == (0, 0)
            total += block not in self.headings and not others and not whole
        return total

    def pages(self, start, width, height, labels):
        """Yield the lines of each page from `start`, and the headings that it opens."""
        lines, opened, at, rows = [], (), start, 0
        while at != self.finish:
            rows += 2 if lines and self.opens(at) else 1
            if rows > height:
                return
            if self.opens(at):
                opened += (self.headings.index(at[0]),)
            lines = [*lines, self.line(at, width, labels)]
            at = lines[-1][2]
            yield lines, opened

    def choose(self, widths, height, first):
        """Grow layouts page by page, best first. Each promises every heading's digits.

        It also carries the headings of the page before, and those promised for the page at hand.
        """
        total = len(self.headings)
        promises = [("0",) * short + ("00",) * (total - short) for short in range(total + 1)]

        def groups(done, page, promise):
            for stop in range(done, min(total, done + (height + 1) // 2) + 1):
                if any(len(digits) != len(str(page)) for digits in promise[done:stop]):
                    return
                if stop == total or len(promise[stop]) >= len(str(page + 1)):
                    yield tuple(range(done, stop))

        queue = [
            (0, first, (), (0, 0, 0), promise, (), here)
            for promise in promises
            for here in groups(0, first, promise)
        ]
        heapq.heapify(queue)
        seen, options = set(), {}
        while True:
            faults, page, ends, *state = heapq.heappop(queue)
            start, promise, behind, here = state
            if start == self.finish:
                return [tuple(-n for n in end) for end in ends]
            if page > 99 or (page, *state) in seen:
                continue
            seen.add((page, *state))
            done = sum((h, 0, 0) < start for h in self.headings) + len(here)
            for ahead in groups(done, page + 1, promise):
                labels = list(promise)
                for home, group in enumerate([behind, here, ahead], page - 1):
                    for k in group:
                        labels[k] = reads(home, page)
                key = start, widths[page % 2], height, tuple(labels)
                if key not in options:
                    options[key] = [(self.faults(x), x[-1][2], k) for x, k in self.pages(*key)]
                for own, end, opened in options[key]:
                    if opened == here:
                        order = (*ends, tuple(-n for n in end))
                        heapq.heappush(
                            queue, (faults + own, page + 1, order, end, promise, here, ahead)
                        )

    def printed(self, ends, widths, first):
        homes = [
            next(p for p, end in enumerate(ends, first) if end > (h, 0, 0)) for h in self.headings
        ]
        rows, at, indexes = [], (0, 0, 0), [count() for _ in self.blocks]
        for page, stop in enumerate(ends, first):
            labels = tuple(reads(home, page) for home in homes)
            top, width = at, widths[page % 2]
            while at != stop:
                _, words, end = self.line(at, width, labels)
                text, indent, index = " ".join(words), self.indent(at), next(indexes[at[0]])
                if at != top and self.opens(at):
                    rows.append("")
                if at[0] in self.headings:
                    indent = (width - len(text)) // 2
                elif end[0] == at[0]:
                    text = stretched(words, width - indent, index)
                rows.append(" " * indent + text)
                at = end
            rows.append(f"{page:-{'<>'[page % 2]}{width}}")
        return "\n".join(rows) + "\n"


def oracle(data: bytes) -> str:
    head, *rows = data.decode().splitlines()
    odd, height, first, even = map(int, (head.split() * 2)[:4])
    text = Text(rows)
    assert sum(len(row) + 1 for row in rows) <= 1000 and sum(map(len, text.blocks)) <= 200
    ends = text.choose((even, odd), height, first)
    assert len(rows) <= 30 and first + len(ends) <= 61
    return text.printed(ends, (even, odd), first)
