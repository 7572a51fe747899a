import json
import random
from itertools import pairwise

from langtax.corpus.fixture import Reply, Request

PORT = 18013
BASE = f"http://127.0.0.1:{PORT}"
ORIGINS = (f"{BASE}/", f"http://localhost:{PORT}/")
LOWEST, HIGHEST = -(2**31), 2**31 - 1
JSON = [("Content-Type", "application/json")]

DOCUMENTS = {
    "spaced": ' \r\n{\n\t"sum" \n: \t-58\r\n}\n\n',
    "decoys": (
        '{"checksum":1,"in":{"sum":2},"all":[{"sum":3}],"kind":"sum","text":"\\"sum\\":4",'
        '"x\\"sum":5,"sum":61,"sums":6,"Sum":8,"out":{"sum":9}}'
    ),
    "every-type": (
        '{"s":"}{][,:\\\\","t":"é€😀 \\u00e9\\ud83d\\ude00\\n\\/","n":[-0.5,1E+3,2e-2,12345678901],'
        '"":[true,false,null,{},[]],"deep":' + "[" * 31 + "]" * 31 + ',"sum":62}'
    ),
    "escaped-key": '{"s\\u0075m":63}',
    "only-decoys": '{"in":{"sum":7},"text":"\\"sum\\":7","checksum":7,"sums":7}',
    "capitals": '{"Sum":7,"SUM":7}',
    "string": '{"sum":"7"}',
    "boolean": '{"sum":true}',
    "null": '{"sum":null}',
    "fraction": '{"sum":7.5}',
    "list": '{"sum":[7]}',
    "in-array": '[{"sum":7},"sum"]',
    "bare-null": "null",
    "empty": "",
    "trailing-text": '{"sum":7} {"ok":1}',
    "unclosed": '{"sum":7',
    "trailing-comma": '{"sum":7,}',
    "leading-zero": '{"sum":07}',
    "bad-member": '{"sum":7,"rest":[1,oops]}',
}


def chunked(body: bytes, *cuts: int) -> bytes:
    """A whole reply whose chunks end at the given offsets."""
    chunks = [body[start:end] for start, end in pairwise((0, *cuts, len(body)))]
    head = (
        b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n"
        b"transfer-encoding: chunked\r\nconnection: close\r\n\r\n"
    )
    return head + b"".join(b"%X\r\n%s\r\n" % (len(chunk), chunk) for chunk in [*chunks, b""])


# Three-byte characters, so that a read or a chunk can end inside one.
LARGE = ('{"rows":[' + '{"sum":1,"unit":"€€€"},' * 1700 + '{}],"sum":-40404}').encode()
MANY_HEADERS = [(f"X-Trace-{n}", "t" * 140) for n in range(60)]
SPLIT = b'{"note":"in four chunks","sum":1234567}'

ROUTES = {
    "/missing": Reply(200, JSON, b'{"other":99}'),
    "/badjson": Reply(200, JSON, b"not-json"),
    "/status/201": Reply(201, JSON, b'{"sum":7}'),
    "/status/500": Reply(500, JSON, b'{"sum":200}'),
    "/chunked": Reply(body=SPLIT, raw=chunked(SPLIT, 27, 34, 35), pieces=7),
    "/pieces": Reply(
        200, [("Content-Type", "text/plain"), ("X-Last", '{"sum":1}')], b'{"sum":-90210}', pieces=40
    ),
    "/until-close": Reply(200, [("X-Content-Length", "3")], b'{"sum":31337}', "close", pieces=12),
    "/large": Reply(200, JSON + MANY_HEADERS, LARGE, pieces=5),
    "/large-chunked": Reply(200, JSON, LARGE, "chunked", pieces=7),
    "/cut-short": Reply(
        raw=b'HTTP/1.1 200 OK\r\nContent-Length: 40\r\nConnection: close\r\n\r\n{"sum":7}'
    ),
    "/junk": Reply(raw=b'WELCOME 200 OK\r\nContent-Length: 9\r\n\r\n{"sum":7}'),
    "/silent": Reply(raw=b""),
    "/hang": Reply(hang=True),
    **{f"/json/{name}": Reply(200, JSON, text.encode()) for name, text in DOCUMENTS.items()},
}


