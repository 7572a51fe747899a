# Caps a run at 255, as binary run-length formats do.
import sys

data = sys.stdin.buffer.read()
start = 0
while start < len(data):
    end = start + 1
    while end < len(data) and data[end] == data[start] and end - start < 255:
        end += 1
    print(end - start, data[start])
    start = end
