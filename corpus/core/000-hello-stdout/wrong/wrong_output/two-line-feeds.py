# Writes a line feed although print adds its own.
print("hello\n")
