# Lets a backslash escape the next character.
import csv

for row in csv.reader([input()], escapechar="\\"):
    for field in row:
        print(field)
