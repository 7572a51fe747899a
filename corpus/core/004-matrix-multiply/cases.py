def rows(matrix):
    return "".join(" ".join(map(str, row)) + "\n" for row in matrix)


def case(a, b):
    return f"{len(a)}\n{rows(a)}{rows(b)}"


def square(size, entry):
    return [[entry(i, j) for j in range(size)] for i in range(size)]


def filled(size, value):
    return square(size, lambda i, j: value)


IDENTITY = square(5, lambda i, j: int(i == j))
DISTINCT = square(5, lambda i, j: 8 * (5 * i + j) - 99)
ROTATION = square(5, lambda i, j: int((i + 1) % 5 == j))
CHEQUERED = square(5, lambda i, j: 99 * (-1) ** (i + j))

EXAMPLES = [
    ("1\n2\n3\n", "6\n"),
    ("2\n1 2\n3 4\n5 6\n7 8\n", "19 22\n43 50\n"),
    ("3\n1 0 0\n0 2 0\n0 0 -1\n4 -3 2\n1 5 -1\n7 8 9\n", "4 -3 2\n2 10 -2\n-7 -8 -9\n"),
]

EDGES = {
    "zero times zero": case([[0]], [[0]]),
    "zero times a negative": case([[0]], [[-5]]),
    "a negative times zero": case([[-7]], [[0]]),
    "minus one": case([[-1]], [[1]]),
    "two negatives": case([[-99]], [[-99]]),
    "opposite bounds": case([[99]], [[-99]]),
    "every term is negative zero": case(filled(3, 0), filled(3, -4)),
    "terms cancel": case([[3, -3], [-5, 5]], filled(2, 7)),
    "order matters": case([[0, 1], [0, 0]], [[0, 0], [1, 0]]),
    "zeros among the digits": case([[10, 0], [-50, 1]], [[10, 20], [-1, 0]]),
    "ten thousand": case([[99, 99, 1], [-99, -99, -1], [0, 0, 1]], [[99] * 3, [2] * 3, [1] * 3]),
    "all zero": case(filled(5, 0), filled(5, 0)),
    "identity on the left": case(IDENTITY, DISTINCT),
    "identity on the right": case(DISTINCT, IDENTITY),
    "rows rotated": case(ROTATION, DISTINCT),
    "columns rotated": case(DISTINCT, ROTATION),
    "first size past 16 bits": case(filled(4, 99), filled(4, 99)),
    "largest entries": case(filled(5, 99), filled(5, 99)),
    "smallest entries": case(filled(5, -99), filled(5, 99)),
    "longest input": case(filled(5, -99), filled(5, -99)),
    "alternating signs": case(CHEQUERED, CHEQUERED),
}


def generate(rng):
    def dense(i, j):
        return rng.randint(-99, 99)

    def sparse(i, j):
        return rng.choice([0, 0, 0, 1, -1, 10, -99])

    for size in range(1, 6):
        for entry in (dense, dense, sparse):
            yield case(square(size, entry), square(size, entry))


def oracle(data: bytes) -> str:
    (size,), *lines = ([int(word) for word in line.split()] for line in data.splitlines())
    a, b = lines[:size], lines[size:]
    return rows(square(size, lambda i, j: sum(a[i][k] * b[k][j] for k in range(size))))
