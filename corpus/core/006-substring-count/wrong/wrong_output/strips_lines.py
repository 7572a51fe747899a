# Strips each line, losing the spaces at its ends.
pattern = input().strip()
text = input().strip()
print(text.count(pattern) if pattern else 0)
