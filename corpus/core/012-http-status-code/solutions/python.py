import sys
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen


def fetch_status(url: str) -> int | None:
    try:
        # urlopen would also open ftp:, file: and data: URLs.
        if urlsplit(url).scheme != "http":
            return None
        with urlopen(url, timeout=5) as reply:
            return reply.status
    except HTTPError as reply:
        return reply.code
    except (OSError, HTTPException, ValueError):
        return None


print(fetch_status(sys.stdin.read().removesuffix("\n")) or "error")
