"""A small site with real barriers, served on loopback for the demo's scanner."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

_FRAME = """<!doctype html>
<html lang="de">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} – Bäckerei</title>
<style>body {{ font: 1.1rem/2 sans-serif; margin: 2rem }} a {{ display: inline-block; padding: .5rem }}{reset}</style>
<header><nav><a href="/">Start</a> <a href="/aktuelles/">Aktuelles</a> <a href="/kontakt/">Kontakt</a></nav></header>
<main><h1>{title}</h1>{content}</main>
<footer><a class="social-link" href="https://video.example/kanal">{icon}</a></footer>
</html>"""
_PAGES = {
    "/": ("Willkommen", '<p>Brot aus dem Holzofen.</p><img src="/brot.svg" width="240" height="120">'),
    "/aktuelles/": ("Aktuelles", '<p><time style="color: #999">3. September</time> Es gibt Zwiebelkuchen.</p>'),
    "/kontakt/": ("Kontakt", "<p>Wir öffnen um sechs Uhr.</p>"),
}
_ICON = '<svg width="24" height="24" aria-hidden="true"><path d="M4 2l18 10-18 10z"/></svg>'
_LOAF = '<svg xmlns="http://www.w3.org/2000/svg"><ellipse cx="120" cy="60" rx="110" ry="50" fill="peru"/></svg>'
_CAKE = """<svg xmlns="http://www.w3.org/2000/svg"><rect width="240" height="160" fill="linen"/>
<path d="M30 130V70l150-35 30 35v60z" fill="wheat"/><path d="M30 70l150-35 30 35z" fill="crimson"/>
<path d="M30 100h180" stroke="sienna" stroke-width="10"/></svg>"""
_FILES = {"/brot.svg": _LOAF, "/kuchen.svg": _CAKE}
_RESET, _SILENT_PHOTO = ":focus { outline: 0 }", '<img src="/kuchen.svg" alt="" width="240" height="160">'


class Bakery(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.is_updated = f"http://127.0.0.1:{self.server_port}/", False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def answer(self, path: str) -> tuple[int, str, str]:
        """Status, media type and body."""
        if path in _FILES:
            return 200, "image/svg+xml", _FILES[path]
        if path not in _PAGES:
            return 404, "text/plain", "Nicht gefunden"
        title, content = _PAGES[path]
        content += _SILENT_PHOTO * (self.is_updated and path == "/aktuelles/")
        return 200, "text/html", _FRAME.format(title=title, content=content, icon=_ICON, reset=_RESET * self.is_updated)


class _Handler(BaseHTTPRequestHandler):
    server: Bakery

    def do_GET(self) -> None:
        status, media_type, body = self.server.answer(self.path)
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
