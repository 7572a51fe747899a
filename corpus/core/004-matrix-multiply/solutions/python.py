def read_matrix(size: int) -> list[list[int]]:
    return [[int(word) for word in input().split()] for _ in range(size)]


size = int(input())
a = read_matrix(size)
b = read_matrix(size)
for row in a:
    print(*(sum(x * y for x, y in zip(row, column)) for column in zip(*b)))
