# Leaves validation to int(), which accepts signs and underscores.
try:
    a, b = int(input()), int(input())
    print(a + b if a >= 0 and b >= 0 and a + b < 2**32 else "error")
except (ValueError, EOFError):
    print("error")
