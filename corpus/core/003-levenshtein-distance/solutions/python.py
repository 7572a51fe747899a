def edit_distance(a: str, b: str) -> int:
    # row[j] is the distance from the part of a read so far to the first j characters of b.
    row = list(range(len(b) + 1))
    for x in a:
        above, row = row, [row[0] + 1]
        for j, y in enumerate(b):
            row.append(min(above[j] + (x != y), above[j + 1] + 1, row[j] + 1))
    return row[-1]


print(edit_distance(input(), input()))
