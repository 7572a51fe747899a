LARGEST = 50

EXAMPLES = [("0\n", "0\n"), ("1\n", "1\n"), ("10\n", "55\n"), ("50\n", "12586269025\n")]

EDGES = {
    "first sum": "2\n",
    "first term above 1": "3\n",
    "last term of one digit": "6\n",
    "first term of two digits": "7\n",
    "first term past 8 bits": "14\n",
    "first term past 16 bits": "25\n",
    "first term past 24 bits": "37\n",
    "first term of ten digits": "45\n",
    "last term in signed 32 bits": "46\n",
    "first term past signed 32 bits": "47\n",
    "first term past unsigned 32 bits": "48\n",
    "one below the largest": "49\n",
}


def generate(rng):
    fixed = [text for text, _ in EXAMPLES] + list(EDGES.values())
    remaining = [f"{n}\n" for n in range(LARGEST + 1) if f"{n}\n" not in fixed]
    yield from rng.sample(remaining, 20)


def oracle(data: bytes) -> str:
    current, following = 0, 1
    for _ in range(int(data)):
        current, following = following, current + following
    return f"{current}\n"
