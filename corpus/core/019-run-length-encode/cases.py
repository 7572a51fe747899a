import re
from string import ascii_lowercase as ALPHABET

LONGEST = 1000

EXAMPLES = [
    ("aaabbc\n", "a3b2c1\n"),
    ("z\n", "z1\n"),
    ("aaaaaaaaaaaaa\n", "a13\n"),
    ("\n", "error\n"),
    ("Hello\n", "error\n"),
]

EDGES = {
    "a letter comes back": "aabaaab\n",
    "longest run last": "abbccc\n",
    "every letter": ALPHABET[::-1] + "\n",
    "the word error": "error\n",
    "runs around 10": "a" * 9 + "b" * 10 + "c" * 11 + "d" * 20 + "\n",
    "runs around 100": "x" * 99 + "y" * 100 + "z" * 101 + "\n",
    "runs around 256": "a" * 255 + "b" * 256 + "c" * 257 + "\n",
    "longest run": "q" * LONGEST + "\n",
    "one letter after a long run": "q" * (LONGEST - 1) + "r\n",
    "most runs": "az" * (LONGEST // 2) + "\n",
    "one space": " \n",
    "space first": " aab\n",
    "space last": "aab \n",
    "space inside": "aa bb\n",
    "tab last": "aab\t\n",
    "carriage return last": "aab\r\n",
    "carriage return inside": "aa\rbb\n",
    "vertical tab last": "aab\v\n",
    "form feed inside": "aa\fbb\n",
    "record separator last": "aab\x1e\n",
    "Unicode line separator": "aab\u2028\n",
    "no-break space last": "aab\u00a0\n",
    "byte order mark": "\ufeffaab\n",
    "byte before a": "aa`\n",
    "byte after z": "zz{\n",
    "capital inside a run": "aaAa\n",
    "digits": "a3b2\n",
    "underscore": "a_b\n",
    "looks like an option": "-a\n",
    "accented letter": "caf\u00e9\n",
    "code point whose low byte is a": "a\u0161\n",
    "letter with the high bit set": b"aa\xe1\n",
    "only invalid UTF-8": b"\xff\xfe\n",
    "fault ends the longest line": "ab" * 499 + "a!\n",
}


def runs(rng, alphabet, longest_run):
    count = rng.randint(5, 40)
    text = "".join(rng.choice(alphabet) * rng.randint(1, longest_run) for _ in range(count))
    return text[:LONGEST].encode()


def generate(rng):
    for alphabet in ("ab", ALPHABET):
        for longest_run in (2, 5, 25, 150):
            yield runs(rng, alphabet, longest_run) + b"\n"
    faults = [byte for byte in range(1, 256) if chr(byte) not in ALPHABET + "\n"]
    for fault in rng.sample(faults, 4):
        text = bytearray(runs(rng, ALPHABET, 6))
        text[rng.randrange(len(text))] = fault
        yield bytes(text) + b"\n"


def oracle(data: bytes) -> bytes:
    if not re.fullmatch(rb"[a-z]+\n", data):
        return b"error\n"
    return re.sub(rb"([a-z])\1*", lambda run: b"%s%d" % (run[1], len(run[0])), data)
