# Splits at each single space, so repeated spaces survive.
line = input().strip()
if line:
    print(" ".join(line.split(" ")[::-1]))
