import random

from langtax.corpus.fixture import Reply, Request

PORT = 18012
BASE = f"http://127.0.0.1:{PORT}"
ORIGINS = (f"{BASE}/", f"http://localhost:{PORT}/")
TEXT = [("Content-Type", "text/plain; charset=utf-8")]
# Statuses that may carry a body and that no client treats specially.
PLAIN_STATUSES = [200, 201, 202, 203, *range(400, 407), *range(409, 418), 422, *range(500, 512)]


def with_status_line(status: int, line: bytes) -> Reply:
    return Reply(status, raw=line + b"\r\ncontent-length: 0\r\nconnection: close\r\n\r\n")


ROUTES = {
    "/pieces": Reply(202, [], b"accepted", pieces=40),
    "/chunked": Reply(201, TEXT, b"created\n" * 40, "chunked", pieces=5),
    "/until-close": Reply(410, TEXT, b"gone\n", "close", pieces=3),
    "/binary": Reply(200, [("Content-Type", "image/png")], bytes(range(255, -1, -1))),
    "/large": Reply(200, [(f"X-Item-{n}", "v" * 110) for n in range(80)], b"0123456789" * 5000),
    "/large-error": Reply(502, TEXT, b"bad gateway\n" * 4000, "chunked", pieces=6),
    "/long-header": Reply(403, [("X-Empty", ""), ("x-LONG", "a: b" * 2250)]),
    "/decoys": Reply(409, [("Status", "200 OK")], b"HTTP/1.1 200 OK\r\n\r\n"),
    "/http-1.0": with_status_line(203, b"HTTP/1.0 203 Non-Authoritative Information"),
    "/no-reason": with_status_line(200, b"HTTP/1.1 200 "),
    "/odd-reason": with_status_line(429, b"HTTP/1.1 429 Retry in 200 ms"),
}
FAULTS = {
    "/junk": Reply(raw=b"WELCOME 200 OK\r\n\r\n"),
    "/banner": Reply(raw=b"220 mail.invalid ready\r\n"),
    "/silent": Reply(raw=b""),
    "/hang": Reply(hang=True),
}


def random_reply(seed: str) -> Reply:
    rng = random.Random(seed)
    body = rng.randbytes(rng.randint(1, 3000))
    framing = rng.choice(["length", "chunked", "close"])
    return Reply(rng.choice(PLAIN_STATUSES), [], body, framing, rng.randint(1, 9))


def route(path: str) -> Reply:
    folder, _, name = path.rpartition("/")
    if folder == "/status" and name.isdecimal():
        return Reply(int(name), TEXT)
    if folder == "/random":
        return random_reply(name)
    return (ROUTES | FAULTS).get(path, Reply(200, TEXT))


def target_of(data: bytes) -> str | None:
    """The request target, or None if the URL does not lead to the fixture."""
    url = data.decode().removesuffix("\n")
    if url == BASE:
        return "/"
    return "/" + url.split("/", 3)[3] if url.startswith(ORIGINS) else None


def serve(request: Request) -> Reply:
    target = target_of(request.input)
    if request.method != "GET":
        return Reply(405, complaint=f"expected GET, got {request.method}")
    if target and not request.target.endswith(target):
        return Reply(404, complaint=f"expected a request for {target}, got {request.target}")
    return route(request.path)


EXAMPLES = [
    (f"{BASE}/status/200\n", "200\n"),
    (f"http://localhost:{PORT}/status/404\n", "404\n"),
    ("http://nowhere.invalid/\n", "error\n"),
]

EDGES = {
    **{f"status {n}": f"{BASE}/status/{n}\n" for n in (204, 299, 400, 401, 418, 500, 503, 599)},
    "no line feed": f"{BASE}/status/201",
    "no line feed after a failure": f"http://nowhere.invalid:{PORT}/status/200",
    "root": f"{BASE}/\n",
    "no path": f"{BASE}\n",
    "status that is not a number": f"{BASE}/status/teapot\n",
    "number on another path": f"{BASE}/Status/404\n",
    "query holding a URL": f"{BASE}/status/451?next=http://localhost:1/a%20b&to=me@localhost\n",
    "longest URL with a line feed": f"{BASE}/status/414?".ljust(254, "p") + "q\n",
    "longest URL": f"{BASE}/status/".ljust(253, "0") + "406",
    **{f"route {path}": f"{BASE}{path}\n" for path in ROUTES | FAULTS if path != "/hang"},
    "refused connection": "http://127.0.0.1:18099/status/200\n",
    "malformed port": f"{BASE}x/status/200\n",
    "port out of range": "http://127.0.0.1:70000/status/200\n",
    "malformed host": f"http://[127.0.0.1:{PORT}/status/200\n",
    "no host": "http://\n",
    "ftp scheme": f"ftp://127.0.0.1:{PORT}/status/200\n",
    "https without TLS": f"https://127.0.0.1:{PORT}/status/200\n",
    # The padding makes the slowest case run after nearly all the others.
    "no answer": f"{BASE}/hang?".ljust(255, "p") + "\n",
}


def generate(rng):
    for _ in range(3):
        origin = rng.choice(ORIGINS)
        yield f"{origin}status/{rng.choice(PLAIN_STATUSES)}?id={rng.randrange(1000)}\n"
    for _ in range(5):
        yield f"{BASE}/random/{rng.randrange(10**6)}" + rng.choice(["\n", ""])


def oracle(data: bytes) -> str:
    target = target_of(data)
    if target is None:
        return "error\n"
    path = target.partition("?")[0]
    return "error\n" if path in FAULTS else f"{route(path).status}\n"
