import sys
from http.client import HTTPException
from urllib.parse import urlsplit
from urllib.request import urlopen


def fetch_header(url: str, name: str) -> str | None:
    try:
        # urlopen would also open ftp:, file: and data: URLs.
        if urlsplit(url).scheme != "http":
            return None
        with urlopen(url, timeout=5) as reply:
            return reply.headers.get(name) if reply.status == 200 else None
    except (OSError, HTTPException, ValueError):
        return None


url, name = (line.rstrip() for line in sys.stdin.read().split("\n")[:2])
value = fetch_header(url, name)
print("error" if value is None else value)
