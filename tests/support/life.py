"""A site's life, by chance: scans of all kinds by two scanners, and what people do in between."""

from datetime import UTC, datetime, timedelta

from bridge import clock
from tests.support.clients import HOME, barrier, button, cut_photo, icon_link, image

PAGES = [f"{HOME}{number}/" for number in range(6)]
STATUSES = ("open", "fixed", "removed", "dismissed")
PLAIN = [
    icon_link,
    lambda page: image("brot", page),
    lambda page: image("torte", page),
    lambda page: barrier(page=page),
]


def pale(page, colour=None):
    advice = {"help": f"{colour} on #ffffff"} if colour else {}
    return barrier("color-contrast", "1.4.3", page, selector="p", html_snippet='<p class="tipp">', **advice)


UNCLEAR = [
    pale,
    lambda page: pale(page, "#aaaaaa"),
    lambda page: pale(page, "#bbbbbb"),
    cut_photo,
    button,
    lambda page: barrier("list", "1.3.1", page, selector="footer ul", html_snippet="<ul>"),
]


class Calendar:
    """Stands in for the clock. Within a step only microseconds pass, so that twins get the same times."""

    def __init__(self, monkeypatch):
        self.moment = datetime(datetime.now(UTC).year + 1, 1, 20, tzinfo=UTC)
        monkeypatch.setattr(clock, "now", self._now)

    def _now(self):
        self.moment += timedelta(microseconds=1)
        return self.moment

    def advance(self, **distance):
        self.moment = self.moment.replace(microsecond=0) + timedelta(**distance)


def some_scan(dice, now, makers=(*PLAIN, *UNCLEAR)):
    pages = dice.sample(PAGES, dice.choice([1, 2, 3, 6, 6]))
    assessed, rest = pages[: dice.randint(len(pages) // 2 + 1, len(pages))], [one for one in PAGES if one not in pages]
    findings = [dice.choice(makers)(dice.choice(assessed)) for _ in range(dice.randint(0, 8))]
    return {
        "status": "completed",
        "scanner": dice.choice("xxy"),
        "scanner_version": dice.choice("11112"),
        "finished_at": clock.iso(now - timedelta(days=dice.choice([0, 0, 0, 0, 3]))),
        "pages": assessed,
        "failed_pages": pages[len(assessed) :],
        "gone_pages": rest[:1] if dice.random() < 0.3 else [],
        "whole_site": dice.random() < 0.4,
        "findings": [one | {"needs_review": dice.random() < 0.1} for one in findings],
    }
