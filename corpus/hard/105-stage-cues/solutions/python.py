import sys
from dataclasses import dataclass, field

SIGNALS = "abcdef"
# Leaving the D-th block is REST + D, so the greatest ending among parallel bodies prevails.
FINISH, REST = 0, 1


@dataclass
class Statement:
    line: int
    word: str
    signal: str
    number: int
    about: bool
    bodies: list = field(default_factory=list)
    resting: bool = False
    passes_left: int = 0
    summaries: dict = field(default_factory=dict)  # made in this round for this test

    def window(self):
        """The least and the greatest count that suit a test."""
        slack = self.number // 5
        return (self.number - slack, self.number + slack) if self.about else (self.number, 10**16)


def parse(lines):
    script = []
    blocks = [[script]]
    for line, (word, *operands) in enumerate(lines, 1):
        if word == "end":
            blocks.pop().append([])  # an empty body stands in for a missing else
        elif word in ("else", "and"):
            blocks[-1].append([])
        else:
            number = int(operands[-1]) if operands and word != "send" else 0
            signal = operands[0] if operands else ""
            statement = Statement(line, word, signal, number, "about" in operands)
            blocks[-1][-1].append(statement)
            if word not in ("send", "wait", "leave"):
                statement.bodies.append([])
                blocks.append(statement.bodies)
    return script


def walk(body):
    for statement in body:
        yield statement
        for inner in statement.bodies:
            yield from walk(inner)


def remaining(body, resume):
    """The statements that running the body may reach, and whether each is resumed."""
    first = next((i for i, s in enumerate(body) if s.resting), len(body)) if resume else 0
    return [(s, resume and i == 0) for i, s in enumerate(body[first:])]


# A summary of trials maps (ending, whether the watched test was asked, band) to the least and the
# greatest number of times that the watched signal was sent. Ranges merge only if they begin in
# the same band, so no gap inside a range is wide enough to hold the watched test's window.
def only(ending, asked=False, sent=0):
    return {(ending, asked, 0): (sent, sent)}


NOTHING = only(FINISH)


def include(summary, key, low, high):
    lowest, highest = summary.setdefault(key, (low, high))
    if low < lowest or high > highest:
        summary[key] = min(low, lowest), max(high, highest)


def combine(first, second, watched, parallel=False):
    if NOTHING in (first, second):
        return second if first == NOTHING else first
    bottom, top = watched.window()
    result = {}
    for (ending, asked, band), (low, high) in first.items():
        if ending != FINISH and not parallel:
            include(result, (ending, asked, band), low, high)
            continue
        for (other, also, _), (least, most) in second.items():
            start = min(low + least, top + 1)
            key = max(ending, other), asked or also, start // (top - bottom + 2)
            include(result, key, start, high + most)
    return result


def repeated(summary, times, watched):
    # One bare rest stands for every pass that does not finish, until the squaring is over.
    stops = {key: bounds for key, bounds in summary.items() if key[0] != FINISH}
    one = {key: bounds for key, bounds in summary.items() if key[0] == FINISH}
    one |= only(REST) if stops else {}
    passes = only(FINISH)
    for digit in f"{times:b}":
        passes = combine(passes, passes, watched)
        if digit == "1":
            passes = combine(passes, one, watched)
    early = {(FINISH, *key[1:]): bounds for key, bounds in passes.items() if key[0] == REST}
    full = {key: bounds for key, bounds in passes.items() if key[0] == FINISH}
    return full | combine(early, stops, watched)


def after_all(ending):
    return FINISH if ending == REST + 1 else ending - (ending > REST)


def summarize(body, resume, answers, watched):
    result = only(FINISH)
    for statement, resumed in remaining(body, resume):
        result = combine(result, summarize_one(statement, resumed, answers, watched), watched)
        if all(ending != FINISH for ending, _, _ in result):
            break
    return result


def summarize_one(statement, resume, answers, watched):
    key = statement.line, resume
    if key not in watched.summaries:
        watched.summaries[key] = summarize_afresh(statement, resume, answers, watched)
    return watched.summaries[key]


