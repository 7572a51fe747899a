# Treats a final line feed as a terminator instead of data.
import sys
from itertools import groupby

for value, run in groupby(sys.stdin.buffer.read().removesuffix(b"\n")):
    print(len(list(run)), value)
