# Pops without checking that a bracket is open.
closers = {"(": ")", "[": "]", "{": "}"}
stack = []
ok = True
for char in input():
    if char in closers:
        stack.append(closers[char])
    elif char in ")]}" and stack.pop() != char:
        ok = False
print("yes" if ok and not stack else "no")
