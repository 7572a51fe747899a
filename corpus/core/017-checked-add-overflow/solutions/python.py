import re
import sys

U32_MAX = 2**32 - 1
# Leading zeros stay out of the group because int() refuses more than 4300 digits.
NUMBER = re.compile(rb"0*([0-9]{1,10})\s*")


def read_u32() -> int | None:
    """Parse the next line; one that is missing reads as empty, which is not a number."""
    match = NUMBER.fullmatch(sys.stdin.buffer.readline())
    if not match:
        return None
    value = int(match[1])
    return value if value <= U32_MAX else None


a = read_u32()
b = read_u32()
print("error" if a is None or b is None or a + b > U32_MAX else a + b)
