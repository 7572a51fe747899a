# Finds runs with a regular expression whose dot does not match a line feed.
import re
import sys

for run in re.finditer(rb"(.)\1*", sys.stdin.buffer.read()):
    print(len(run[0]), run[0][0])
