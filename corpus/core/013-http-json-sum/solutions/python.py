import json
import sys
from http.client import HTTPException
from urllib.parse import urlsplit
from urllib.request import Request, urlopen


def reject(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


def fetch_sum(url: str, a: int, b: int) -> int:
    # urlopen would also open ftp:, file: and data: URLs.
    if urlsplit(url).scheme != "http":
        raise ValueError("unsupported scheme")
    body = json.dumps({"a": a, "b": b}, separators=(",", ":")).encode()
    request = Request(url, body, {"Content-Type": "application/json"})
    with urlopen(request, timeout=5) as reply:
        if reply.status != 200:
            raise ValueError("unexpected status")
        document = json.loads(reply.read(), parse_constant=reject)
    # isinstance would let a bool pass for an int.
    if not isinstance(document, dict) or type(document.get("sum")) is not int:
        raise ValueError("no integer sum")
    return document["sum"]


def main() -> None:
    url, a, b = sys.stdin.read().split("\n")[:3]
    try:
        print(fetch_sum(url, int(a), int(b)))
    except (OSError, HTTPException, ValueError):
        print("error")


main()