def summarize_afresh(statement, resume, answers, watched):
    word = statement.word
    if word == "send":
        return only(FINISH, sent=int(statement.signal == watched.signal))
    if word == "wait":
        return only(FINISH if resume else REST)
    if word == "leave":
        return only(REST + statement.number)
    inner = [summarize(body, resume, answers, watched) for body in statement.bodies]
    if word == "repeat":
        if not resume:
            return repeated(inner[0], statement.number, watched)
        fresh = summarize(statement.bodies[0], False, answers, watched)
        return combine(inner[0], repeated(fresh, statement.passes_left, watched), watched)
    result = {}
    if word == "all":
        together = only(FINISH)
        for summary in inner:
            together = combine(together, summary, watched, parallel=True)
        for (ending, asked, band), bounds in together.items():
            include(result, (after_all(ending), asked, band), *bounds)
        return result
    if resume == (word == "if"):
        # Nothing is asked. At most one body runs, and the other counts as empty.
        return combine(inner[0], inner[1], watched)
    yes, no = inner[:2] if word == "if" else (only(FINISH if word == "until" else REST), inner[0])
    for answer, summary in ((True, yes), (False, no)):
        if answers.get(statement.line, answer) == answer:
            for (ending, asked, band), bounds in summary.items():
                include(result, (ending, asked or statement is watched, band), *bounds)
    return result


def decide(script, resume, counts):
    """Return the answers by line number, and the lines that were forced."""
    tests = [s for s in walk(script) if s.word in ("if", "until", "freeze")]
    answers, forced = {}, []
    while True:
        clear, unclear = {}, []
        for test in tests:
            test.summaries.clear()
            summary = summarize(script, resume, answers, test)
            ranges = [pair for (_, asked, _), pair in summary.items() if asked]
            bottom, top = (n - counts[test.signal] for n in test.window())
            verdicts = {True for low, high in ranges if low <= top and high >= bottom}
            verdicts |= {False for low, high in ranges if low < bottom or high > top}
            if len(verdicts) == 1:
                clear[test.line] = verdicts.pop()
            elif verdicts:
                unclear.append(test)
        if not clear and not unclear:
            return answers, forced
        if not clear:
            forced.append(unclear.pop(0).line)
            clear[forced[-1]] = False
        answers.update(clear)
        tests = unclear


def perform(body, resume, answers, counts):
    for statement, resumed in remaining(body, resume):
        ending = perform_one(statement, resumed, answers, counts)
        if ending != REST:
            for abandoned in walk([statement]):
                abandoned.resting = False
        statement.resting = ending == REST
        if ending != FINISH:
            return ending
    return FINISH


def perform_one(statement, resume, answers, counts):
    word, bodies = statement.word, statement.bodies
    if word == "send":
        counts[statement.signal] += 1
        return FINISH
    if word == "wait":
        return FINISH if resume else REST
    if word == "leave":
        return REST + statement.number
    if word == "repeat":
        if not resume:
            statement.passes_left = statement.number
        ending = perform(bodies[0], True, answers, counts)
        if ending == FINISH and statement.passes_left:
            once = dict.fromkeys(SIGNALS, 0)
            ending = perform(bodies[0], False, answers, once)
            passes = statement.passes_left if ending == FINISH else 1
            statement.passes_left -= passes
            for signal, sent in once.items():
                counts[signal] += passes * sent
        return ending
    if word == "if" and not resume:
        return perform(bodies[0 if answers[statement.line] else 1], False, answers, counts)
    if word in ("until", "freeze") and resume and answers[statement.line]:
        return FINISH if word == "until" else REST
    ending = max(perform(body, resume, answers, counts) for body in bodies)
    return after_all(ending) if word == "all" else ending


def main():
    lines = [line.split() for line in sys.stdin]
    script = parse(words for words in lines if words[0] != "tick")
    resume = False
    for words in lines:
        if words[0] == "tick":
            counts = {signal: words.count(signal) for signal in SIGNALS}
            answers, forced = decide(script, resume, counts)
            resume = perform(script, resume, answers, counts) == REST
            waits = [s.line for s in walk(script) if s.word == "wait" and s.resting]
            report = [*counts.values(), *(["forced", *forced] if forced else [])]
            print(*report, "rests" if resume else "finished", *waits)


main()
