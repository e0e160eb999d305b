"""A mail with headings and lists, written once and said as text and as HTML in each reader's language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from sqlalchemy.orm import Session

from bridge import text
from bridge.accounts import outbox
from bridge.accounts.actor import LIVE
from bridge.accounts.people import Person
from bridge.barriers.model import Barrier
from bridge.config import settings
from bridge.events.message import page_path
from bridge.language import LANGUAGES, Phrase, Translated, say
from bridge.sites import addresses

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
    can_be_turned_off: bool = True


def queue(
    session: Session, mail: SummaryMail, readers: Sequence[Person], attachment: outbox.File | None = None
) -> None:
    for language in {reader.language for reader in readers}:
        plain, html = as_text(mail, language), as_html(mail, language)
        for reader in readers:
            if reader.language == language:
                outbox.add(session, reader.email, language, mail.subject, plain, html=html, attachment=attachment)


def as_html(mail: SummaryMail, language: str) -> str:
    template = _templates.get_template("summary_mail.html")
    return template.render(mail=mail, language=language, say=partial(_line, language), way_out=_way_out(mail))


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
    way_out = _way_out(mail)
    return "\n\n".join([*blocks, line(mail.why) + (f"\n{line(way_out.label)}: {way_out.url}" if way_out else "")])


def page_url(org_id: str, path: str = "", mode: str = LIVE) -> str:
    return settings().base_url + page_path(org_id, mode, path)


def name(written: str) -> str:
    return text.shorten(written, LONGEST_NAME)


def joined(parts: Sequence[str], separator: str = ", ") -> Translated:
    return Translated({code: separator.join(say(part, code) for part in parts) for code in LANGUAGES})


def barrier_item(barrier: Barrier) -> Item:
    url = page_url(barrier.site.org_id, f"barriers/{barrier.id}", barrier.mode)
    return Item(_title(barrier), url, _place(barrier))


def rule_items(firsts: Sequence[tuple[Barrier, int]], count: int) -> list[Item]:
    """A line for each rule, from its first barrier and its number of them; then how many of `count` are left."""
    items = []
    for barrier, alike in firsts[:RULES_NAMED]:
        item = barrier_item(barrier)
        several = Phrase("%(count)d barriers, the first %(place)s", count=alike, place=item.note)
        items.append(replace(item, note=several) if alike > 1 else item)
        count -= alike
    return [*items, Item(Phrase("and %(count)d more", count=count))] if count > 0 else items


def _title(barrier: Barrier) -> Translated:
    return Translated({code: name(say(barrier.title, code)) for code in LANGUAGES})


def _place(barrier: Barrier) -> str:
    if barrier.pages > 1:
        return Phrase("on %(count)d pages", count=barrier.pages)
    path = addresses.readable(barrier.path)
    return Phrase("on the start page") if path == "/" else Phrase("on %(path)s", path=name(path))


def _way_out(mail: SummaryMail) -> Item | None:
    url = f"{settings().base_url}/account#mails"
    return Item(Phrase("Turn this e-mail off"), url) if mail.can_be_turned_off else None


def _line(language: str, words: str) -> str:
    """A line break in a name must not start a line that looks like ours."""
    return text.one_line(say(words, language))
