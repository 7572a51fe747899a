PRINTABLE = "".join(map(chr, range(33, 127)))

EXAMPLES = [
    ("red green blue\n", "blue green red\n"),
    ("  Stop,   thief! \n", "thief! Stop,\n"),
    ("alone\n", "alone\n"),
    ("  \n", ""),
]

EDGES = {
    "empty line": "\n",
    "one space": " \n",
    "1000 spaces": " " * 1000 + "\n",
    "one character": "x\n",
    "the word 0": "0\n",
    "two characters": "a b\n",
    "one leading space": " ab cd\n",
    "one trailing space": "ab cd \n",
    "two spaces between words": "ab  cd\n",
    "one padded word": "   word   \n",
    "one-letter words at both ends": "a middle z\n",
    "even number of words": "one two three four five six\n",
    "repeated words": "to be or not to be to\n",
    "one word repeated": "ha ha ha\n",
    "mixed case": "MiXed UPPER lower\n",
    "numbers": "007 -0 +5 1.50 1e3 0\n",
    "punctuation inside words": "a,b c;d e-f g_h i.j k|l m/n\n",
    "quotes do not group": "\"a b\" 'c d' `e f`\n",
    "backslashes": "a\\ b \\n \\t c\\\n",
    "format directives": "%s 100% %d {} {0} $& ${x}\n",
    "looks like options": "--help -x --\n",
    "lowest and highest character": "! ~ !~ ~!\n",
    "every character in one word": PRINTABLE + "\n",
    "every character as a word": " ".join(PRINTABLE) + "\n",
    "longest word": (PRINTABLE * 11)[:1000] + "\n",
    "most words": " ".join((PRINTABLE * 6)[:500]) + "\n",
    "most words in the longest line": " ".join((PRINTABLE * 6)[:500]) + "z\n",
    "two long words": "ab" * 250 + " " + "c" * 498 + "d\n",
    "widest gap": "a" + " " * 998 + "b\n",
    "word in the last column": " " * 999 + "z\n",
    "word in the first column": "a" + " " * 999 + "\n",
}


def generate(rng):
    for length in (5, 12, 30, 80, 255, 256, 257, 513, 999, 1000):
        alphabet = PRINTABLE + " " * rng.choice((8, 30, 120))
        yield "".join(rng.choices(alphabet, k=length)) + "\n"
    for _ in range(4):
        yield "".join(rng.choices("ab  ", k=rng.randint(4, 40))) + "\n"


def oracle(data: bytes) -> bytes:
    words = [word for word in data.removesuffix(b"\n").split(b" ") if word]
    return b" ".join(reversed(words)) + b"\n" if words else b""
