import random
import string

from langtax.corpus.fixture import Reply, Request

PORT = 18014
BASE = f"http://127.0.0.1:{PORT}"
ORIGINS = (f"{BASE}/", f"http://localhost:{PORT}/")
JSON = ("Content-Type", "application/json")
VISIBLE = "".join(map(chr, range(33, 127)))

VALUES = [
    ("X-Empty", ""),
    ("X-Zero", "0"),
    ("x-oDD-cASE", "MiXed Case Value"),
    ("X-Where", "http://localhost:80/a: b::"),
    ("Last-Modified", "Tue, 15 Nov 1994 12:45:26 GMT"),
    ("ETag", '"a  b,c;   d"'),
    ("X-Every", VISIBLE + "%s%20\\n"),
    ("X_v1.2+b", "token"),
]
# Every way to hold "X-Id" without being it.
DECOYS = [
    ("X-Id-Extra", "longer"),
    ("Old-X-Id", "suffix"),
    ("X-I", "shorter"),
    ("X_Id", "underscore"),
    ("X-Note", "X-Id: quoted"),
    ("Vary", "X-Id"),
]
DECOY_BODY = b"X-Id: first\r\nX-Id: second\r\n\r\nX-Id: third\r\n"
MANY = [(f"X-Item-{n}", f"{n}-" + "v" * 110) for n in range(80, -1, -1)]
HTTP_1_0 = b"HTTP/1.0 200 Document follows\r\nX-Echo: old server\r\n\r\nbody"

ROUTES = {
    "/headers": Reply(
        200, [JSON, ("X-Echo", "hello-world"), ("X-Custom-Name", "first-value")], b"{}"
    ),
    "/json": Reply(200, [JSON], b"{}"),
    "/empty": Reply(200, [("Content-Type", "text/plain")]),
    "/404": Reply(404, [("X-Echo", "shouldnotappear")]),
    "/status/201": Reply(201, [("X-Echo", "created")], b"{}"),
    "/status/204": Reply(204, [("X-Echo", "no content")]),
    "/status/503": Reply(
        503, raw=b"HTTP/1.1 503 Not 200 OK\r\nX-Echo: busy\r\nConnection: close\r\n\r\n"
    ),
    "/values": Reply(200, VALUES, b"values"),
    "/similar": Reply(200, [*DECOYS, ("X-Id", "exact"), ("X-Ids", "plural")], DECOY_BODY),
    "/decoys": Reply(200, DECOYS, DECOY_BODY),
    "/chunked": Reply(200, [("X-Echo", "in chunks")], b"X-Echo: body\r\n" * 9, "chunked", 4),
    "/pieces": Reply(200, [JSON, ("X-Echo", "a few bytes at a time")], b"{}", pieces=45),
    "/http-1.0": Reply(200, [("X-Echo", "old server")], raw=HTTP_1_0),
    "/binary": Reply(200, [("Content-Type", "image/png")], bytes(range(255, -1, -1)), "close"),
    "/large": Reply(200, MANY, b"0123456789" * 5000, pieces=12),
    "/long": Reply(200, [("X-Long", (VISIBLE * 96)[:9000]), ("X-After", "end")], pieces=3),
    "/junk": Reply(raw=b"WELCOME 200 OK\r\nX-Echo: junk\r\n\r\n"),
    "/silent": Reply(raw=b""),
    "/hang": Reply(hang=True),
}


def random_case(rng, text: str) -> str:
    return "".join(rng.choice((letter.lower(), letter.upper())) for letter in text)


def random_reply(seed: str) -> Reply:
    rng = random.Random(seed)
    headers = []
    for letter in rng.sample(string.ascii_lowercase, rng.randint(2, 20)):
        name = f"x-{letter}" + "".join(rng.choices("abz-09", k=rng.randint(0, 12)))
        words = ("".join(rng.choices(VISIBLE, k=rng.randint(1, 12))) for _ in range(3))
        headers.append((random_case(rng, name), " ".join(words)))
    body = rng.randbytes(rng.randint(1, 3000))
    return Reply(200, headers, body, rng.choice(["length", "chunked", "close"]), rng.randint(1, 9))


def route(path: str) -> Reply:
    return random_reply(path) if path.startswith("/random/") else ROUTES.get(path, Reply(404))


