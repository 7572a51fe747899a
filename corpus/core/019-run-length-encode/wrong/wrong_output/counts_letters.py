# Counts each letter over the whole line instead of run by run.
import re
import sys
from collections import Counter

line = sys.stdin.buffer.readline().removesuffix(b"\n")
if re.fullmatch(rb"[a-z]+", line):
    print("".join(f"{chr(byte)}{count}" for byte, count in Counter(line).items()))
else:
    print("error")
