"""A generated site's nightly scan: 15 findings on each page, nine of them the theme's."""

import json
import random
import secrets
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from bridge import clock
from tests.support.clients import HOME, barrier

WORDS = ("brot", "sommer", "fest", "verein", "markt", "kurs", "team", "rathaus", "garten", "kinder", "winter", "musik")
CRITERIA = {"image-alt": "1.1.1", "color-contrast": "1.4.3", "link-name": "2.4.4", "label": "4.1.2"}


def scan(pages: int, nights_ago: int, *, nonces: bool = False, whole_site: bool = True) -> bytes:
    """Each night, a photo on the first page is swapped: one barrier is new, and one fixed."""
    findings = [one for number in range(pages) for one in _page(number, nights_ago, nonces)]
    body = {
        "status": "completed",
        "finished_at": clock.iso(clock.now() - timedelta(days=nights_ago)),
        "whole_site": whole_site,
        "pages": list(dict.fromkeys(one["page_url"] for one in findings)),
        "findings": findings,
    }
    return json.dumps(body).encode()


def _page(number: int, nights_ago: int, nonces: bool) -> Iterator[dict[str, Any]]:
    dice = random.Random(number)

    def name() -> str:
        return "-".join(dice.sample(WORDS, 3))

    url = f"{HOME}{name()}-{number}/"

    def finding(rule: str, selector: str, snippet: str, advice: str = "The element has no accessible name.") -> Any:
        texts = {"title": f"The rule {rule} fails", "help": advice, "help_url": f"https://rules.example/{rule}"}
        return barrier(rule, CRITERIA[rule], url, severity="serious", selector=selector, html_snippet=snippet, **texts)

    grey = "The contrast is 2.8 (foreground #999999, background #ffffff), and should be 4.5:1."
    for word in WORDS[:4]:
        yield finding(
            "link-name", f"footer .icon-{word}", f'<a class="icon-{word}" href="https://{word}.example/"></a>'
        )
        yield finding("color-contrast", f"nav .menu-{word} > a", f'<a href="{HOME}{word}/">{word}</a>', grey)
    nonce = secrets.token_hex(16) if nonces else ""
    yield finding("label", "header .search", f'<input class="search" name="s" data-nonce="{nonce}">')
    for place in range(3):
        yield finding("color-contrast", f".post-{number} p:nth-child({place + 1})", f"<p>{name()} {name()}</p>", grey)
        file = f"nacht-{nights_ago}" if number == place == 0 else f"{name()}-{dice.randrange(10_000)}"
        image = f"wp-image-{number * 3 + place}"
        source = f"{HOME}wp-content/uploads/2026/{dice.randint(1, 12):02}/{file}-1024x683.jpg"
        yield finding("image-alt", f".{image}", f'<img class="{image}" src="{source}" width="1024" height="683">')
