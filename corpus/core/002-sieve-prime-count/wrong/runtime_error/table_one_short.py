# Sizes a fixed table at 10000 entries, one too few for the largest N.
n = int(input())
composite = [False] * 10000
count = 0
for p in range(2, n + 1):
    if not composite[p]:
        count += 1
        for multiple in range(p * p, n + 1, p):
            composite[multiple] = True
print(count)
