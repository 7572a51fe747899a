# Uses bytes.split(), which also splits at vertical tabs and form feeds.
import sys

print(len(sys.stdin.buffer.read().split()))
