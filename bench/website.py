"""Two shops on loopback, each with a sitemap and three barriers a page: a light one, and one as heavy as real sites."""

import io
import random
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

BARRIERS = {"image-alt", "button-name", "color-contrast"}  # axe's rules that every page fails
PHOTOS = 12

_STYLE = """
body { margin: 0; font: 16px/1.5 sans-serif; color: #222; background: #fff }
nav ul { display: flex; flex-wrap: wrap; gap: 1rem; list-style: none }
nav ul[hidden] { display: none }
nav ul ul { position: absolute; padding: 1rem; background: #fff }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem }
article { padding: 1rem; border: 1px solid #ccc; border-radius: .5rem }
.faint { color: #bbb }
.photo { width: 100%; height: 24rem; object-fit: cover; transition: opacity .4s }
.waits { opacity: 0 }
"""
_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" cy=".5" r=".4" fill="teal"/></svg>'
# What themes do: photos fade in, the header reacts to scrolling, and a menu opens.
_BEHAVIOUR = """
const entrance = new IntersectionObserver((all) => all.forEach((one) => {
  if (one.isIntersecting) one.target.classList.remove("waits");
}));
document.querySelectorAll(".photo").forEach((photo) => { photo.classList.add("waits"); entrance.observe(photo); });
addEventListener("scroll", () => document.querySelector("header").classList.toggle("small", scrollY > 100));
document.querySelectorAll("[aria-expanded]").forEach((button) => button.addEventListener("click", () => {
  button.ariaExpanded = !(button.nextElementSibling.hidden = !button.nextElementSibling.hidden);
}));
"""


@dataclass
class Shop:
    pages: int
    is_heavy: bool
    photos_lack_text: bool = False
    origin: str = ""
    changed: set[int] = field(default_factory=set)  # the numbers of pages that have got a further sentence

    @property
    def name(self) -> str:
        return "1,700 elements, 2 MB of script and 12 photos" if self.is_heavy else "600 elements"

    @property
    def urls(self) -> list[str]:
        """The start page's comes first."""
        return [f"{self.origin}/", *(f"{self.origin}/shelf-{number}" for number in range(1, self.pages))]

    def file(self, path: str) -> tuple[int, str, str | bytes]:
        if self.origin + path in (urls := self.urls):
            return 200, "text/html", self._page(urls.index(self.origin + path), urls)
        if path.endswith(".svg"):
            return 200, "image/svg+xml", _PICTURE
        if path.endswith(".jpg"):
            return 200, "image/jpeg", _photo(int(path.removesuffix(".jpg").rpartition("-")[2]))
        if path == "/shop.css":
            return 200, "text/css", _STYLE
        if path == "/shop.js":
            return 200, "text/javascript", _script()
        if path == "/sitemap.xml":
            entries = "".join(f"<url><loc>{url}</loc></url>" for url in urls)
            return 200, "text/xml", f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'
        return 404, "text/plain", "Not found"

    def _page(self, number: int, urls: list[str]) -> str:
        menu = "".join(f'<li><a href="{urls[(number + step) % len(urls)]}">Aisle {step}</a></li>' for step in range(12))
        shelves, script = _cards(number, range(56)), ""
        if self.is_heavy:
            more = "".join(f'<li><a href="{url}">Sale {step}</a></li>' for step, url in enumerate(urls[:8]))
            menu += f'<li><button aria-expanded="false">Sale</button><ul hidden>{more}</ul></li>'
            shelves = "".join(
                f'<img class="photo" src="/{number}-{row}.jpg" alt="{"" if self.photos_lack_text else "A laid table"}">'
                + _cards(number, range(row * 14, row * 14 + 14))
                for row in range(PHOTOS)
            )
            script = (
                f'<script>var shop = {{"nonce": "{secrets.token_hex(5)}"}}</script><script src="/shop.js"></script>'
            )
        return (
            f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Shelf {number}</title>'
            '<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/shop.css"></head><body>'
            f"<header><nav><ul>{menu}</ul></nav></header><main><h1>Shelf {number}</h1>"
            '<img src="/offer.svg" width="200" height="100"><button></button><p class="faint">While stocks last</p>'
            f"{'<p>New glazes have come in.</p>' * (number in self.changed)}{shelves}"
            f"</main><footer><p>Open on weekdays</p></footer>{script}</body></html>"
        )


def _cards(number: int, items: range) -> str:
    cards = "".join(
        f'<article><img src="/{number}-{item % 6}.svg" alt="A teal plate" width="200" height="100">'
        f"<h2>Plate {number}.{item}</h2><p>Glazed by hand, <em>safe in the dishwasher</em>.</p>"
        f"<ul><li>{item + 10} cm</li><li>Stoneware</li></ul><div><button>Add plate {item}</button></div></article>"
        for item in items
    )
    return f'<div class="cards">{cards}</div>'


@cache
def _photo(seed: int) -> bytes:
    """2,400 by 1,600 pixels, in about 500 KB."""
    noise = Image.frombytes("RGB", (200, 133), random.Random(seed).randbytes(200 * 133 * 3))
    noise.resize((2400, 1600), Image.Resampling.BICUBIC).save(file := io.BytesIO(), "JPEG", quality=60)
    return file.getvalue()


@cache
def _script() -> str:
    """Like a bundle of libraries: all is parsed, and a tenth runs."""
    parts = "".join(
        f"parts.push(function part{number}(options) {{ const made = {{ name: 'part{number}', sizes: [] }};"
        f" for (let at = 0; at < {number % 9}; at++) made.sizes.push(at * {number} + (options?.gap ?? 0));"
        " return made; });\n"
        for number in range(10_400)
    )
    run = "const made = parts.filter((_, at) => at % 10 === 0).map((part) => part());"
    return f"const parts = [];\n{parts}{run}{_BEHAVIOUR}"


@contextmanager
def serving(pages: int, *, is_heavy: bool = False, photos_lack_text: bool = False) -> Iterator[Shop]:
    shop = Shop(pages, is_heavy, photos_lack_text)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            status, kind, content = shop.file(self.path)
            body = content.encode() if isinstance(content, str) else content
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-cache" if kind == "text/html" else "max-age=3600")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128  # eight tabs connect at once

        def handle_error(self, *_: object) -> None:
            """Browsers hang up."""

    for seed in range(PHOTOS * is_heavy):
        _photo(seed)
    with Server(("127.0.0.1", 0), Handler) as server:
        shop.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield shop
        finally:
            server.shutdown()
