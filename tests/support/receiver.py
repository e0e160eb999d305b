"""HTTPS endpoints on loopback, which keep what they get and answer as they are told."""

import json
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import trustme
from standardwebhooks import Webhook

from tests.support.servers import until


class Authority:
    def __init__(self, folder):
        self.ca, self.file = trustme.CA(), folder / "ca.pem"
        self.ca.cert_pem.write_to_path(self.file)

    def context(self, *names, **options):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.ca.issue_cert(*names, **options).configure_cert(context)
        return context


def answer(status, body=b"", headers=None, after=0):
    lines = "".join(f"{name}: {value}\r\n" for name, value in {"Content-Length": len(body), **(headers or {})}.items())

    def write(connection):
        time.sleep(after)
        connection.wfile.write(f"HTTP/1.1 {status} X\r\n{lines}\r\n".encode() + body)

    return write


def flood(repeated, start=b""):
    def write(connection):
        connection.wfile.write(start)
        while True:
            connection.wfile.write(repeated * (1 + 50_000 // len(repeated)))

    return write


def silence(connection):
    connection.close_connection = True
    connection.rfile.peek()


class Hook:
    """Gives its answers one by one, and the last one ever after."""

    def __init__(self, url, answers):
        self.url, self.requests = url, []
        self.answers = list(answers or [204])
        self.busy, self.peak = set(), 0

    @property
    def events(self):
        return [json.loads(request.body) for request in self.requests[:]]

    @property
    def types(self):
        return [event["type"] for event in self.events]

    def wait(self, count=1, seconds=30):
        until(lambda: len(self.requests) >= count, seconds, f"request {count}")
        return self.events

    def verified(self, position=-1, secret=None):
        """By the Standard Webhooks library, which shares no code with the sender."""
        request = self.requests[position]
        return Webhook(secret or self.secret).verify(request.body, dict(request.headers))


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        size = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(size)) != size:
            raise ConnectionAbortedError
        self.body, hook = body, self.server.hooks[int(self.path.split("/")[1])]
        with self.server.lock:
            step = hook.answers[0]
            del hook.answers[: len(hook.answers) > 1]
            hook.requests.append(SimpleNamespace(body=body, headers=self.headers, path=self.path, at=time.monotonic()))
            hook.busy.add(self)
            hook.peak = max(hook.peak, len(hook.busy))
        try:
            (step if callable(step) else answer(step))(self)
        finally:
            hook.busy.discard(self)


class Receiver(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, context):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.context, self.hooks, self.accepted, self.lock = context, [], [], threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def hook(self, *answers, host="127.0.0.1", tail="hook"):
        self.hooks.append(Hook(f"https://{host}:{self.server_port}/{len(self.hooks)}/{tail}", answers))
        return self.hooks[-1]

    def finish_request(self, request, client_address):
        self.accepted.append(client_address)
        with self.context.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, client_address)

    def handle_error(self, *_):
        """A sender that hangs up is part of many tests."""