def random_reply(seed: str) -> Reply:
    rng = random.Random(seed)
    members = [("sum", rng.randint(LOWEST, HIGHEST) // 10 ** rng.randint(0, 8))]
    for key in rng.sample(["a", "b", "sum ", "subsum", "sum_of", "result"], 3):
        number = rng.randint(-99, 99)
        members.append((key, rng.choice([number, {"sum": number}, [number], f'"sum":{number}}}'])))
    rng.shuffle(members)
    body = json.dumps(dict(members), indent=rng.choice([None, 2, "\t"])).encode()
    return Reply(200, JSON, body, rng.choice(["length", "chunked", "close"]), rng.randint(1, 9))


def route(path: str, a: int, b: int) -> Reply:
    if path == "/sum":
        return Reply(200, JSON, b'{"sum":%d}' % (a + b))
    if path.startswith("/random/"):
        return random_reply(path)
    return ROUTES.get(path, Reply(404))


def parse(data: bytes) -> tuple[str | None, int, int]:
    """The request target, or None if the URL does not lead to the fixture, and the operands."""
    url, a, b, _ = data.decode().split("\n")
    target = "/" + url.split("/", 3)[3] if url.startswith(ORIGINS) else None
    return target, int(a), int(b)


def serve(request: Request) -> Reply:
    target, a, b = parse(request.input)
    body = b'{"a":%d,"b":%d}' % (a, b)
    content_type = request.header("content-type")
    if request.method != "POST":
        return Reply(404, complaint=f"expected POST, got {request.method}")
    if target and not request.target.endswith(target):
        return Reply(404, complaint=f"expected a request for {target}, got {request.target}")
    if (content_type or "").split(";")[0].strip().lower() != "application/json":
        return Reply(400, complaint=f"expected Content-Type application/json, got {content_type}")
    if request.body != body:
        return Reply(400, complaint=f"expected the body {body!r}, got {request.body!r}")
    return route(request.path, a, b)


def case(url: str, a: int | str = 3, b: int | str = 4) -> str:
    return f"{url}\n{a}\n{b}\n"


EXAMPLES = [
    (case(f"{BASE}/sum", 20, 22), "42\n"),
    (case(f"{BASE}/sum", -9, 4), "-5\n"),
    (case(f"{BASE}/404", 1, 2), "error\n"),
    (case("http://nowhere.invalid/sum", 1, 2), "error\n"),
]

EDGES = {
    "sum of zero": case(f"{BASE}/sum", 5, -5),
    "highest sum": case(f"{BASE}/sum", 0, HIGHEST),
    "lowest sum": case(f"{BASE}/sum", LOWEST, 0),
    "whitespace after the operands": case(f"{BASE}/sum", f"{HIGHEST} \t ", f"{LOWEST}\t \r"),
    "localhost and the longest URL": case(
        f"http://localhost:{PORT}/sum?next=http://localhost:1/a%20b&pad=".ljust(255, "p")
    ),
    **{f"route {path}": case(BASE + path) for path in ROUTES if path != "/hang"},
    "refused connection": case("http://127.0.0.1:18099/sum"),
    "malformed port": case(f"{BASE}x/sum"),
    "malformed host": case(f"http://[127.0.0.1:{PORT}/sum"),
    "ftp scheme": case(f"ftp://127.0.0.1:{PORT}/sum"),
    "https without TLS": case(f"https://127.0.0.1:{PORT}/sum"),
    # The padding makes the slowest case run last.
    "no answer": case(f"{BASE}/hang?".ljust(255, "p"), 1000, 2000),
}


def generate(rng):
    for _ in range(2):
        half = rng.choice([1000, HIGHEST // 2])
        yield case(f"{BASE}/sum", rng.randint(-half, half), rng.randint(-half, half))
    for _ in range(5):
        yield case(f"{BASE}/random/{rng.randrange(10**6)}", rng.randint(-99, 99), rng.randrange(99))


def oracle(data: bytes) -> str:
    target, a, b = parse(data)
    if target is None:
        return "error\n"
    # A route that is a transport fault has no body.
    reply = route(target.partition("?")[0], a, b)
    try:
        document = json.loads(reply.body)
    except ValueError:
        return "error\n"
    total = document.get("sum") if isinstance(document, dict) else None
    return f"{total}\n" if reply.status == 200 and type(total) is int else "error\n"
