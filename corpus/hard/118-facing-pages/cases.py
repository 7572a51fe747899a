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
    "a long thin book": book(
        "8 3 1 10", "; ".join(["# aa @2 bb", *["abcdefgh ijk @1 lmnopqrstuvwx yz @2"] * 24, "# z"])
    ),
    "two digits make a better layout 1": book(
        "11 5 9 15", "om c @2 d9 @2 z sZtzn; # xs; # @2 z; fmc 9"
    ),
    "two digits make a better layout 2": book(
        "9 5 8", "xf @1 tui; # qcAby meAef @2; molj; # .xks ,fq-d"
    ),
    "two digits make a better layout 3": book(
        "14 3 8 11", "# @2 nf; xcz @1 e-qmz @2 9 @2 Afcqj s.; # @2 @2 Zuepn; s- ,c"
    ),
    "a tie between one digit and two 1": book(
        "11 5 9 8", "# @2 @2; @1 @1; # vweg; @2; ocbsz lk @2 @1"
    ),
    "a tie between one digit and two 2": book(
        "14 5 9 13", "o; # @2; # a @2 @1; hyrg rqs @2 @2 t9 iajA @2 hrqq, p-"
    ),
    "a tie between one digit and two 3": book(
        "15 4 9 11", "@1 o; # otoAyAtfbheAA1ZAxo-qZcx @1 @1; @1 @1 @1; j1, dqc ar @1 @1 fx oa"
    ),
    "a page of one line 1": book(
        "10 3 9 15", "@1 dac; @1 f1 vZofl jc z cxmix tna-t @1; # b; @1 kjjk f @1 @1"
    ),
    "a page of one line 2": book(
        "8 3 7 14",
        "@1 @1 hb; @2 nm9 Avuhv iv19rc9hAulfe.Zo9w,j .a9u9 @2 zm @1; # ctp; # nqkj Asad @2",
    ),
    "a page of one line 3": book(
        "9 3 8 11",
        "# @1 @1; # 1kyr; xZz Ay su9h lfrgkan.sp,dg,ihmfscy1uA @2 @1; # 1rmZe; xc nfp @3 "
        ".y1 @3; ni",
    ),
    "here needs its heading 1": book(
        "15 3 5 8", "# d @2 dna; jegxe .-nxu; @2 rg @2 bqxdb i,k e n @2 @1; @2 @2 @2; # .atcx h"
    ),
    "here needs its heading 2": book(
        "9 5 1",
        "# m- 9mz,; @2 pjfn.; @1 rdmgg wadsd @2 @1 @2 @2; @1 hpb @1 @2 @1 .Zzif @1 @1 z; "
        "# hvdpw @1",
    ),
    "here needs its heading 3": book(
        "8 4 6 10",
        "1mdi; fAeu @1 ,ffkg1uf,g,man. @2; # wlkZp @2; # , @2; tabf; # @1; @2 dyA1 @1 @3 "
        "jxd u fb-r live-",
    ),
    "more rows but less text 1": book(
        "10 3 7 9", "@2 rgc kl-9 v @1 bbrqg; @1 sA jj ,col. @1; # lwqya; # @1 qpy wvyt"
    ),
    "more rows but less text 2": book(
        "9 5 8 10", "@2 dq k, bze u b fAp; @2 zk9 @2; # @2 av; # m,; ce,Zy @1 @2 @2 .l zl o,"
    ),
    "more rows but less text 3": book(
        "14 4 8", "x @1 vZ-, iAhZ, @2 i @2 mzslq @2; # @1 9p @2; # qaqs; p pf . @2 Zk9 11A, st @2"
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
        """Grow layouts page by page, best first. Each promises every heading's digits."""
        total = len(self.headings)
        promises = [("0",) * short + ("00",) * (total - short) for short in range(total + 1)]
        queue, seen = [(0, first, (), (0, 0, 0), promise) for promise in promises], set()
        heapq.heapify(queue)
        while True:
            faults, page, ends, start, promise = heapq.heappop(queue)
            if start == self.finish:
                return [tuple(-n for n in end) for end in ends]
            if page > 99 or (page, start, promise) in seen:
                continue
            seen.add((page, start, promise))
            coming = [k for k in range(total) if (self.headings[k], 0, 0) >= start]
            if coming and len(promise[coming[0]]) < len(str(page)):
                continue
            for size in range(min(len(coming), (height + 1) // 2) + 1):
                here = tuple(coming[:size])
                if here and len(promise[here[-1]]) != len(str(page)):
                    break
                labels = tuple("here" if k in here else promise[k] for k in range(total))
                for lines, opened in self.pages(start, widths[page % 2], height, labels):
                    if opened == here:
                        end = lines[-1][2]
                        order = (*ends, tuple(-n for n in end))
                        heapq.heappush(
                            queue, (faults + self.faults(lines), page + 1, order, end, promise)
                        )

    def printed(self, ends, widths, first):
        homes = [
            next(p for p, end in enumerate(ends, first) if end > (h, 0, 0)) for h in self.headings
        ]
        rows, at, indexes = [], (0, 0, 0), [count() for _ in self.blocks]
        for page, stop in enumerate(ends, first):
            labels = tuple("here" if home == page else str(home) for home in homes)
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
