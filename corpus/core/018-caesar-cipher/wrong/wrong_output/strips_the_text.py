# Strips the text line as well as the shift line.
import re
import sys

match = re.fullmatch(rb"0*([0-9]{1,2})", sys.stdin.buffer.readline().strip())
text = sys.stdin.buffer.readline().strip()
if match and int(match[1]) <= 25 and re.fullmatch(rb"[a-z]+", text):
    print("".join(chr(97 + (byte - 97 + int(match[1])) % 26) for byte in text))
else:
    print("error")
