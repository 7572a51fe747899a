from collections import namedtuple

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
        return f"{word} {rng.choice(self.signals)} {large + rng.choice([1, 1, 2, 2, 3, 4])}"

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


def generate(rng):
    for passes in [3, 5, 1000, 10**6] * 4:
        yield probed(rng, passes)
    for passes in [2, 3, 1000, 10**6] * 4:
        script = []
        while not 1 <= len(script) <= 100:
            writer = Writer(rng, passes)
            script = writer.body(rng.randint(25, 85))
        ticks = [["tick", *rng.choices(writer.signals, k=rng.randint(0, 3))] for _ in range(10)]
        yield "\n".join([*script, *map(" ".join, ticks)]) + "\n"


# What is left to do after a tick is again a body. In it, `resting` marks what is to be resumed.
Statement = namedtuple("Statement", "word line signal number bodies resting")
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
        body.append(Statement(word, line, signal, number, [*bodies, []], False))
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
    word, line, signal, number, bodies, resting = statement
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
    word, line, signal, number, bodies, resting = statement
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
        for line, (low, high) in asked.items():
            signal = tests[line].signal
            needed = tests[line].number - given[signal]
            if not low[signal] < needed <= high[signal]:
                answers[line] = low[signal] >= needed
        if answers.keys().isdisjoint(asked):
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
