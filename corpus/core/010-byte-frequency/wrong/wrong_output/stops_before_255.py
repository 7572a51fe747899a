# Loops over range(255), leaving out the highest value.
import sys

data = sys.stdin.buffer.read()
for value in range(255):
    if value in data:
        print(value, data.count(value))
