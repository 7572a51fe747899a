import sys
from itertools import groupby

for value, run in groupby(sys.stdin.buffer.read()):
    print(len(list(run)), value)
