"""A shop on loopback: a sitemap, and pages of about 600 elements with a style sheet, pictures and three barriers."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BARRIERS = {"image-alt", "button-name", "color-contrast"}  # axe's rules that every page fails

_STYLE = """
body { margin: 0; font: 16px/1.5 sans-serif; color: #222; background: #fff }
nav ul { display: flex; flex-wrap: wrap; gap: 1rem; list-style: none }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem }
article { padding: 1rem; border: 1px solid #ccc; border-radius: .5rem }
.faint { color: #bbb }
"""
_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" cy=".5" r=".4" fill="teal"/></svg>'


def addresses(origin: str, pages: int) -> list[str]:
    return [f"{origin}/", *(f"{origin}/shelf-{number}" for number in range(1, pages))]


def _page(number: int, urls: list[str]) -> str:
    menu = "".join(f'<li><a href="{urls[(number + step) % len(urls)]}">Aisle {step}</a></li>' for step in range(12))
    cards = "".join(
        f'<article><img src="/{number}-{item % 6}.svg" alt="A teal plate" width="200" height="100">'
        f"<h2>Plate {number}.{item}</h2><p>Glazed by hand, <em>safe in the dishwasher</em>.</p>"
        f"<ul><li>{item + 10} cm</li><li>Stoneware</li></ul><div><button>Add plate {item}</button></div></article>"
        for item in range(56)
    )
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Shelf {number}</title>'
        '<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/shop.css"></head><body>'
        f"<header><nav><ul>{menu}</ul></nav></header><main><h1>Shelf {number}</h1>"
        '<img src="/offer.svg" width="200" height="100"><button></button><p class="faint">While stocks last</p>'
        f'<div class="cards">{cards}</div></main><footer><p>Open on weekdays</p></footer></body></html>'
    )


def _file(origin: str, path: str, pages: int) -> tuple[int, str, str]:
    urls = addresses(origin, pages)
    if origin + path in urls:
        return 200, "text/html", _page(urls.index(origin + path), urls)
    if path.endswith(".svg"):
        return 200, "image/svg+xml", _PICTURE
    if path == "/shop.css":
        return 200, "text/css", _STYLE
    if path == "/sitemap.xml":
        entries = "".join(f"<url><loc>{url}</loc></url>" for url in urls)
        return 200, "application/xml", f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'
    return 404, "text/plain", "Not found"


@contextmanager
def serving(pages: int) -> Iterator[list[str]]:
    """Yields the pages' addresses, the start page's first."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            status, kind, text = _file(origin, self.path, pages)
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(text.encode())))
            self.send_header("Cache-Control", "no-cache" if kind == "text/html" else "max-age=3600")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128  # eight tabs connect at once

    with Server(("127.0.0.1", 0), Handler) as server:
        origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield addresses(origin, pages)
        finally:
            server.shutdown()
