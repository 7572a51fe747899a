# Lets the HTTPError of a 4xx or 5xx status count as a failed request.
from urllib.request import urlopen

url = input()
try:
    assert url.startswith("http://")
    print(urlopen(url, timeout=5).status)
except Exception:
    print("error")
