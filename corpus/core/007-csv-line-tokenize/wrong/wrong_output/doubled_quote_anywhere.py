# Takes any two quotes in a row for a literal one, so an empty quoted field becomes a quote.
line = input()
out = ""
quoted = False
at = 0
while at < len(line):
    if line.startswith('""', at):
        out += '"'
        at += 1
    elif line[at] == '"':
        quoted = not quoted
    else:
        out += "\n" if line[at] == "," and not quoted else line[at]
    at += 1
if line:
    print(out)
