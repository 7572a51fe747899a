# Removes a line feed from the end of the input.
import sys
from collections import Counter

for value, count in sorted(Counter(sys.stdin.buffer.read().removesuffix(b"\n")).items()):
    print(value, count)
