import sys

words = sys.stdin.readline().split()
if words:
    print(" ".join(reversed(words)))
