# Writes each run as it goes, so earlier runs precede the word error.
import sys
from itertools import groupby

line = sys.stdin.buffer.readline().removesuffix(b"\n")
for byte, run in groupby(line):
    if not 97 <= byte <= 122:
        print("error")
        break
    print(chr(byte), len(list(run)), sep="", end="")
else:
    print("" if line else "error")
