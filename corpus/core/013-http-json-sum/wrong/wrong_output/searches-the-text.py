# Searches the body for the sum instead of parsing it.
import json
import re
import sys
from urllib.request import Request, urlopen

url, a, b = sys.stdin.read().split("\n")[:3]
try:
    assert url.startswith("http://")
    body = json.dumps({"a": int(a), "b": int(b)}, separators=(",", ":")).encode()
    request = Request(url, body, {"Content-Type": "application/json"})
    with urlopen(request, timeout=5) as reply:
        assert reply.status == 200
        total = int(re.search(rb'"sum"\s*:\s*(-?\d+)\s*[,}]', reply.read())[1])
    print(total)
except Exception:
    print("error")
