# Uses a fixed table of 50 by 50, one too few for the longest strings.
a, b = input(), input()
d = [[i + j for j in range(50)] for i in range(50)]
for i in range(1, len(a) + 1):
    for j in range(1, len(b) + 1):
        d[i][j] = min(d[i - 1][j - 1] + (a[i - 1] != b[j - 1]), d[i - 1][j] + 1, d[i][j - 1] + 1)
print(d[len(a)][len(b)])
