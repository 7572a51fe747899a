import sys
from collections import Counter

counts = Counter(sys.stdin.buffer.read())
for value, count in sorted(counts.items()):
    print(value, count)
