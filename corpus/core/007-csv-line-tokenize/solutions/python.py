def split_fields(record: str) -> list[str]:
    fields = [""]
    quoted = False
    previous = ""
    for char in record:
        if char == '"':
            # A quote that reopens what the previous character closed is half of a doubled quote.
            if not quoted and previous == '"':
                fields[-1] += char
            quoted = not quoted
        elif char == "," and not quoted:
            fields.append("")
        else:
            fields[-1] += char
        previous = char
    return fields


if record := input():
    print(*split_fields(record), sep="\n")
