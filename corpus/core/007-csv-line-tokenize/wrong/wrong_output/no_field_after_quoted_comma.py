# Skips the comma after a closing quote, and forgets the empty field when that comma ends the line.
import re

line = input()
at = 0
while at < len(line):
    if match := re.match(r'"((?:[^"]|"")*)",?', line[at:]):
        print(match[1].replace('""', '"'))
        at += match.end()
    else:
        field = line[at:].split(",")[0]
        print(field)
        at += len(field) + 1
        if at == len(line):
            print()
