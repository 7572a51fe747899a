import re
import sys

# Leading zeros stay out of the group because int() refuses more than 4300 digits.
SHIFT = re.compile(rb"0*([0-9]{1,2})[ \t]*")
TEXT = re.compile(rb"[a-z]+")


def read_line() -> bytes:
    return sys.stdin.buffer.readline().removesuffix(b"\n")


def encrypt(shift_line: bytes, text: bytes) -> str | None:
    match = SHIFT.fullmatch(shift_line)
    if not match or (shift := int(match[1])) > 25 or not TEXT.fullmatch(text):
        return None
    return "".join(chr(ord("a") + (letter - ord("a") + shift) % 26) for letter in text)


print(encrypt(read_line(), read_line()) or "error")
