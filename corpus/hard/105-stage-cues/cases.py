from collections import namedtuple
from itertools import pairwise

SIGNALS = "abcdef"
TESTS = ("if", "until", "freeze")


def text(source):
    """Lines are written with semicolons between them."""
    return "".join(line.strip() + "\n" for line in source.split(";"))


EXAMPLES = [
    (
        text(
            """all; if a 2; send b; else; send c; end; wait; leave 1; and; send a; repeat 5;
            wait; send d; end; end; tick a; tick; tick"""
        ),
        "2 1 0 0 0 0 rests 7 12\n0 0 0 1 0 0 finished\n1 0 1 0 0 0 rests 7 12\n",
    ),
    (
        text(
            """if a 1; else; send a; end; until b 1; freeze c 1; repeat 3; send e; wait; end; end;
            end; send f; tick; tick c; tick; tick b c"""
        ),
        "1 0 0 0 1 0 forced 1 rests 9\n0 0 1 0 0 0 rests 9\n0 0 0 0 1 0 rests 9\n"
        "0 1 1 0 0 1 finished\n",
    ),
    (
        text(
            """if a about 10; send b; end; repeat 7; send a; end; tick; tick a; tick a a a a a;
            tick a a a a a a"""
        ),
        "7 0 0 0 0 0 finished\n8 1 0 0 0 0 finished\n12 1 0 0 0 0 finished\n"
        "13 0 0 0 0 0 finished\n",
    ),
]

EDGES = {
    "empty bodies": text("all; and; end; if a 1; else; end; repeat 1000000; end; tick; tick a"),
    "both answers send": text("if a 1; send a; send b; else; send a; end; tick"),
    "forced out of line order": text(
        """if a 1; if b 1; send b; end; else; if c 1; send a; end; end; if d 1; send d; end;
        if c 1; send c; end; tick; tick a; tick c d"""
    ),
    "only trials that ask count": text(
        """if a 1; send b; if b 1; send a; else; wait; end; else; if b 1; else; send a; end; end;
        tick; tick"""
    ),
    "a send in a trial that rests": text(
        "if a 1; send b; wait; end; if b 1; send a; end; tick; tick a; tick"
    ),
    "a test that nothing asks": text("wait; if a 1; send a; end; tick; tick; tick"),
    "the outermost leave wins": text(
        """all; all; all; leave 1; and; send a; leave 2; and; wait; and; if d 1; leave 3; end; end;
        send b; end; send c; wait; end; send e; tick; tick; tick d"""
    ),
    "a send beside a leave": text(
        """if b 2; send c; end; all; if a 1; send a; send b; leave 1; end; and; send b; end;
        tick; tick a"""
    ),
    "a leave beside a rest": text(
        """all; if a 1; send b; leave 1; end; and; wait; end; if b 1; send a; else; send c; end;
        tick; tick; tick a"""
    ),
    "abandoned and started in one tick": text(
        """repeat 4; all; wait; send a; wait; send b; and; if c 1; wait; else; wait; wait; end;
        leave 1; end; end; tick c; tick; tick; tick c; tick c; tick"""
    ),
    "guards ask nothing at the start": text(
        """repeat 3; until a 1; freeze b 1; send c; wait; send a; wait; end; end; end;
        tick a b; tick a; tick b; tick; tick; tick a b; tick"""
    ),
    "a trillion passes": text(
        """repeat 1000000; repeat 1000000; send a; if a 1000000000000; send b; send a; end; end;
        end; if b 1000000000001; send c; end; tick; tick b"""
    ),
    "each asking is free": text(
        """all; repeat 1000; if a 1000; send a; else; send b; leave 1; end; end; and;
        if a 1; send c; end; end; tick; tick a"""
    ),
    "a leave in the last pass": text(
        """all; if b 1002; send d; end; and; repeat 1000; send b; if c 1; send c; send b; send b;
        send b; leave 1; end; end; end; tick"""
    ),
    "asked in one pass of many": text(
        """repeat 1000; if a 1; send b; if b 2; send a; else; send a; end; end; end; tick; tick b"""
    ),
    "asked in the first pass, resting in the second": text(
        """if c 1; send d; end; repeat 1000; send b; if a 1; send a; if b 3; else; send c; end;
        else; wait; end; end; tick; tick; tick b"""
    ),
    "the last passes of a resumed repeat": text(
        """repeat 1000000; if a 1; wait; end; send b; end; if b 999999; send c; end;
        tick a; tick a; tick; tick a; tick a; tick a; tick"""
    ),
    "counts on both sides of a window": text(
        """if a about 2; send b; end; if c 1; send c; send a; send a; send a; end;
        tick; tick a; tick a a; tick a a a"""
    ),
    "a gap exactly as wide as a window": text(
        """if a about 10; end; if c 1; send c; repeat 6; send a; end; end;
        tick a a a a a a; tick a a a a a a a; tick a a a a a a a a"""
    ),
    "a gap that later sends move onto the window": text(
        """if a about 10; end; if c 1; send c; repeat 6; send a; end; end; repeat 7; send a; end;
        tick; tick a"""
    ),
    "a large gap that later sends move": text(
        """if a about 1000000000000; end; if c 1; send c; repeat 1000000; repeat 600000; send a;
        end; end; end; repeat 1000000; repeat 700000; send a; end; end; tick; tick c"""
    ),
    "a window among a trillion counts": text(
        """if a about 700000000000; end; if a about 1500000000000; end; repeat 1000000;
        repeat 1000000; if c 1; send c; send a; end; end; end; if d 1; send d; repeat 1000000;
        repeat 1000000; send a; send a; end; end; end; tick; tick c; tick d"""
    ),
    "twelve rounds a tick": text(
        "repeat 999999;"
        + "".join(f"if {s} 3; send {s}; else; send f; end;" for s in "abcde" * 2)
        + "if f 2; send a; end; if f 99999999; wait; end; end"
        + "; tick; tick a b" * 5
    ),
}


