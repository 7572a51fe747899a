# Strips each line, losing the spaces at its ends.
a, b = input().strip(), input().strip()
row = list(range(len(b) + 1))
for x in a:
    above, row = row, [row[0] + 1]
    for j, y in enumerate(b):
        row.append(min(above[j] + (x != y), above[j + 1] + 1, row[j] + 1))
print(row[-1])