def parse(data: bytes) -> tuple[str | None, str]:
    """The request target, or None if the URL does not lead to the fixture, and the name."""
    url, name, _ = (line.rstrip() for line in data.decode().split("\n"))
    return "/" + url.split("/", 3)[3] if url.startswith(ORIGINS) else None, name


def serve(request: Request) -> Reply:
    target, _ = parse(request.input)
    if request.method != "GET":
        return Reply(404, complaint=f"expected GET, got {request.method}")
    if target and not request.target.endswith(target):
        return Reply(404, complaint=f"expected a request for {target}, got {request.target}")
    return route(request.path)


def case(url: str, name: str = "X-Echo") -> str:
    return f"{url}\n{name}\n"


EXAMPLES = [
    (case(f"{BASE}/headers", "x-echo"), "hello-world\n"),
    (case(f"{BASE}/json", "Content-Type"), "application/json\n"),
    (case(f"{BASE}/json"), "error\n"),
    (case(f"{BASE}/404"), "error\n"),
]

EDGES = {
    "name in capitals": case(f"{BASE}/headers", "X-CUSTOM-NAME"),
    "whitespace after both lines": case(f"{BASE}/headers \t ", "X-Echo\t  "),
    "carriage returns": case(f"{BASE}/headers\r", "X-Echo\r"),
    "localhost and the longest URL": case(
        f"http://localhost:{PORT}/headers?next=http://localhost:1/a%20b&pad=".ljust(255, "p")
    ),
    "longest name": case(f"{BASE}/headers", "X-Echo".ljust(255, "o")),
    "no body": case(f"{BASE}/empty", "content-type"),
    "content length": case(f"{BASE}/json", "content-length"),
    "unknown path": case(f"{BASE}/nothing", "Content-Length"),
    **{f"value of {name}": case(f"{BASE}/values", name.swapcase()) for name, _ in VALUES},
    "dot is not a wildcard": case(f"{BASE}/headers", "X.Echo"),
    "among similar names": case(f"{BASE}/similar", "X-Id"),
    "only similar names and the body": case(f"{BASE}/decoys", "X-Id"),
    "status 201": case(f"{BASE}/status/201"),
    "status 204": case(f"{BASE}/status/204"),
    "200 in the reason": case(f"{BASE}/status/503"),
    "chunked body": case(f"{BASE}/chunked"),
    "reply in pieces": case(f"{BASE}/pieces"),
    "HTTP 1.0 and another reason": case(f"{BASE}/http-1.0"),
    "binary body": case(f"{BASE}/binary", "Content-Type"),
    "many headers and a large body": case(f"{BASE}/large", "X-Item-1"),
    "long value": case(f"{BASE}/long", "X-Long"),
    "after a long value": case(f"{BASE}/long", "X-After"),
    "not HTTP": case(f"{BASE}/junk"),
    "closed without a reply": case(f"{BASE}/silent"),
    "unknown host": case(f"http://nowhere.invalid:{PORT}/headers"),
    "refused connection": case("http://127.0.0.1:18099/headers"),
    "malformed port": case(f"{BASE}x/headers"),
    "malformed host": case(f"http://[127.0.0.1:{PORT}/headers"),
    "no host": case("http://"),
    "ftp scheme": case(f"ftp://127.0.0.1:{PORT}/headers"),
    "https without TLS": case(f"https://127.0.0.1:{PORT}/headers"),
    # The padding makes the slowest case run last.
    "no answer": case(f"{BASE}/hang?".ljust(255, "p"), "X-Echo".ljust(60)),
}


def generate(rng):
    for _ in range(8):
        path = f"/random/{rng.randrange(10**6)}"
        name, _ = rng.choice(route(path).headers)
        yield case(BASE + path, random_case(rng, rng.choice([name, name, name, name[:-1]])))


def oracle(data: bytes) -> str:
    target, name = parse(data)
    if target is None:
        return "error\n"
    # A route that is a transport fault has no headers.
    reply = route(target.partition("?")[0])
    headers = {key.lower(): value for key, value in reply.headers}
    if reply.framing == "length" and reply.raw is None and not reply.hang:
        headers["content-length"] = str(len(reply.body))
    return headers.get(name.lower(), "error") + "\n" if reply.status == 200 else "error\n"
