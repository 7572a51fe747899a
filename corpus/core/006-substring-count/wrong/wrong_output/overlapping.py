# Counts every position where the pattern starts, overlaps included.
pattern = input()
text = input()
print(sum(text.startswith(pattern, i) for i in range(len(text))))
