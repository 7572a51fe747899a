from math import isqrt

EXAMPLES = [("0\n", "0\n"), ("2\n", "1\n"), ("10\n", "4\n"), ("100\n", "25\n")]

EDGES = {
    "one": "1\n",
    "first odd prime": "3\n",
    "first composite": "4\n",
    "five": "5\n",
    "below 3 squared": "8\n",
    "3 squared": "9\n",
    "5 squared": "25\n",
    "first count of two digits": "29\n",
    "7 squared": "49\n",
    "below a prime": "96\n",
    "a prime": "97\n",
    "11 squared": "121\n",
    "a power of two": "256\n",
    "a prime above a power of two": "257\n",
    "a Carmichael number": "561\n",
    "a thousand": "1000\n",
    "256 primes": "1619\n",
    "257 primes": "1621\n",
    "a thousand primes": "7919\n",
    "a prime below a power of two": "8191\n",
    "below 97 squared": "9408\n",
    "97 squared": "9409\n",
    "97 times 103": "9991\n",
    "below the largest prime": "9972\n",
    "largest prime": "9973\n",
    "one below the largest": "9999\n",
    "largest": "10000\n",
}


def is_prime(n):
    return n >= 2 and all(n % divisor for divisor in range(2, isqrt(n) + 1))


def generate(rng):
    primes = [n for n in range(10001) if is_prime(n)]
    for prime in rng.sample(primes, 3):
        yield f"{prime}\n"
    for prime in rng.sample([p for p in primes if p < 100], 2):
        yield f"{prime * prime}\n"
    for _ in range(5):
        yield f"{rng.randint(0, 10000)}\n"


def oracle(data: bytes) -> str:
    return f"{sum(map(is_prime, range(int(data) + 1)))}\n"
