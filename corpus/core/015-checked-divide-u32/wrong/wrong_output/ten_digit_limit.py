# Rejects more than ten digits without first dropping leading zeros.
import re
import sys

lines = [sys.stdin.readline().rstrip() for _ in range(2)]
if all(re.fullmatch(r"[0-9]{1,10}", line) and int(line) < 2**32 for line in lines):
    a, b = map(int, lines)
    print(a // b if b else "error")
else:
    print("error")
