# Assumes that the items of a list not yet begun can always follow.
import sys
from functools import cache

LIMIT = 60
BLANK = " "
ALPHABET = ",-0123456789:<=>[]abcd{}"
KEYS = "abcd"


def matches(pattern, at, literal):
    if at + len(literal) > len(pattern):
        return False
    return literal.startswith(pattern[at : at + len(literal)].rstrip(BLANK))


def enclosed(pattern, head, tail):
    last = len(pattern) - 1
    return len(head) <= last and matches(pattern, 0, head) and matches(pattern, last, tail)


# The item functions fill a pattern with integers of at least `low`. They return the smallest
# `low` that can be left to the next item of a list, or None if the pattern cannot be filled.


@cache
def number(pattern, low, _keys):
    if len(pattern) <= 3:
        for n in range(low, 256):
            if len(str(n)) == len(pattern) and matches(pattern, 0, str(n)):
                return n + 1
    return None


def spell_run(first, last):
    if first == last:
        return str(first)
    return f"{first},{last}" if last == first + 1 else f"{first}-{last}"


@cache
def runs(pattern, low):
    bounds = []
    for first in range(low, 25):
        if not matches(pattern, 0, str(first)):
            continue
        for last in range(first, 25):
            run = spell_run(first, last)
            if len(run) == len(pattern) and matches(pattern, 0, run):
                bounds.append(last + 1)
            elif matches(pattern, 0, run + ","):
                bounds.append(runs(pattern[len(run) + 1 :], last + 2))
    return min((bound for bound in bounds if bound is not None), default=None)


def member_set(pattern, low, _keys):
    if not enclosed(pattern, "<", ">"):
        return None
    return low if len(pattern) == 2 else runs(pattern[1:-1], low)


def record(pattern, _low, keys):
    head = f"{{{len(pattern)}:"
    if not enclosed(pattern, head, "}"):
        return None
    body = pattern[len(head) : -1]
    return 0 if not body or fields(body, keys, "") else None


@cache
def fields(pattern, keys, previous):
    for key in keys:
        if key <= previous or not matches(pattern, 0, key + "="):
            continue
        inner = keys.replace(key, "")
        if value(pattern[2:], inner):
            return True
        for end in range(3, len(pattern)):
            if (
                matches(pattern, end, ",")
                and value(pattern[2:end], inner)
                and fields(pattern[end + 1 :], keys, key)
            ):
                return True
    return False


def items(item, body, stride, keys):
    low = 0
    for start in range(0, len(body), stride):
        if start > 0 and not matches(body, start - 1, ","):
            return False
        if start > 0 and body[start] == BLANK:
            return True
        low = item(body[start : start + stride - 1], low, keys)
        if low is None:
            return False
    return True


def item_list(pattern, keys):
    if not enclosed(pattern, "[", "]"):
        return False
    for count in range(1, len(pattern) // 2):
        head = f"[{count}:"
        stride, spare = divmod(len(pattern) - len(head), count)
        if spare == 0 and stride >= 2 and matches(pattern, 0, head):
            body = pattern[len(head) : -1]
            if any(items(item, body, stride, keys) for item in (number, member_set, record)):
                return True
    return False


@cache
def value(pattern, keys):
    if any(item(pattern, 0, keys) is not None for item in (number, member_set, record)):
        return True
    return item_list(pattern, keys)


def hopeful(text):
    return any(value(text.ljust(n, BLANK), KEYS) for n in range(len(text), LIMIT + 1))


def is_message(text):
    return len(text) <= LIMIT and value(text, KEYS)


def report(line):
    if is_message(line):
        return "ok"
    good = 0
    while good < len(line) and hopeful(line[: good + 1]):
        good += 1
    prefix = line[:good]
    expected = "".join(c for c in ALPHABET if hopeful(prefix + c))
    if is_message(prefix):
        expected += "$"
    return f"error {good + 1} {expected}"


for line in sys.stdin.read().split():
    print(report(line))
