"""A website on loopback, for the scanner to visit."""

import contextlib
import mimetypes
import threading
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


def page(main="<p>Welcome</p>", head="", after=""):
    """A page that passes axe, but for what is put in it."""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Bakery</title>'
        f'<meta name="viewport" content="width=device-width">{head}</head>'
        f"<body><main><h1>Bakery</h1>{main}</main>{after}</body></html>"
    )


@dataclass
class Answer:
    body: str | bytes = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0  # seconds; cut short when the website closes


def redirect(target, status=302):
    return Answer(status=status, headers={"Location": target})


@dataclass
class Request:
    method: str
    path: str
    headers: Message


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        request = Request(self.command, self.path, self.headers)
        self.server.requests.append(request)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.pages.get(self.path, Answer(page("<p>No such page</p>"), 404))
        answer = answer(request) if callable(answer) else answer
        answer = answer if isinstance(answer, Answer) else Answer(answer)
        self.server.closed.wait(answer.delay)
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        kind = mimetypes.guess_type(urlsplit(self.path).path)[0] or "text/html"
        self.send_response(answer.status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **answer.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_POST = do_HEAD = do_GET

    def handle(self):
        self.server.connections += 1
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format, *args):
        pass


class Website(ThreadingHTTPServer):
    """Serves `pages`: a path with its query gives text, bytes, an `Answer`, or a function from a `Request` to these."""

    request_queue_size = 64

    def __init__(self, pages=None, host="127.0.0.1"):
        super().__init__((host, 0), _Handler)
        self.origin = f"http://{host}:{self.server_port}"
        self.url = self.origin + "/"
        self.pages = dict(pages or {})
        self.requests = []
        self.connections = 0
        self.closed = threading.Event()

    @property
    def asked(self):
        return [request.path for request in self.requests]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()
