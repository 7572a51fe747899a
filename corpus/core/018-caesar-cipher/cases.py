import re
from string import ascii_lowercase as ALPHABET

LONGEST = 1000


def case(shift, text):
    return b"".join(
        (line if isinstance(line, bytes) else str(line).encode()) + b"\n" for line in (shift, text)
    )


EXAMPLES = [
    ("3\nabc\n", "def\n"),
    ("0\nhello\n", "hello\n"),
    ("13\nxyz\n", "klm\n"),
    ("26\nabc\n", "error\n"),
    ("5\nHello\n", "error\n"),
]

EDGES = {
    "z wraps to a": case(1, "z"),
    "largest shift, longest text": case(25, (ALPHABET * 39)[:LONGEST]),
    "leading zeros are not octal": case("010", ALPHABET),
    "leading zeros past 20 digits": case("0" * 25 + "9", "zebra"),
    "thousands of leading zeros": case("0" * 5000 + "25", "zebra"),
    "whitespace after the shift": case("7 \t  ", "zebra"),
    "no input": "",
    "empty shift": case("", "abc"),
    "shift of spaces": case("  ", "abc"),
    "plus sign": case("+3", "abc"),
    "negative shift": case(-1, "abc"),
    "negative zero": case("-0", "abc"),
    "underscore": case("1_0", "abc"),
    "hex": case("0x3", "abc"),
    "exponent": case("1e1", "abc"),
    "decimal point": case("3.0", "abc"),
    "space inside the shift": case("1 2", "abc"),
    "byte after the digits": case("1:", "abc"),
    "superscript digit": case("\u00b2", "abc"),
    "digit with the high bit set": case(b"\xb3", "abc"),
    "shift wraps in 8 and 32 bits": case(2**32 + 3, "abc"),
    "shift wraps in 8 bits": case(259, "abc"),
    "shift wraps in 64 bits": case(2**64 + 3, "abc"),
    "shift of thousands of digits": case("1" + "0" * 5000, "abc"),
    "missing text": "3\n",
    "empty text": case(3, ""),
    "blank line before the text": "3\n\nabc\n",
    "blank line before the shift": "\n3\nabc\n",
    "space before the text": case(3, " abc"),
    "space after the text": case(3, "abc "),
    "space inside the text": case(3, "ab cd"),
    "tab after the text": case(3, "abc\t"),
    "vertical tab after the text": case(3, "abc\v"),
    "form feed inside the text": case(3, "ab\fcd"),
    "carriage return inside the text": case(3, "ab\rcd"),
    "Unicode line separator": case(3, "abc\u2028"),
    "byte before a": case(3, "a`b"),
    "byte after z": case(3, "yz{"),
    "digit in the text": case(3, "abc1"),
    "accented letter": case(3, "caf\u00e9"),
    "code point whose low byte is a": case(3, "\u0161"),
    "letter with the high bit set": case(3, b"ab\xe1"),
    "fault ends the longest text": case(0, "a" * (LONGEST - 1) + "Z"),
}


def generate(rng):
    for longest in (5, 30, 100, 300, LONGEST):
        text = "".join(rng.choices(ALPHABET, k=rng.randint(longest // 2, longest)))
        yield case(rng.randint(1, 25), text)
    yield case(rng.randint(27, 99), "".join(rng.choices(ALPHABET, k=8)))


def oracle(data: bytes) -> str:
    match = re.match(rb"0*([0-9]{1,2})[ \t]*\n([a-z]+)\n", data)
    if not match or (shift := int(match[1])) > 25:
        return "error\n"
    rotation = str.maketrans(ALPHABET, ALPHABET[shift:] + ALPHABET[:shift])
    return match[2].decode().translate(rotation) + "\n"
