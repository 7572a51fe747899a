import re
import sys

# bytes.split() would also split at vertical tabs and form feeds.
WORD = re.compile(rb"[^ \t\n\r]+")

print(len(WORD.findall(sys.stdin.buffer.read())))
