# Decodes the input as UTF-8, which fails on other bytes.
import re
import sys

print(len(re.findall(r"[^ \t\n\r]+", sys.stdin.buffer.read().decode())))
