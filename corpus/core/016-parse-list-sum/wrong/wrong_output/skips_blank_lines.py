# Drops blank lines before reading the list.
import re
import sys

matches = [re.fullmatch(r"0*([0-9]{1,10})\s*", line) for line in sys.stdin if line.strip()]
count, *values = [int(match[1]) if match else None for match in matches] or [None]
if count is None or count > 1000 or len(values) < count or None in values[:count]:
    print("error")
else:
    total = sum(values[:count])
    print(total if total < 2**32 else "error")
