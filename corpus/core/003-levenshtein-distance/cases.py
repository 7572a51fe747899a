from functools import cache

PRINTABLE = "".join(map(chr, range(32, 127)))
LONGEST = 50


def pair(a, b):
    return f"{a}\n{b}\n"


EXAMPLES = [
    (pair("kitten", "sitting"), "3\n"),
    (pair("flaw", "lawn"), "2\n"),
    (pair("", "abc"), "3\n"),
    (pair("", ""), "0\n"),
]

EDGES = {
    "second empty": pair("abcd", ""),
    "equal": pair("same", "same"),
    "one replacement": pair("a", "b"),
    "case differs": pair("Hello", "hELLO"),
    "neighbours swapped": pair("abcd", "badc"),
    "one swap": pair("form", "from"),
    "reversed": pair("abcdef", "fedcba"),
    "spaces before the first": pair("  ab", "ab"),
    "spaces after the first": pair("ab  ", "ab"),
    "spaces before the second": pair("ab", "  ab"),
    "spaces after the second": pair("ab", "ab  "),
    "spaces against nothing": pair("   ", ""),
    "nothing against spaces": pair("", "  "),
    "only spaces": pair(" ", "    "),
    "inner spaces": pair("one two  three", "one  two three four"),
    "prefix and suffix overlap": pair("aaa", "aaaaa"),
    "removals at the front": pair("xyzabc", "abc"),
    "insertions at the front": pair("abc", "xyzabc"),
    "one character against many": pair("b", "aaabaaa"),
    "quotes and backslashes": pair('"a\\nb"', "a\\\\b'"),
    "looks like options": pair("--help", "-h"),
    "looks like numbers": pair("007", "7.0"),
    "longest against nothing": pair("x" * LONGEST, ""),
    "nothing against longest": pair("", "x" * LONGEST),
    "longest, nothing shared": pair("a" * LONGEST, "b" * LONGEST),
    "longest, last differs": pair("a" * 49 + "b", "a" * 49 + "c"),
    "longest, shifted by one": pair("ab" * 25, "ba" * 25),
    "longest, shifted far": pair(PRINTABLE[:LONGEST], PRINTABLE[20:70]),
    "every printable character": pair(PRINTABLE[:LONGEST], PRINTABLE[-LONGEST:]),
}


def edited(rng, text, alphabet):
    for _ in range(rng.randint(2, 10)):
        at = rng.randint(0, len(text))
        added, removed = rng.choice([(1, 0), (0, 1), (1, 1)])
        text = text[:at] + rng.choice(alphabet) * added + text[at + removed :]
    return text[:LONGEST]


def generate(rng):
    for alphabet in ["ab", "aA ", "abcde", PRINTABLE]:
        a, b, c = ("".join(rng.choices(alphabet, k=rng.randint(8, LONGEST))) for _ in range(3))
        yield pair(a, b)
        yield pair(c, edited(rng, c, alphabet))
        yield pair(edited(rng, a, alphabet), a)


def oracle(data: bytes) -> str:
    a, b, _ = data.split(b"\n")

    @cache
    def distance(i, j):
        if i == 0 or j == 0:
            return i + j
        replace = distance(i - 1, j - 1) + (a[i - 1] != b[j - 1])
        return min(replace, distance(i - 1, j) + 1, distance(i, j - 1) + 1)

    return f"{distance(len(a), len(b))}\n"
