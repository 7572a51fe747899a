import re

PRINTABLE = "".join(map(chr, range(32, 127)))
FIELD = re.compile(rb'"((?:[^"]|"")*)",|([^",]*),')


def quoted(value):
    return '"' + value.replace('"', '""') + '"'


EXAMPLES = [
    ("a,b,c\n", "a\nb\nc\n"),
    ('1,"hello, world",x\n', "1\nhello, world\nx\n"),
    ('"a""b","c"\n', 'a"b\nc\n'),
    (",,\n", "\n\n\n"),
    ("\n", ""),
]

LINES = {
    "one bare field": "a",
    "one quoted field": '"a"',
    "one empty quoted field": '""',
    "one comma": ",",
    "comma first": ",a",
    "comma last": "a,",
    "comma last after a quoted field": '"a",',
    "two commas after a quoted field": '"a",,b',
    "comma before a quoted field": ',"a"',
    "empty quoted fields": '"","",""',
    "empty quoted field last": 'a,""',
    "empty quoted field and a comma": '"",',
    "one quote": '""""',
    "three quotes": '""""""""',
    "quotes at both ends of a value": '"""a""",b',
    "doubled quote before an inner comma": '"a"",b",c',
    "value looks like a separator": '""",""",x',
    "only commas inside quotes": '",",",,"',
    "one space": " ",
    "spaces around bare fields": "  a , b  ,c  ",
    "spaces inside quotes": '" a ","  "',
    "fields of spaces": " ,  , ",
    "backslash before a closing quote": '"a\\",b',
    "backslashes": 'a\\,b\\n,"\\\\""\\t"',
    "single quotes": "'a,b',it's",
    "other separators": "#a;b|c,d:e",
    "format marks": "%s,100%,%d{},$&",
    "looks like options and numbers": "--help,007,1.50,null",
    "every printable character": quoted(PRINTABLE) + "," + re.sub('[",]', "", PRINTABLE),
    "most fields": "," * 1000,
    "longest bare field": "x" * 1000,
    "longest quoted field": quoted("a," * 499),
    "most quotes": '"' * 1000,
}
EDGES = {name: line + "\n" for name, line in LINES.items()}


def field(rng, alphabet):
    value = "".join(rng.choices(alphabet, k=rng.choice([0, 1, 2, 4, 7])))
    return quoted(value) if "," in value or '"' in value or rng.random() < 0.3 else value


def generate(rng):
    for alphabet in ['",', 'ab ",\\', PRINTABLE]:
        # A field takes at most 17 characters with its comma, so 55 of them fit in a line.
        for count in (3, 6, 15, 55):
            yield ",".join(field(rng, alphabet) for _ in range(count)) + "\n"


def oracle(data: bytes) -> bytes:
    line = data.removesuffix(b"\n")
    if not line:
        return b""
    fields = FIELD.findall(line + b",")
    return b"".join(inner.replace(b'""', b'"') + bare + b"\n" for inner, bare in fields)
