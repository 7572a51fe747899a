EXAMPLES = [
    ("zzzzy", "4 122\n1 121\n"),
    ("AA-AAA", "2 65\n1 45\n3 65\n"),
    ("7\n\n7", "1 55\n2 10\n1 55\n"),
    ("", ""),
]

EDGES = {
    "one byte": "q",
    "one pair": "qq",
    "no repeats": "abcdef",
    "long last run": "abbbb",
    "case matters": "aAAa",
    "digits": "0001122220",
    "one space": " ",
    "one line feed": "\n",
    "final line feed": "aab\n",
    "several final line feeds": "a\n\n\n",
    "leading line feeds": "\n\nab",
    "spaces at both ends": "  a  b   ",
    "carriage returns": "a\r\n\r\nb\r\r",
    "every kind of whitespace": "\t\t\v\f\f\x1c \r",
    "control bytes": b"\x01\x01\x04\x1a\x1a\x1b\x7f\x7f",
    "backslashes and percent signs": "\\\\n%%d\\0",
    "looks like an option": "--help",
    "repeated two-byte character": "ééé",
    "equal bytes within a character": "\u2082\U0001f618\U0001f618",
    "byte order mark": "\ufeffaa",
    "either side of 128": b"\x7f\x7f\x80\x80\x80\x81",
    "starts with 255": b"\xff\xffa\xff",
    "invalid UTF-8": b"\xc3\xc3(\xfe\xff\xe2\x82",
    "Latin-1 spaces at both ends": b"\xa0\xa0a\x85",
    "values around 10 and 100": bytes([9, 10, 11, 99, 100, 101, 199, 200]),
    "lengths around 10 and 100": "a" * 9 + "b" * 10 + "c" * 99 + "d" * 100 + "e" * 101,
    "lengths around 128": "a" * 127 + "b" * 128 + "c" * 129,
    "lengths around 256": "a" * 255 + "b" * 256 + "c" * 257,
    "every byte value": bytes(range(1, 256)),
    "every byte value three times": bytes(value for value in range(255, 0, -1) for _ in range(3)),
    "longest run": "x" * 1000,
    "last byte differs": "x" * 999 + "y",
    "longest output": b"\xfe\xff" * 500,
}


def generate(rng):
    for size in (8, 40, 300, 1000):
        yield bytes(rng.choices(range(1, 256), k=size))
        yield bytes(rng.choices(b"a \n\xe9", k=size))
        runs = (bytes([rng.randint(1, 255)]) * rng.randint(1, size // 4) for _ in range(size))
        yield b"".join(runs)[:size]


def oracle(data: bytes) -> str:
    starts = [i for i in range(len(data)) if i == 0 or data[i] != data[i - 1]]
    ends = [*starts[1:], len(data)]
    return "".join(f"{ends[i] - start} {data[start]}\n" for i, start in enumerate(starts))
