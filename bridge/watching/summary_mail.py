"""A mail with headings and lists, written once and said as text and as HTML in each reader's language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from urllib.parse import unquote

from jinja2 import Environment, PackageLoader, StrictUndefined
from sqlalchemy.orm import Session

from bridge import clock, text
from bridge.accounts import outbox
from bridge.accounts.people import Person
from bridge.barriers.model import Barrier
from bridge.config import settings
from bridge.language import LANGUAGES, Phrase, Translated, long_day, say
from bridge.sites.sites import Site

ZONE = clock.zone("Europe/Berlin")
LONGEST_NAME = 100
RULES_NAMED = 5

_templates = Environment(
    loader=PackageLoader("bridge.watching", "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


@dataclass(frozen=True)
class Item:
    label: str
    url: str | None = None
    note: str | None = None
    items: Sequence["Item"] = ()


@dataclass(frozen=True)
class Section:
    heading: str
    items: Sequence[Item]


@dataclass(frozen=True)
class SummaryMail:
    subject: str
    sender: str  # the organisation's name
    title: str
    paragraphs: Sequence[str]
    action: Item
    sections: Sequence[Section]  # an empty one is left out
    why: str  # the reader gets it


def queue(session: Session, mail: SummaryMail, readers: Sequence[Person]) -> None:
    for language in {reader.language for reader in readers}:
        plain, html = as_text(mail, language), as_html(mail, language)
        for reader in readers:
            if reader.language == language:
                outbox.add(session, reader.email, language, mail.subject, plain, html=html)


def as_html(mail: SummaryMail, language: str) -> str:
    template = _templates.get_template("summary_mail.html")
    return template.render(mail=mail, language=language, say=partial(_line, language), way_out=_way_out())


def as_text(mail: SummaryMail, language: str) -> str:
    line = partial(_line, language)

    def listed(items: Sequence[Item], indent: str) -> Iterator[str]:
        for item in items:
            yield f"{indent}- {line(item.label)}" + (f" – {line(item.note)}" if item.note else "")
            if item.url:
                yield f"{indent}  {item.url}"
            yield from listed(item.items, indent + "  ")

    blocks = [f"{line(mail.sender)}\n{line(mail.title)}", *map(line, mail.paragraphs)]
    blocks.append(f"{line(mail.action.label)}: {mail.action.url}")
    for section in mail.sections:
        if section.items:
            heading = line(section.heading)
            blocks.append("\n".join([heading, "=" * len(heading), *listed(section.items, "")]))
    way_out = _way_out()
    return "\n\n".join([*blocks, f"{line(mail.why)}\n{line(way_out.label)}: {way_out.url}"])


def page_url(org_id: str, path: str = "") -> str:
    return f"{settings().base_url}/o/{org_id}/live/{path}"


def name(written: str) -> str:
    return text.shorten(written, LONGEST_NAME)


def day(moment: datetime) -> Translated:
    return long_day(moment.astimezone(ZONE).date())


def joined(parts: Sequence[str], separator: str = ", ") -> Translated:
    return Translated({code: separator.join(say(part, code) for part in parts) for code in LANGUAGES})


def barrier_items(site: Site, barriers: Sequence[Barrier], count: int) -> list[Item]:
    """One line for each of the first rules, and then how many of `count` barriers are left."""
    by_rule: dict[str, list[Barrier]] = {}
    for barrier in barriers:
        by_rule.setdefault(barrier.rule, []).append(barrier)
    items = []
    for alike in list(by_rule.values())[:RULES_NAMED]:
        first, note = alike[0], _place(alike[0])
        if len(alike) > 1:
            note = Phrase("%(count)d barriers, the first %(place)s", count=len(alike), place=note)
        items.append(Item(_title(first), page_url(site.org_id, f"barriers/{first.id}"), note))
        count -= len(alike)
    return [*items, Item(Phrase("and %(count)d more", count=count))] if count > 0 else items


def _title(barrier: Barrier) -> Translated:
    return Translated({code: name(say(barrier.title, code)) for code in LANGUAGES})


def _place(barrier: Barrier) -> str:
    if barrier.pages > 1:
        return Phrase("on %(count)d pages", count=barrier.pages)
    path = unquote(barrier.path)
    return Phrase("on the start page") if path == "/" else Phrase("on %(path)s", path=name(text.clean(path)))


def _way_out() -> Item:
    return Item(Phrase("Turn this e-mail off"), f"{settings().base_url}/account#mails")


def _line(language: str, words: str) -> str:
    """A line break in a name must not start a line that looks like ours."""
    return text.one_line(say(words, language))
