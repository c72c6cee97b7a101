"""A chat service on loopback."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET_PATH = "/hooks/s3cr3t"


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Chat:
    url: str = ""
    answers: list = field(default_factory=list)
    """For the next requests: a status and headers, or None to hang. After those it takes all."""
    received: list = field(default_factory=list)
    hang_up: threading.Event = field(default_factory=threading.Event)


@contextmanager
def mock_chat(tls=None):
    chat = Chat()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            answer = chat.answers.pop(0) if chat.answers else (200, {})
            chat.received.append(Received(self.path, dict(self.headers), body))
            if answer is None:
                chat.hang_up.wait()
                return
            self.send_response(answer[0])
            for name, value in answer[1].items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        chat.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}{SECRET_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield chat
        finally:
            chat.hang_up.set()
            server.shutdown()
