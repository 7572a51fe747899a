# Sieves the odd numbers and adds one for the prime 2, even when N is 1.
n = int(input())
composite = [False] * (n + 1)
count = 1 if n else 0
for p in range(3, n + 1, 2):
    if not composite[p]:
        count += 1
        for multiple in range(p * p, n + 1, 2 * p):
            composite[multiple] = True
print(count)
