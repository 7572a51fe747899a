import re

PAIRS = ["()", "[]", "{}"]
FILLER = "".join(char for char in map(chr, range(32, 127)) if char not in "()[]{}")

EXAMPLES = [
    ("([{}])\n", "yes\n"),
    ("([)]\n", "no\n"),
    ("\n", "yes\n"),
    ("f(a[0]) { b }\n", "yes\n"),
    ("(\n", "no\n"),
]

LINES = {
    "only spaces": "   ",
    "every other character": FILLER,
    "every other character inside brackets": f"[{FILLER}]",
    "lone round closer": ")",
    "lone square closer": "]",
    "lone curly closer": "}",
    "square opener left over": "[()",
    "curly opener left over": "(){",
    "closer before its opener": ")(",
    "closer after a balanced part": "{[]}]",
    "stray closer between balanced parts": "())(()",
    "round closed by square": "(]",
    "round closed by curly": "(}",
    "square closed by round": "[)",
    "square closed by curly": "[}",
    "curly closed by round": "{)",
    "curly closed by square": "{]",
    "crossed pairs": "{[}]",
    "wrong closer inside a pair": "(])",
    "side by side": "()[]{}",
    "angle brackets cross": "(<)>>",
    "unbalanced inside quotes": "\"(\" '['",
    "balanced across quotes": "(\")\" ['] '",
    "backslash before a bracket": "(\\)",
    "comment marks": "( // # )",
    "fault after a space": "() (",
    "spaces at both ends": "  [ { } ]  ",
    "deepest balanced": "([{[(" * 100 + ")]}])" * 100,
    "deepest, outermost pair differs": "[" + "(" * 499 + ")" * 499 + "}",
    "deepest, innermost pair differs": "(" * 499 + "[}" + ")" * 499,
    "only openers": "{" * 1000,
    "256 openers": "(" * 256,
    "longest flat": "()" * 500,
    "longest, opener last": "x" * 999 + "(",
}
EDGES = {name: line + "\n" for name, line in LINES.items()}


def balanced(rng, pairs):
    """Return pieces that make a balanced line; a pair inserted anywhere keeps it balanced."""
    pieces = []
    for _ in range(pairs):
        at = rng.randint(0, len(pieces))
        pieces[at:at] = rng.choice(PAIRS)
    return pieces


def with_filler(rng, pieces):
    return "".join(piece + rng.choice(["", "", rng.choice(FILLER)]) for piece in pieces) + "\n"


def generate(rng):
    for pairs in (3, 6, 12, 25, 60, 120, 250):
        pieces = balanced(rng, pairs)
        yield with_filler(rng, pieces)
        at = rng.randrange(len(pieces))
        pieces[at] = rng.choice([other for other in ["", *"()[]{}"] if other != pieces[at]])
        yield with_filler(rng, pieces)


def oracle(data: bytes) -> str:
    brackets = re.sub(rb"[^()\[\]{}]", b"", data)
    removed = 1
    while removed:
        brackets, removed = re.subn(rb"\(\)|\[\]|\{\}", b"", brackets)
    return "no\n" if brackets else "yes\n"
