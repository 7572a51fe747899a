# Decodes the input and counts characters instead of bytes.
import sys
from collections import Counter

text = sys.stdin.buffer.read().decode(errors="replace")
for value, count in sorted(Counter(map(ord, text)).items()):
    print(value, count)
