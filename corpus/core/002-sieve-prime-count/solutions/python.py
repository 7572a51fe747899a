def count_primes(limit: int) -> int:
    composite = [False] * (limit + 1)
    count = 0
    for candidate in range(2, limit + 1):
        if not composite[candidate]:
            count += 1
            # Smaller multiples have a smaller prime factor and are already marked.
            for multiple in range(candidate * candidate, limit + 1, candidate):
                composite[multiple] = True
    return count


print(count_primes(int(input())))
