pattern = input()
text = input()
# str.count scans from the left and never overlaps its matches.
print(text.count(pattern))
