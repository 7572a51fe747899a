# Leaves validation to int(), which accepts signs and underscores.
try:
    a, b = int(input()), int(input())
    print(a // b if 0 <= a < 2**32 and 0 < b < 2**32 else "error")
except (ValueError, EOFError):
    print("error")
