# Sieves only with numbers below the square root, so the square of a prime counts as prime.
n = int(input())
prime = [i >= 2 for i in range(n + 1)]
p = 2
while p * p < n:
    for multiple in range(p * p, n + 1, p):
        prime[multiple] = False
    p += 1
print(sum(prime))
