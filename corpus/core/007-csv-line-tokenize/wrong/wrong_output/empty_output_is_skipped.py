# Tests the decoded text for emptiness instead of the line, so one empty quoted field is lost.
import csv

text = "\n".join(next(csv.reader([input()])))
if text:
    print(text)