class Writer:
    """Writes scripts whose tests depend on each other, with Ks near the counts that occur."""

    def __init__(self, rng, passes, tests=12):
        self.rng, self.passes = rng, passes
        self.signals = rng.sample(SIGNALS, rng.randint(2, 4))
        self.tests, self.repeats = tests, 6

    def test(self, word):
        rng = self.rng
        self.tests -= 1
        large = rng.choice([0, 0, 0, 1, 1, 2]) * self.passes if self.passes > 3 else 0
        about = "about " * (rng.random() < 0.3)
        return f"{word} {rng.choice(self.signals)} {about}{large + rng.choice([1, 1, 2, 2, 3, 4])}"

    def body(self, size, depth=0, alls=0, loops=0):
        rng, lines = self.rng, []
        while (room := size - len(lines)) > 0:
            word = rng.choices([*TESTS, "repeat", "all"], [9, 1, 1, 3, 3])[0]
            spent = not self.tests if word in TESTS else word == "repeat" and not self.repeats
            if room < 3 or depth == 6 or spent or (word, loops) == ("repeat", 2):
                word = None
            if word is None or rng.random() < 0.35:
                roll = rng.random()
                if roll < 0.22 and depth:
                    leaves = alls and roll < 0.14 and room < 3
                    lines.append(f"leave {rng.randint(1, min(alls, 3))}" if leaves else "wait")
                else:
                    lines.append(f"send {rng.choice(self.signals)}")
                continue
            if word == "repeat":
                self.repeats -= 1
                lines.append(f"repeat {rng.choice([2, self.passes, self.passes])}")
            else:
                lines.append(self.test(word) if word in TESTS else word)
            parts = {"if": rng.randint(1, 2), "all": rng.randint(2, 3)}.get(word, 1)
            for part in range(parts):
                lines += ["else" if word == "if" else "and"] * (part > 0)
                share = rng.randint(1, max(1, min(room - 2, 24) // parts))
                inside = depth + 1, alls + (word == "all"), loops + (word == "repeat")
                lines += self.body(share, *inside)
            lines.append("end")
        return lines


def probed(rng, passes):
    """A loop of tests on its own signals, after tests whose Ks lie at the extreme counts."""
    while True:
        writer = Writer(rng, passes, tests=7)
        writer.repeats = 5
        loop = [f"repeat {passes}", *writer.body(rng.randint(10, 25), 2, 1, 1), "end"]
        script = ["all", *loop, "and", *writer.body(rng.randint(1, 10), 1, 1), "end"]
        body, _ = parse(enumerate(map(str.split, script), 1))
        trials = trials_of(body, {})
        if len(script) <= 85 and len(trials) >= 8:
            break
    low, high = hull((None, bounds) for bounds in trials.values())[None]
    for signal in rng.choices(writer.signals, k=5):
        extreme = rng.choice([low, high, high])[SIGNALS.index(signal)]
        script = [f"if {signal} {max(1, extreme + rng.randint(0, 1))}", "end", *script]
    ticks = [" ".join(["tick", *rng.choices(writer.signals, k=i % 3)]) for i in range(6)]
    return "\n".join([*script, *ticks]) + "\n"


def lumps(rng, scale):
    """Choices between runs of sends, so that the possible counts of `a` have wide gaps."""
    script = []
    for _ in range(rng.randint(3, 5)):
        run = [f"repeat {rng.randint(1, scale)}", *["send a"] * rng.choice([1, 1, 2, 5]), "end"]
        choice = [f"if {rng.choice('bc')} 1", "send b", "send c"]
        shape = rng.choice([0, 0, 0, 1, 2, 3])
        if shape == 0:
            script += [*choice, *run, "end"]
        elif shape == 1:
            script += [*choice, *run, rng.choice(["wait", "leave 1"]), "end"]
        elif shape == 2:
            script += [f"repeat {rng.randint(1, scale)}", *choice, "send a", "end", "end"]
        else:
            script = [*choice, *script, "else", *run, "end"]
    return ["all", f"repeat {rng.choice([1, 1, 1, 2, 3])}", *script, "end", "end"]


def gapped(rng, scale):
    """Tests whose windows just reach, or just miss, the counts beside a gap."""
    numbers = []
    while len(numbers) < 12:
        script = lumps(rng, scale)
        body, _ = parse(enumerate(map(str.split, script), 1))
        found = witnesses(body, {}, (0, 0), lambda a, c: 4 * c <= 5 * a + scale // 4)
        counts = sorted(set().union(*found.values()))
        numbers = [
            number
            for below, above in pairwise(counts)
            if below and 2 * above > 3 * below
            for middle in (below * 5 // 4, above * 5 // 6)
            for number in (middle, middle + 1)
        ]
    probes = [line for k in rng.sample(numbers, 7) for line in (f"if a about {k}", "end")]
    return "\n".join([*probes, *script, "tick", "tick a", "tick"]) + "\n"


def generate(rng):
    for scale in [12, 1000, 10**6] * 3 + [10**6] * 2:
        yield gapped(rng, scale)
    for passes in [3, 5, 1000, 10**6] * 2:
        yield probed(rng, passes)
    for passes in [2, 3, 1000, 10**6] * 2:
        script = []
        while not 1 <= len(script) <= 100:
            writer = Writer(rng, passes)
            script = writer.body(rng.randint(25, 85))
        ticks = [["tick", *rng.choices(writer.signals, k=rng.randint(0, 3))] for _ in range(10)]
        yield "\n".join([*script, *map(" ".join, ticks)]) + "\n"


# What is left to do after a tick is again a body. In it, `resting` marks what is to be resumed.
Statement = namedtuple("Statement", "word line signal number bodies resting about")
# Leaving the D-th block is REST + D.
FINISH, REST = 0, 1
ZERO = (0,) * 6


def parse(lines):
    """Return a body and the word that closed it."""
    body = []
    for line, (word, *operands) in lines:
        if word in ("end", "else", "and"):
            return body, word
        bodies, closer = [], "end" if word in ("send", "wait", "leave") else None
        while closer != "end":
            inner, closer = parse(lines)
            bodies.append(inner)
        signal = SIGNALS.index(operands[0]) if word in ("send", *TESTS) else None
        number = int(operands[-1]) if word in ("leave", "repeat", *TESTS) else None
        body.append(
            Statement(word, line, signal, number, [*bodies, []], False, "about" in operands)
        )
    return body, None


def after_all(ending):
    return {FINISH: FINISH, REST: REST, REST + 1: FINISH}.get(ending, ending - 1)


def plus(a, b, times=1):
    return tuple(x + times * y for x, y in zip(a, b, strict=True))


def hull(entries):
    """{(ending, test): (least counts, greatest counts)}. The test None stands for all trials."""
    result = {}
    for key, (low, high) in entries:
        lowest, highest = result.get(key, (low, high))
        result[key] = tuple(map(min, low, lowest)), tuple(map(max, high, highest))
    return result


def only(ending, counts=ZERO):
    return {(ending, None): (counts, counts)}


def pairs(first, second, times=1):
    for (x, s), (low, high) in first.items():
        for (y, t), (more_low, more_high) in second.items():
            if not (s and t):
                yield (
                    (max(x, y), s or t),
                    (plus(low, more_low, times), plus(high, more_high, times)),
                )


def split(trials):
    finished = {key: bounds for key, bounds in trials.items() if key[0] == FINISH}
    return finished, {key: bounds for key, bounds in trials.items() if key[0] != FINISH}


def repeated(trials, times):
    """An extreme count has no full pass before the end, or one, or as many as possible."""
    finished, stopped = split(trials)
    if not finished:
        return stopped
    any_pass = {(FINISH, None): finished[FINISH, None]}
    entries = [*stopped.items(), *pairs(finished, any_pass, times - 1)]
    for full in (1, times - 1) if times > 1 else ():
        entries += pairs(hull(pairs(finished, any_pass, full - 1)), stopped)
    return hull(entries)


def trials_of(body, answers):
    result = only(FINISH)
    for statement in body:
        finished, stopped = split(result)
        if finished:
            result = hull([*stopped.items(), *pairs(finished, trials_of_one(statement, answers))])
    return result


def trials_of_one(statement, answers):
    word, line, signal, number, bodies, resting, _ = statement
    if word == "send":
        return only(FINISH, tuple(int(i == signal) for i in range(6)))
    if word == "wait":
        return only(FINISH if resting else REST)
    if word == "leave":
        return only(REST + number)
    inner = [trials_of(body, answers) for body in bodies]
    if word == "repeat":
        return repeated(inner[0], number)
    if word == "all":
        result = only(FINISH)
        for trials in inner:
            result = hull(pairs(result, trials))
        return hull(((after_all(x), test), bounds) for (x, test), bounds in result.items())
    if word != "if" and not resting:
        return inner[0]
    yes, no = inner[:2] if word == "if" else (only(FINISH if word == "until" else REST), inner[0])
    if line in answers:
        return yes if answers[line] else no
    entries = [*yes.items(), *no.items()]
    return hull(entries + [((x, line), bounds) for (x, test), bounds in entries if not test])


def witnesses(body, answers, test, close):
    """{(ending, whether the test is asked): counts of its signal that trials really have}.

    A count is left out only if its two neighbours are close.
    """

    def thin(entries):
        result = {}
        for key, count in sorted(set(entries)):
            kept = result.setdefault(key, [])
            if len(kept) > 1 and close(kept[-2], count):
                kept.pop()
            kept.append(count)
        return result

    def join(first, second, parallel=False):
        return thin(
            ((max(x, y), s or t), a + b)
            for (x, s), left in first.items()
            for (y, t), right in (second if parallel or x == FINISH else done).items()
            for a in left
            for b in right
        )

    def of_body(body):
        result = done
        for statement in body:
            result = join(result, of_one(*statement[:6]))
        return result

    def of_one(word, line, signal, number, bodies, resting):
        if word == "send":
            return {(FINISH, False): [int(signal == test[1])]}
        if word in ("wait", "leave"):
            return done if resting else {(REST + (number or 0), False): [0]}
        inner, result = [of_body(body) for body in bodies], done
        if word == "repeat":
            for digit in f"{number:b}":
                result = join(join(result, result), inner[0] if digit == "1" else done)
            return result
        if word == "all":
            for trials in inner:
                result = join(result, trials, parallel=True)
            return thin(((after_all(x), s), n) for (x, s), ns in result.items() for n in ns)
        if word != "if":
            if not resting:
                return inner[0]
            inner = [done if word == "until" else {(REST, False): [0]}, inner[0]]
        return thin(
            ((x, s or line == test[0]), n)
            for answer, trials in ((True, inner[0]), (False, inner[1]))
            if answers.get(line, answer) == answer
            for (x, s), ns in trials.items()
            for n in ns
        )

    done = {(FINISH, False): [0]}
    return of_body(body)


def reaches(body, answers, test, window):
    """Counts are close if the window cannot fit between them, now or after more sends."""
    found = witnesses(
        body, answers, test[1:3], lambda a, c: c - a <= len(window) or a >= window.stop
    )
    return any(n in window for (_, asked), counts in found.items() if asked for n in counts)


def perform(body, ask):
    """Return the ending, the counts and what is left to do."""
    counts = ZERO
    for i, statement in enumerate(body):
        ending, sent, left = perform_one(statement, ask)
        counts = plus(counts, sent)
        if ending != FINISH:
            return ending, counts, left + body[i + 1 :]
    return FINISH, counts, []


def perform_one(statement, ask):
    word, line, signal, number, bodies, resting, _ = statement
    if word == "send":
        return FINISH, tuple(int(i == signal) for i in range(6)), []
    if word == "wait":
        return FINISH if resting else REST, ZERO, [statement._replace(resting=True)]
    if word == "leave":
        return REST + number, ZERO, []
    if word == "if":
        return perform(bodies[0 if ask(line) else 1], ask)
    if word == "repeat":
        ending, counts, left = perform(bodies[0], ask)
        if ending == FINISH:
            return FINISH, plus(ZERO, counts, number), []
        return ending, counts, left + [statement._replace(number=number - 1)] * (number > 1)
    if word != "all" and resting and ask(line):
        return FINISH if word == "until" else REST, ZERO, [statement]
    endings, counts, left = zip(*(perform(body, ask) for body in bodies), strict=True)
    ending = after_all(max(endings)) if word == "all" else endings[0]
    counts = tuple(map(sum, zip(*counts, strict=True)))
    return ending, counts, [statement._replace(bodies=left, resting=True)]


def statements(body):
    for statement in body:
        yield statement
        for inner in statement.bodies:
            yield from statements(inner)


def decide(body, given):
    tests = {s.line: s for s in statements(body) if s.word in TESTS}
    answers, forced = {}, []
    while asked := hull((t, b) for (_, t), b in trials_of(body, answers).items() if t):
        clear = {}
        for line, (low, high) in asked.items():
            test = tests[line]
            least, most = low[test.signal], high[test.signal]
            needed, slack = test.number - given[test.signal], test.number // 5
            window = range(needed - slack, needed + slack + 1)
            if not test.about:
                window = range(needed, 10**16)
            if least in window or most in window:
                if least in window and most in window:
                    clear[line] = True
            elif not least < window.start < most or not reaches(body, answers, test, window):
                clear[line] = False
        answers.update(clear)
        if not clear:
            forced.append(min(asked))
            answers[min(asked)] = False
    return answers, forced


def oracle(data):
    lines = [line.split() for line in data.decode().splitlines()]
    script, _ = parse(enumerate((words for words in lines if words[0] != "tick"), 1))
    left, out = [], []
    for words in lines:
        if words[0] == "tick":
            given = [words.count(signal) for signal in SIGNALS]
            answers, forced = decide(left or script, given)
            _, counts, left = perform(left or script, answers.__getitem__)
            waits = sorted(s.line for s in statements(left) if s.word == "wait" and s.resting)
            report = [*plus(given, counts), *(["forced", *forced] if forced else [])]
            report += ["rests", *waits] if left else ["finished"]
            out.append(" ".join(map(str, report)) + "\n")
    return "".join(out)
