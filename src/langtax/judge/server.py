"""The HTTP server behind a task's fixture, for one run of one case."""

import socket
import threading
import time
from collections.abc import Callable
from functools import cache
from http import HTTPStatus

import h11

from langtax.corpus.cases import Fixture, execute
from langtax.corpus.fixture import Reply, Request
from langtax.sandbox.types import Service

_REQUEST_BYTES = 1 << 20
_REQUESTS = 2000
_PAUSE_BETWEEN_PIECES = 0.004
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


@cache
def _load(fixture: Fixture) -> Callable[[Request], Reply]:
    serve: Callable[[Request], Reply] = execute(fixture.source, "cases.py").serve
    return serve


class Server:
    def __init__(self, fixture: Fixture, case_input: bytes) -> None:
        self._serve = _load(fixture)
        self._input = case_input
        self._requests: list[Request] = []
        self._received = 0
        self._lock = threading.Lock()
        self.service = Service(fixture.port, self.handle, lambda: bool(self.complaint))
        self.complaint = ""
        self.fault = ""  # the fixture's own error, which is never the program's failure

    def handle(self, connection: socket.socket) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            received = self._receive(connection)
            if received is None:
                return
            reply = self._answer(*received)
        except h11.RemoteProtocolError:
            received, reply = None, Reply(400)
        if not reply.hang:
            data = _encode(reply, received[0] if received else None)
            size = max(1, -(-len(data) // max(1, reply.pieces)))
            for start in range(0, len(data), size):
                if start:
                    time.sleep(_PAUSE_BETWEEN_PIECES)
                connection.sendall(data[start : start + size])
            connection.shutdown(socket.SHUT_WR)
        # Closing with bytes unread would reset the connection, and could lose the reply.
        while connection.recv(65536):
            pass

    def _receive(self, connection: socket.socket) -> tuple[h11.Request, bytes] | None:
        parser = h11.Connection(h11.SERVER)
        head, body = None, b""
        while True:
            event = parser.next_event()
            if event is h11.NEED_DATA:
                if parser.they_are_waiting_for_100_continue:
                    go_on = h11.InformationalResponse(status_code=100, headers=[])
                    connection.sendall(parser.send(go_on))
                data = connection.recv(65536)
                self._received += len(data)
                if self._received > 16 * _REQUEST_BYTES or len(body) > _REQUEST_BYTES:
                    raise h11.RemoteProtocolError("too much data")
                parser.receive_data(data)
            elif isinstance(event, h11.Request):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
            else:
                return (head, body) if head and isinstance(event, h11.EndOfMessage) else None

    def _answer(self, head: h11.Request, body: bytes) -> Reply:
        headers = [(name.decode(), value.decode("latin-1")) for name, value in head.headers]
        method, target = head.method.decode(), head.target.decode("latin-1")
        with self._lock:
            request = Request(method, target, headers, body, tuple(self._requests), self._input)
            if len(self._requests) >= _REQUESTS:
                reply = Reply(429, complaint=f"the program made over {_REQUESTS:,} requests")
            else:
                self._requests.append(request)
                try:
                    reply = self._serve(request)
                except Exception as error:
                    self.fault = f"the task's fixture raised {type(error).__name__}: {error}"
                    reply = Reply(500)
            self.complaint = self.complaint or reply.complaint or ""
        return reply


def _encode(reply: Reply, request: h11.Request | None) -> bytes:
    if reply.raw is not None:
        return reply.raw
    headers, body = [*reply.headers, ("Connection", "close")], reply.body
    # HTTP/1.0 has no chunks, and a real server would not send them to such a client.
    knows_chunks = request is None or request.http_version != b"1.0"
    if reply.status in (204, 304):
        body = b""
    elif reply.framing == "length":
        headers.append(("Content-Length", str(len(body))))
    elif reply.framing == "chunked" and knows_chunks:
        headers.append(("Transfer-Encoding", "chunked"))
        size = max(1, len(body) // 3)
        chunks = [body[start : start + size] for start in range(0, len(body), size)]
        body = b"".join(b"%x\r\n%b\r\n" % (len(chunk), chunk) for chunk in [*chunks, b""])
    lines = [f"HTTP/1.1 {reply.status} {_PHRASES.get(reply.status, 'Unknown')}"]
    lines += [f"{name}: {value}" for name, value in headers]
    is_head = request is not None and request.method == b"HEAD"
    return "\r\n".join([*lines, "", ""]).encode("latin-1") + (b"" if is_head else body)
