import re

U32_MAX = 2**32 - 1


def pair(first, second):
    return f"{first}\n{second}\n"


EXAMPLES = [
    (pair(20, 4), "5\n"),
    (pair(11, 3), "3\n"),
    (pair(0, 7), "0\n"),
    (pair(42, 0), "error\n"),
    (pair("abc", 9), "error\n"),
    (pair(4294967296, 1), "error\n"),
]

# A faulty number is paired so that a lenient reading of it gives a quotient, not another error.
EDGES = {
    "largest quotient": pair(U32_MAX, 1),
    "largest by itself": pair(U32_MAX, U32_MAX),
    "quotient just under one": pair(U32_MAX - 1, U32_MAX),
    "zero by zero": pair(0, 0),
    "zero divisor with padding": pair(5, "000 "),
    "zero dividend with padding": pair("0" * 30, 5),
    "leading zeros are not octal": pair("0100", "08"),
    "leading zeros past 20 digits": pair("0" * 25 + "4294967280", "0" * 25 + "15"),
    "thousands of leading zeros": pair("0" * 5000 + "4000000000", "0" * 5000 + "10"),
    "trailing whitespace": pair("84 \t" + " " * 300, "2\t \t"),
    "CRLF": "84\r\n2\r\n",
    "no input": "",
    "second line missing": "8\n",
    "first line empty": pair("", 2),
    "second line empty": pair(8, ""),
    "first line of spaces": pair("  ", 2),
    "blank line between": "8\n\n2\n",
    "both on one line": "8 2\n",
    "inner space in the first": pair("8 4", 2),
    "inner space in the second": pair(84, "2 1"),
    "plus on the first": pair("+8", 2),
    "plus on the second": pair(8, "+2"),
    "first negative": pair(-2, 8),
    "second negative": pair(8, -2),
    "negative zero": pair("-0", 2),
    "plus after a zero": pair("0+8", 2),
    "underscore in the first": pair("1_000", 2),
    "underscore in the second": pair(80, "1_0"),
    "hex": pair("0x10", 2),
    "exponent": pair(800, "1e2"),
    "decimal point": pair("8.0", 2),
    "letters after the second": pair(8, "2abc"),
    "byte after the digits": pair("8:", 2),
    "byte before the digits": pair(80, "2/"),
    "symbol outside ASCII": pair("8\u20ac", 2),
    "second is 2^32": pair(0, 2**32),
    "second wraps in 32 bits": pair(8, 2**32 + 2),
    "first wraps and still grows": pair(10**10, 10),
    "padded number out of range": pair("0" * 20 + "4294967300", 2),
    "past 2^53": pair(2**53 + 1, 2),
    "first wraps in 64 bits": pair(2**64 + 8, 2),
    "second wraps in 64 bits": pair(8, 2**64 + 2),
    "thousands of digits": pair("1" + "0" * 5000, 2),
}


def spell(rng, value):
    return "0" * rng.choice([0, 0, 1, 12]) + str(value) + rng.choice(["", "", " ", "\t"])


def generate(rng):
    for bits in (3, 10, 16, 24, 31):
        yield pair(spell(rng, rng.randint(2**31, U32_MAX)), spell(rng, rng.randint(1, 2**bits)))


def parse(line):
    digits = line.rstrip(b" \t\r")
    if not re.fullmatch(rb"[0-9]+", digits):
        return None
    # Eleven significant digits are enough to be out of range, and int() refuses thousands.
    value = int(digits.lstrip(b"0")[:11] or b"0")
    return value if value <= U32_MAX else None


def oracle(data: bytes) -> str:
    dividend, divisor = map(parse, (data + b"\n").split(b"\n")[:2])
    if dividend is None or not divisor:
        return "error\n"
    return f"{dividend // divisor}\n"
