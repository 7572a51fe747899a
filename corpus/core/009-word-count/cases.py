import re

SEPARATORS = b" \t\n\r"
WORD_BYTES = bytes(byte for byte in range(1, 256) if byte not in SEPARATORS)
LONGEST = 100_000

EXAMPLES = [
    ("hello world\n", "2\n"),
    ("  one\ttwo\n\nthree   four \n", "4\n"),
    ("word", "1\n"),
    ("\n", "0\n"),
]

EDGES = {
    "no input": "",
    "one byte": "a",
    "only separators": " \t\r\n \n\r\t",
    "tabs": "a\tb\t\tc",
    "lone carriage returns": "a\rb\r\rc",
    "CRLF lines": "a b\r\nc\r\n\r\nd\r\n",
    "blank lines first": "\n\n\na\nb",
    "punctuation": "it's well-known, a_b.c - ... 3.14\n",
    "escapes are text": 'a\\nb\\tc "d e"',
    "looks like options": "--help -x",
    "vertical tab inside a word": "a\vb\n",
    "form feed inside a word": "a\fb\n",
    "vertical tab and form feed at the ends": "\v a \f",
    "form feed and vertical tab at the ends": "\f\na\n\v\n",
    "information separators": "a\x1cb\x1dc\x1ed\x1fe",
    "control bytes are words": "\x01 \x08 \x0e \x1a \x1b \x1f \x7f",
    "Unicode spaces inside a word": "a\u00a0b\u0085c\u2003d\u2028e\u2029f\u3000g\ufeffh\n",
    "Unicode spaces at the ends": "\u00a0 a \u3000\n",
    "byte order mark alone": "\ufeff a\n",
    "letters that hold bytes 133 and 160": "voil\u00e0s \u00c5land \U0001f600\n",
    "bare bytes 133 and 160": b"a\x85b\xa0c",
    "invalid UTF-8 as words": b"\xff \xfe\xfd \x80 a\n",
    "cut sequences before separators": b"\xc3 \xe2\x82\n\xf0\x9f\x98\ta \xc3",
    "every word byte in one word": WORD_BYTES,
    "every word byte alone": b" ".join(bytes([byte]) for byte in WORD_BYTES),
    "longest word": "x" * LONGEST,
    "longest run of spaces": " " * (LONGEST - 1) + "x",
    "most words on one line": "a " * (LONGEST // 2),
    "most lines": "\na" * (LONGEST // 2),
    "words across buffer boundaries": ("abcdefghijklmnopqr " * 5300)[:LONGEST],
}


def generate(rng):
    alphabets = [b"ab" + SEPARATORS, b"a \n\v\f\x1c\x85\xa0\xc2", WORD_BYTES + SEPARATORS * 15]
    for alphabet in alphabets:
        for longest in (30, 300, 5000):
            yield bytes(rng.choices(alphabet, k=rng.randint(longest // 2, longest)))
    yield bytes(rng.choices(alphabets[-1], k=LONGEST))


def oracle(data: bytes) -> str:
    words = re.findall(rb"[^ \t\n\r]+", data)
    return f"{len(words)}\n"
