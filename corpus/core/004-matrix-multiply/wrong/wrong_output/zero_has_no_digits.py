# Formats numbers with a digit loop that writes nothing for zero.
def decimal(value):
    digits, rest = "", abs(value)
    while rest > 0:
        digits = chr(48 + rest % 10) + digits
        rest //= 10
    return "-" + digits if value < 0 else digits


n = int(input())
rows = [list(map(int, input().split())) for _ in range(2 * n)]
for row in rows[:n]:
    print(*(decimal(sum(x * y for x, y in zip(row, column))) for column in zip(*rows[n:])))
