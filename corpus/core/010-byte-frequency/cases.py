EVERY_BYTE = bytes(range(1, 256))
LONGEST = 100_000

EXAMPLES = [
    ("hello", "101 1\n104 1\n108 2\n111 1\n"),
    ("aAa", "65 1\n97 2\n"),
    ("b b\n", "10 1\n32 1\n98 2\n"),
    ("", ""),
]

EDGES = {
    "one byte": "a",
    "one line feed": "\n",
    "one space": " ",
    "several lines": "a\n\nb\nc",
    "line feeds at both ends": "\n\na\n\n",
    "whitespace at both ends": " \t\v\fa\f\v\t ",
    "CRLF and a lone carriage return": "a\r\nb\rc\r\n",
    "numeric order is not text order": "d\tZc\n\x02\x14",
    "descending input": "zyxcba",
    "order is not by count": "abbcccbbd",
    "digits": "0011223",
    "looks like an option": "--help",
    "escapes are text": '\\n\\x41%d"',
    "control bytes": "\x01\x04\x1a\x1b\x7fa",
    "two-byte characters": "h\u00e9\u00e9\u00ff",
    "three- and four-byte characters": "\u20ac\U0001f600\ufffd",
    "byte order mark": "\ufeffa",
    "around the sign bit": b"\x80\x7f\x81\x7e",
    "highest byte": b"\xff",
    "invalid UTF-8": b"a\xc3(\xff\xfe\xed\xa0\x80\xc0\xaf\xe2\x82",
    "every byte": EVERY_BYTE[::-1],
    "counts around powers of ten": "a" * 9 + "b" * 10 + "c" * 99 + "d" * 100 + "e" * 1000,
    "counts around 8 bits": "a" * 255 + "b" * 256 + "c" * 257,
    "a count of 65536": "a" * 65536 + "b",
    "largest count": b"\xff" * LONGEST,
    "longest, last byte differs": "x" * (LONGEST - 1) + "y",
    "longest output": (EVERY_BYTE * 393)[:LONGEST],
}


def generate(rng):
    for alphabet in [b"abcXYZ \n", b"\t\r\n\x7f\x80\xc3\xa9\xff", EVERY_BYTE]:
        for longest in (20, 400, 6000):
            yield bytes(rng.choices(alphabet, k=rng.randint(longest // 2, longest)))
    yield bytes(rng.choices(EVERY_BYTE, k=LONGEST))


def oracle(data: bytes) -> str:
    return "".join(f"{value} {data.count(value)}\n" for value in range(256) if value in data)
