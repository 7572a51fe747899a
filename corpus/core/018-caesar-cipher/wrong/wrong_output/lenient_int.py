# Leaves the shift to int(), which accepts signs and underscores.
import re
import sys

try:
    shift = int(sys.stdin.buffer.readline())
except ValueError:
    shift = -1
text = sys.stdin.buffer.readline().removesuffix(b"\n")
if 0 <= shift <= 25 and re.fullmatch(rb"[a-z]+", text):
    print("".join(chr(97 + (byte - 97 + shift) % 26) for byte in text))
else:
    print("error")
