# Requests the URL's path without its query.
from http.client import HTTPConnection
from urllib.parse import urlsplit

try:
    url = urlsplit(input())
    assert url.scheme == "http"
    connection = HTTPConnection(url.hostname, url.port, timeout=5)
    connection.request("GET", url.path or "/")
    print(connection.getresponse().status)
except Exception:
    print("error")
