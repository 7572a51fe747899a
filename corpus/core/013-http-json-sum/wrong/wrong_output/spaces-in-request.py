# Sends the default spacing of json.dumps in the request body.
import json
import sys
from urllib.request import Request, urlopen

url, a, b = sys.stdin.read().split("\n")[:3]
try:
    assert url.startswith("http://")
    body = json.dumps({"a": int(a), "b": int(b)}).encode()
    request = Request(url, body, {"Content-Type": "application/json"})
    with urlopen(request, timeout=5) as reply:
        assert reply.status == 200
        total = json.load(reply)["sum"]
    assert type(total) is int
    print(total)
except Exception:
    print("error")
