# Capitalises the greeting.
print("Hello")
