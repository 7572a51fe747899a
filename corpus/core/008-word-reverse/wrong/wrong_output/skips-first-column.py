# Stops the backward scan before column 0, so a one-letter first word is lost.
line = input()
words = []
end = len(line) - 1
while end > 0:
    if line[end] == " ":
        end -= 1
        continue
    start = line.rfind(" ", 0, end) + 1
    words.append(line[start : end + 1])
    end = start - 1
if words:
    print(" ".join(words))
