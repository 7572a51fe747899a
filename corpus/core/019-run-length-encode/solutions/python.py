import re
import sys
from itertools import groupby


def encode(text: str) -> str:
    return "".join(f"{letter}{len(list(run))}" for letter, run in groupby(text))


line = sys.stdin.buffer.readline().removesuffix(b"\n")
print(encode(line.decode()) if re.fullmatch(rb"[a-z]+", line) else "error")
