"""A text is hopeful if, padded with blanks to some length, it can be filled in as a value."""

import sys
from bisect import bisect_left
from functools import cache

LIMIT = 60
BLANK = " "
ALPHABET = ",-0123456789:<=>[]abcd{}"
KEYS = "abcd"
SHORT = 2**10 - 1


def matches(pattern, at, literal):
    if at + len(literal) > len(pattern):
        return False
    return literal.startswith(pattern[at : at + len(literal)].rstrip(BLANK))


def enclosed(pattern, head, tail):
    last = len(pattern) - 1
    return len(head) <= last and matches(pattern, 0, head) and matches(pattern, last, tail)


@cache
def number(pattern, low):
    """The smallest number from `low` on that fills a pattern, or None."""
    if len(pattern) <= 3:
        for n in range(low, 256):
            if len(str(n)) == len(pattern) and matches(pattern, 0, str(n)):
                return n
    return None


def numbers(items):
    last = -1
    for item in items:
        last = number(item, last + 1)
        if last is None:
            return False
    return True


# A run `5-9` can give way to `5,9`, which is as long and uses fewer members. So the blank part of
# a set has no three members in a row, and each takes two or three characters with its separator.
# `free` has a bit for each member that no item has taken.


@cache
def most_members(free):
    count = 0
    while free:
        taken = 2 if free & 3 == 3 else free & 1
        count += taken
        free >>= taken + 1
    return count


@cache
def short_counts(free, size):
    """How many one-digit members a set might have, if its members take `size` characters."""
    short, long = most_members(free & SHORT), most_members(free >> 10)
    return [n for n in range(short + 1) if size - 2 * n in range(0, 3 * long + 1, 3)]


def enough(free, low, size, later, later_size):
    """A test by counting, which every way to finish this set and the later ones passes."""
    others = short_counts(free, later_size) if later else [0]
    return bool(others) and any(
        short <= (free & SHORT).bit_count()
        and size + later * later_size - 2 * short <= 3 * (free >> 10).bit_count()
        for own in short_counts(free >> low << low, size)
        for short in range(own + later * others[0], own + later * others[-1] + 1, 3)
    )


def spell_run(first, last):
    if first == last:
        return str(first)
    return f"{first},{last}" if last == first + 1 else f"{first}-{last}"


@cache
def opening_runs(pattern):
    """Each run that can start the pattern, with its last member and a bit for each member."""
    found = []
    for first in range(25):
        for last in range(first, 25 if "-" in pattern[:3] else min(first + 2, 25)):
            run = spell_run(first, last)
            if matches(pattern, 0, run if len(run) == len(pattern) else run + ","):
                found.append((run, last, 2 ** (last + 1) - 2**first))
    return found


@cache
def runs(pattern, later, low, free):
    """Whether the rest of one set and the insides of the later ones can be filled."""
    if not enough(free, low, len(pattern) + 1, len(later), len(later[0]) + 1 if later else 0):
        return False
    for run, last, members in opening_runs(pattern[:6]):
        if members & (free >> low << low) != members:
            continue
        left = free - members
        if len(run) == len(pattern):
            if not later or runs(later[0], later[1:], 0, left):
                return True
        elif runs(pattern[len(run) + 1 :], later, last + 2, left):
            return True
    return False


def sets(items):
    if not all(enclosed(item, "<", ">") for item in items):
        return False
    first, *later = (item[1:-1] for item in items)
    return not first or runs(first, tuple(later), 0, 2**25 - 1)


def record(pattern, keys):
    head = f"{{{len(pattern)}:"
    if not enclosed(pattern, head, "}"):
        return False
    body = pattern[len(head) : -1]
    return not body or fields(body, keys, "")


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


def one_kind(items, keys):
    return numbers(items) or sets(items) or all(record(item, keys) for item in items)


def item_list(pattern, keys):
    if not enclosed(pattern, "[", "]"):
        return False
    for count in range(1, len(pattern) // 2):
        head = f"[{count}:"
        stride, spare = divmod(len(pattern) - len(head), count)
        if spare == 0 and stride >= 2 and matches(pattern, 0, head):
            starts = range(len(head), len(pattern), stride)
            if all(matches(pattern, start - 1, ",") for start in starts[1:]):
                if one_kind([pattern[start : start + stride - 1] for start in starts], keys):
                    return True
    return False


@cache
def value(pattern, keys):
    return one_kind([pattern], keys) or item_list(pattern, keys)


def hopeful(text):
    return any(value(text.ljust(n, BLANK), KEYS) for n in range(len(text), LIMIT + 1))


def is_message(text):
    return len(text) <= LIMIT and value(text, KEYS)


def report(line):
    if is_message(line):
        return "ok"
    good = bisect_left(range(len(line)), True, key=lambda last: not hopeful(line[: last + 1]))
    prefix = line[:good]
    expected = "".join(c for c in ALPHABET if hopeful(prefix + c))
    if is_message(prefix):
        expected += "$"
    return f"error {good + 1} {expected}"


for line in sys.stdin.read().split():
    print(report(line))
