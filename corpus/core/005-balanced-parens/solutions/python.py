CLOSER_FOR = {"(": ")", "[": "]", "{": "}"}


def is_balanced(line: str) -> bool:
    awaited = []
    for char in line:
        if char in CLOSER_FOR:
            awaited.append(CLOSER_FOR[char])
        elif char in ")]}" and (not awaited or awaited.pop() != char):
            return False
    return not awaited


print("yes" if is_balanced(input()) else "no")
