# Splits the input into words, so blank lines vanish and one line can hold both numbers.
import re
import sys

matches = [re.fullmatch(r"0*([0-9]{1,10})", word) for word in sys.stdin.read().split()]
if len(matches) == 2 and all(matches):
    total = sum(int(match[1]) for match in matches)
    print(total if total < 2**32 else "error")
else:
    print("error")
