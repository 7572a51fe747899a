# Cuts the last byte off the input, whether or not it is a line feed.
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

url = sys.stdin.read()[:-1]
try:
    assert url.startswith("http://")
    print(urlopen(url, timeout=5).status)
except HTTPError as reply:
    print(reply.code)
except Exception:
    print("error")
