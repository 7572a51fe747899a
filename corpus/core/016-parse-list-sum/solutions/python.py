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


def sum_list() -> int | None:
    count = read_u32()
    if count is None or count > 1000:
        return None
    total = 0
    for _ in range(count):
        value = read_u32()
        if value is None:
            return None
        total += value
    return total if total <= U32_MAX else None


total = sum_list()
print("error" if total is None else total)
