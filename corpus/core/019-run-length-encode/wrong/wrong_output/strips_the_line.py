# Strips whitespace from the line instead of rejecting it.
import re
import sys
from itertools import groupby

line = sys.stdin.buffer.readline().strip()
if re.fullmatch(rb"[a-z]+", line):
    print("".join(f"{chr(byte)}{len(list(run))}" for byte, run in groupby(line)))
else:
    print("error")
