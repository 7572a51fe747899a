# Multiplies by the rows of B instead of its columns.
n = int(input())
rows = [list(map(int, input().split())) for _ in range(2 * n)]
for row in rows[:n]:
    print(*(sum(x * y for x, y in zip(row, other)) for other in rows[n:]))
