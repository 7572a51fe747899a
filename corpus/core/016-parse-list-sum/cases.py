import re

U32_MAX = 2**32 - 1
MAX_COUNT = 1000


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def counted(*values):
    return lines(len(values), *values)


EXAMPLES = [
    (counted(1, 2, 3), "6\n"),
    (counted(), "0\n"),
    (counted(1, "abc"), "error\n"),
    (counted(4294967295, 1), "error\n"),
    (lines(3, 10, 20), "error\n"),
]

# A faulty line is placed so that a lenient reading of it gives a total, not another error.
EDGES = {
    "largest value": counted(U32_MAX),
    "largest total, then zero": counted(2**31, 2**31 - 1, 0),
    "only zeros": counted(0, "0" * 30),
    "total wraps early": counted(U32_MAX, U32_MAX, 5, 7),
    "largest count and total": counted(*[4294967] * 999, 4295262),
    "total passes on the last line": counted(*[4294967] * 999, 4295263),
    "count too large": counted(*[1] * 1001),
    "longest list one short": lines(1000, *[1] * 999),
    "leading zeros are not octal": lines("010", "010", "08", *["007"] * 8),
    "leading zeros past 20 digits": lines("0" * 25 + "2", "0" * 25 + "4294967290", 5),
    "thousands of zeros on the count": lines("0" * 5000 + "1", 7),
    "thousands of zeros on a value": counted(1, "0" * 5000 + "4294967294"),
    "trailing whitespace": lines("3 \t", "1\t ", "2" + " " * 300, "3  "),
    "CRLF": "2\r\n10\r\n20\r\n",
    "no input": "",
    "empty count": "\n",
    "blank line before the count": lines("", 1, 5),
    "letter after the count": lines("1x", 5),
    "count with a decimal point": lines("1.0", 5),
    "count with an exponent": lines("1e0", 5),
    "count in hex": lines("0x1", 5),
    "count with an underscore": lines("1_0", *[5] * 10),
    "count and value on one line": lines("1 5"),
    "count wraps in 32 bits": lines(2**32 + 1, 5),
    "count wraps in 64 bits": lines(2**64),
    "no values": lines(1),
    "empty last value": counted(1, ""),
    "value of spaces": counted("  ", 1),
    "blank line among the values": lines(2, 1, "", 2),
    "two values on one line": lines(2, "1 2"),
    "inner space": counted("1 2", 3),
    "plus sign": counted(1, "+2"),
    "negative value": counted(5, -2),
    "negative zero": counted("-0", 1),
    "underscore": counted("1_000"),
    "hex": counted("0x10"),
    "exponent": counted("1e3"),
    "decimal point": counted("2.0", 1),
    "byte after the digits": counted("1:"),
    "byte before the digits": counted("1/"),
    "letter after the last of many": counted(*[1] * 999, "1\u00e9"),
    "value is 2^32": counted(2**32),
    "value wraps and still grows": counted(10**10),
    "value wraps in 64 bits": counted(1, 2**64 + 1),
    "value of thousands of digits": counted("1" + "0" * 5000),
}


def spell(rng, value):
    return "0" * rng.choice([0, 0, 1, 12]) + str(value) + rng.choice(["", "", " ", "\t"])


def generate(rng):
    for longest in (5, 40, 300, MAX_COUNT):
        count = rng.randint(longest // 2, longest)
        yield counted(*(spell(rng, rng.randint(0, U32_MAX // count)) for _ in range(count)))
    yield counted(*(rng.randint(2**53, 2**54) for _ in range(rng.randint(1, 3))))


def parse(line):
    digits = line.rstrip(b" \t\r")
    if not re.fullmatch(rb"[0-9]+", digits):
        return None
    # Eleven significant digits are enough to be out of range, and int() refuses thousands.
    value = int(digits.lstrip(b"0")[:11] or b"0")
    return value if value <= U32_MAX else None


def oracle(data: bytes) -> str:
    count, *rest = map(parse, data.removesuffix(b"\n").split(b"\n"))
    if count is None or count > min(MAX_COUNT, len(rest)):
        return "error\n"
    values = rest[:count]
    if None in values or sum(values) > U32_MAX:
        return "error\n"
    return f"{sum(values)}\n"
