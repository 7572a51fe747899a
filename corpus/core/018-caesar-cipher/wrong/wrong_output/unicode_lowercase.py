# Checks the text with isalpha() and islower(), which accept letters outside ASCII.
import re
import sys

first, text, *_ = sys.stdin.buffer.read().decode(errors="replace").split("\n") + [""]
match = re.fullmatch(r"0*([0-9]{1,2})\s*", first)
if match and int(match[1]) <= 25 and text.isalpha() and text.islower():
    print("".join(chr(97 + (ord(char) - 97 + int(match[1])) % 26) for char in text))
else:
    print("error")
