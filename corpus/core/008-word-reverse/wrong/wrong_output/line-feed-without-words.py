# Prints a line feed even when there are no words.
print(" ".join(reversed(input().split())))
