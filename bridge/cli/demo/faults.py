"""What is wrong on the demo's sites, in the markup of a WordPress theme."""

from typing import Any, NamedTuple

PAGES = ("", "kontakt/", "aktuelles/")
_RULES = {
    "image-alt": ("critical", "1.1.1"),
    "color-contrast": ("serious", "1.4.3"),
    "link-name": ("serious", "2.4.4"),
    "valid-lang": ("serious", "3.1.2"),
    "label": ("critical", "4.1.2"),
    "button-name": ("critical", "4.1.2"),
    "frame-title": ("serious", "4.1.2"),
}


class Fault(NamedTuple):
    rule: str
    selector: str
    html_snippet: str
    pages: tuple[str, ...] = PAGES
    help: str | None = None


def photo(file: str, page: str = "") -> Fault:
    return Fault("image-alt", ".wp-block-image > img", f'<img src="/wp-content/uploads/2026/09/{file}">', (page,))


ICON_LINK = Fault("link-name", "footer .social-link", '<a class="social-link" href="https://video.example/kanal"></a>')
MAIL_FIELD = Fault("label", "#mail", '<input id="mail" type="email" name="your-email">', ("kontakt/",))
ALL = (
    ICON_LINK,
    Fault(
        "color-contrast",
        ".entry-date",
        '<time class="entry-date">3. September</time>',
        ("", "aktuelles/"),
        "The contrast is 2.84 (foreground #999999, background #ffffff), and should be 4.5:1.",
    ),
    photo("team-1024x683.jpg"),
    MAIL_FIELD,
    Fault("frame-title", ".anfahrt > iframe", '<iframe src="https://karte.example/embed?id=17">', ("kontakt/",)),
    photo("sommerfest-1024x683.jpg", "aktuelles/"),
    Fault("button-name", "header .menu-toggle", '<button class="menu-toggle"><svg></svg></button>'),
    photo("eingang-768x512.jpg", "kontakt/"),
    Fault("link-name", ".download", '<a class="download" href="/wp-content/uploads/preise.pdf"></a>', ("",)),
    Fault("valid-lang", ".claim", '<span class="claim" lang="englisch">Always there</span>', ("",)),
)


def scan(site_url: str, *faults: Fault) -> dict[str, Any]:
    """The body of a scan that finds these."""
    findings = [
        {
            "rule": fault.rule,
            "page_url": site_url + page,
            "severity": _RULES[fault.rule][0],
            "success_criteria": [_RULES[fault.rule][1]],
            "selector": fault.selector,
            "html_snippet": fault.html_snippet,
            "help": fault.help,
        }
        for fault in faults
        for page in fault.pages
    ]
    pages = [site_url + page for page in PAGES]
    return {"status": "completed", "scanner": "axe-core", "pages": pages, "findings": findings}
