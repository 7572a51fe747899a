# Strips the final line feeds before splitting, so an empty text is no line at all.
import sys

pattern, text = sys.stdin.read().rstrip("\n").split("\n")
print(text.count(pattern))
