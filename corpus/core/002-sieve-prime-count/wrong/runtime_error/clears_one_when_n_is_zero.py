# Clears the entry for 1 without checking that the table has one.
n = int(input())
prime = [True] * (n + 1)
prime[0] = prime[1] = False
for p in range(2, int(n**0.5) + 1):
    for multiple in range(p * p, n + 1, p):
        prime[multiple] = False
print(sum(prime))
