"""A loopback server that speaks each provider's wire format."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str | None = ""
    finish: str | None = "stop"  # or length, refusal, None
    reasoning: str = ""
    tokens: tuple[int, int] = (100, 50)
    cached: int = 0
    seconds: float = 0
    cut: bool = False  # close the connection halfway through the body


@dataclass
class Fault:
    status: int
    message: str = "something went wrong"
    code: str = "error"
    headers: dict = field(default_factory=dict)
    seconds: float = 0


@dataclass
class Call:
    path: str
    headers: dict
    body: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return json.dumps(self.body)

    @property
    def messages(self):
        """Chat Completions only."""
        return [message["content"] for message in self.body["messages"]]


class Provider(ThreadingHTTPServer):
    """`respond` takes a Call and gives an Answer, a Fault, or the text of an answer."""

    daemon_threads = True
    request_queue_size = 512

    def __init__(self, respond):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.calls = []
        self.active = self.most_active = 0
        self.lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Tests kill clients on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        with server.lock:
            server.calls.append(call)
            server.active += 1
            server.most_active = max(server.most_active, server.active)
            answer = server.respond(call)
        answer = Answer(answer) if isinstance(answer, str) else answer
        time.sleep(answer.seconds)
        with server.lock:
            server.active -= 1
        if isinstance(answer, Fault):
            error = {"message": answer.message, "type": answer.code, "code": answer.code}
            self._send(answer.status, {"type": "error", "error": error}, answer.headers)
        else:
            shape = next(shape for part, shape in _SHAPES.items() if part in self.path)
            self._send(200, shape(answer, body.get("model", "gemini") + "-0101"), {}, answer.cut)

    def _send(self, status, body, headers, cut=False):
        data = json.dumps(body).encode()
        self.send_response(status)
        headers = {"Content-Type": "application/json", "Content-Length": len(data)} | headers
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(data[: len(data) // 2] if cut else data)

    def log_message(self, *_):
        pass


def _chat(answer, model):
    refused = answer.finish == "refusal"
    message = {"role": "assistant", "refusal" if refused else "content": answer.text}
    message |= {"reasoning_content": answer.reasoning} if answer.reasoning else {}
    prompt, completion = answer.tokens
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [
            {"index": 0, "message": message, "finish_reason": "stop" if refused else answer.finish}
        ],
        "usage": {
            "prompt_tokens": prompt,
            "completion_tokens": completion,
            "total_tokens": prompt + completion,
            "prompt_tokens_details": {"cached_tokens": answer.cached},
        },
    }


def _responses(answer, model):
    part = {"type": "output_text", "text": answer.text, "annotations": []}
    if answer.finish == "refusal":
        part = {"type": "refusal", "refusal": answer.text}
    summary = [{"type": "summary_text", "text": answer.reasoning}]
    output = [{"type": "reasoning", "id": "r", "summary": summary}] if answer.reasoning else []
    if answer.text:
        output.append(
            {
                "type": "message",
                "id": "m",
                "role": "assistant",
                "status": "completed",
                "content": [part],
            }
        )
    prompt, completion = answer.tokens
    return {
        "id": "1",
        "object": "response",
        "created_at": 1,
        "model": model,
        "status": {"length": "incomplete", None: "in_progress"}.get(answer.finish, "completed"),
        "incomplete_details": {"reason": "max_output_tokens"}
        if answer.finish == "length"
        else None,
        "output": output,
        "usage": {
            "input_tokens": prompt,
            "output_tokens": completion,
            "total_tokens": prompt + completion,
            "input_tokens_details": {"cached_tokens": answer.cached},
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }


def _anthropic(answer, model):
    thinking = {"type": "thinking", "thinking": answer.reasoning, "signature": "s"}
    content = [thinking] if answer.reasoning else []
    content += [{"type": "text", "text": answer.text}] if answer.text else []
    return {
        "id": "1",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": {"stop": "end_turn", "length": "max_tokens"}.get(
            answer.finish, answer.finish
        ),
        "usage": {
            "input_tokens": answer.tokens[0] - answer.cached,
            "cache_read_input_tokens": answer.cached,
            "output_tokens": answer.tokens[1],
        },
    }


def _google(answer, model):
    parts = [{"text": answer.reasoning, "thought": True}] if answer.reasoning else []
    parts += [{"text": answer.text}] if answer.text else []
    reason = {"stop": "STOP", "length": "MAX_TOKENS", "refusal": "SAFETY"}.get(answer.finish)
    return {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}],
        "modelVersion": model,
        "usageMetadata": {
            "promptTokenCount": answer.tokens[0],
            "candidatesTokenCount": answer.tokens[1],
            "cachedContentTokenCount": answer.cached,
        },
    }


_SHAPES = {
    "/chat/completions": _chat,
    "/responses": _responses,
    "/messages": _anthropic,
    ":generateContent": _google,
}
