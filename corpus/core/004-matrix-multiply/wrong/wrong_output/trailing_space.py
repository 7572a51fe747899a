# Writes a space after every entry, the last included.
n = int(input())
rows = [list(map(int, input().split())) for _ in range(2 * n)]
for row in rows[:n]:
    for column in zip(*rows[n:]):
        print(sum(x * y for x, y in zip(row, column)), end=" ")
    print()
