# Takes the first header whose name starts with the wanted one.
import socket
import sys
from urllib.parse import urlsplit

url, name = (line.rstrip() for line in sys.stdin.read().split("\n")[:2])
try:
    parts = urlsplit(url)
    assert parts.scheme == "http" and parts.hostname
    target = (parts.path or "/") + ("?" + parts.query if parts.query else "")
    request = f"GET {target} HTTP/1.1\r\nHost: {parts.netloc}\r\nConnection: close\r\n\r\n"
    with socket.create_connection((parts.hostname, parts.port or 80), timeout=5) as stream:
        stream.sendall(request.encode())
        reply = stream.makefile("rb").read().decode("latin-1")
    status, *lines = reply.partition("\r\n\r\n")[0].split("\r\n")
    assert status.startswith("HTTP/") and status.split()[1] == "200"
    line = next(line for line in lines if line.lower().startswith(name.lower()))
    print(line.split(":", 1)[1].strip())
except Exception:
    print("error")
