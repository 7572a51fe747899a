# Catches the ValueError of int(), and so rejects a valid number with over 4300 leading zeros.
def read():
    digits = input().rstrip()
    if not (digits.isascii() and digits.isdigit()):
        raise ValueError
    return int(digits)


try:
    count = read()
    if count > 1000:
        raise ValueError
    total = sum(read() for _ in range(count))
    print(total if total < 2**32 else "error")
except (ValueError, EOFError):
    print("error")
