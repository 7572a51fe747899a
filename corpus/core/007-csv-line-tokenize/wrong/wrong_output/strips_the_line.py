# Strips the line, losing the spaces at its ends.
import csv

for row in csv.reader([input().strip()]):
    for field in row:
        print(field)
