# Uses str.splitlines(), which also ends a line at a vertical tab or a form feed.
import re
import sys

first, text, *_ = sys.stdin.buffer.read().decode(errors="replace").splitlines() + ["", ""]
match = re.fullmatch(r"0*([0-9]{1,2})\s*", first)
if match and int(match[1]) <= 25 and re.fullmatch(r"[a-z]+", text):
    print("".join(chr(97 + (ord(char) - 97 + int(match[1])) % 26) for char in text))
else:
    print("error")
