PRINTABLE = "".join(map(chr, range(32, 127)))


def case(pattern, text):
    return f"{pattern}\n{text}\n"


EXAMPLES = [
    (case("na", "banana"), "2\n"),
    (case("aa", "aaaa"), "2\n"),
    (case("cat", "a dog"), "0\n"),
    (case("hello", "hello"), "1\n"),
]

EDGES = {
    "empty text": case("x", ""),
    "space in an empty text": case(" ", ""),
    "text shorter than the pattern": case("abcd", "ab"),
    "text one short": case("abc", "ab"),
    "one character": case("a", "a"),
    "overlap of one": case("aba", "ababababa"),
    "odd run": case("aa", "aaaaa"),
    "match inside a failed match": case("aab", "aaab aaaab"),
    "longer fallback": case("abac", "ababac abacabac"),
    "partial match at the end": case("abc", "abcab"),
    "removal would join a match": case("ab", "aabb"),
    "case differs": case("Ab", "ab AB Ab aB"),
    "pattern is a space": case(" ", " a b  c "),
    "only spaces": case("  ", "     "),
    "pattern starts with a space": case(" a", "a a aa"),
    "pattern ends with a space": case("a ", "a aa a"),
    "text starts with the space matched": case(" x", " x x"),
    "text ends with the space matched": case("x ", "x x "),
    "inner spaces": case("a b", "a b a  b ab a b"),
    "dot": case(".", "a.b.c"),
    "star": case("a*", "aaa*a*"),
    "not a regular expression": case("([", "([ ( [ (["),
    "backslash": case("\\d", "12\\d3\\\\d"),
    "anchors and bars": case("^a|b$", "a^a|b$b"),
    "quotes": case('"a"', 'a "a" a'),
    "looks like options": case("--", "-- --- -"),
    "looks like numbers": case("0", "1000"),
    "largest count": case("z", "z" * 1000),
    "longest pattern and text": case("ab" * 50, "ab" * 500),
    "longest pattern differs last": case("a" * 99 + "b", "a" * 1000),
    "only match ends the longest text": case("a" * 99 + "b", "a" * 999 + "b"),
    "every printable character": case(PRINTABLE, PRINTABLE * 10),
}


def generate(rng):
    for alphabet in ["ab", "a ", "aA.", "ab*\\ "]:
        for length in (30, 200, 1000):
            pattern = "".join(rng.choices(alphabet, k=rng.randint(2, 6)))
            pieces = [pattern, pattern[:-1], pattern[1:], *alphabet]
            yield case(pattern, "".join(rng.choices(pieces, k=length))[:length])


def oracle(data: bytes) -> str:
    pattern, text, _ = data.split(b"\n")
    count = start = 0
    while (found := text.find(pattern, start)) >= 0:
        count += 1
        start = found + len(pattern)
    return f"{count}\n"
