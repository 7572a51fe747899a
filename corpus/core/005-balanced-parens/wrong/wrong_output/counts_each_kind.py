# Keeps a depth for each kind, so pairs may cross.
depth = [0, 0, 0]
ok = True
for char in input():
    if char in "([{":
        depth["([{".index(char)] += 1
    elif char in ")]}":
        depth[")]}".index(char)] -= 1
        ok = ok and min(depth) >= 0
print("yes" if ok and not any(depth) else "no")
