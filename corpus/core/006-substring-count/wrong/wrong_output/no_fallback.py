# Restarts at the failing character after a partial match, missing a match that began inside it.
pattern = input()
count = matched = 0
for char in input():
    if char != pattern[matched]:
        matched = 0
    if char == pattern[matched]:
        matched += 1
    if matched == len(pattern):
        count += 1
        matched = 0
print(count)
