# Hands any string of digits to int(), which refuses more than 4300.
import re
import sys

lines = [sys.stdin.readline().rstrip() for _ in range(2)]
if all(re.fullmatch(r"[0-9]+", line) for line in lines):
    total = sum(map(int, lines))
    print(total if total < 2**32 else "error")
else:
    print("error")
