# Decodes the line as UTF-8, which fails on other bytes.
import re
import sys
from itertools import groupby

line = sys.stdin.buffer.readline().decode().removesuffix("\n")
if re.fullmatch(r"[a-z]+", line):
    print("".join(f"{letter}{len(list(run))}" for letter, run in groupby(line)))
else:
    print("error")
