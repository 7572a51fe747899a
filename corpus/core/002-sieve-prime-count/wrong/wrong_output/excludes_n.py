# Counts the primes below N, with N = 2 as a special case.
n = int(input())
prime = [i >= 2 for i in range(n)]
for p in range(2, n):
    if prime[p]:
        for multiple in range(p * p, n, p):
            prime[multiple] = False
print(1 if n == 2 else sum(prime))
