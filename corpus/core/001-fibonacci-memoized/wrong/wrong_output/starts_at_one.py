# Seeds the cache with F(1) and F(2) and answers 1 for everything below 3, N = 0 included.
cache = {}


def fibonacci(n):
    if n <= 2:
        return 1
    if n not in cache:
        cache[n] = fibonacci(n - 1) + fibonacci(n - 2)
    return cache[n]


print(fibonacci(int(input())))
