# Treats angle brackets as a fourth kind.
closers = {"(": ")", "[": "]", "{": "}", "<": ">"}
stack = []
ok = True
for char in input():
    if char in closers:
        stack.append(closers[char])
    elif char in closers.values() and (not stack or stack.pop() != char):
        ok = False
print("yes" if ok and not stack else "no")
