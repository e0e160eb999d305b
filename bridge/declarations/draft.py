"""A declaration's section on content that is not accessible, written for a site's visitors from its barriers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import text
from bridge.barriers import queries
from bridge.barriers.model import ACCEPTED, Barrier, Dismissal, Page, Place
from bridge.language import LANGUAGES, Phrase, say
from bridge.scans.report import in_order
from bridge.sites import addresses
from bridge.sites.sites import Site
from bridge.wcag import criteria, rules

NAMED_PAGES = 5
HEADING = Phrase("Content that is not accessible")
SOME = Phrase("We know of the following barriers on this website.")
NONE = Phrase("Automated checks currently show no barriers on this website.")
UNCHECKED = Phrase("No results of an automated check are available for this website yet.")
CLOSING = Phrase("Automated checks do not find every barrier. Please tell us if you come across one.")
OTHER, UNEXPLAINED = Phrase("Other barriers"), Phrase("Some content is hard to use for people with disabilities.")
# For a rule that we have no words for: a scanner's own are meant for developers, and are seldom in the right language.
BY_GUIDELINE = {
    "1.1": Phrase("Some images or graphics have no description that blind people can have read aloud."),
    "1.2": Phrase("Some videos or recordings lack captions, a description or a text version."),
    "1.3": Phrase("The structure or purpose of some content is not clear to everyone, as when it is read aloud."),
    "1.4": Phrase("Some content is hard to make out, to enlarge or to tell from its background."),
    "2.1": Phrase("Some functions are hard or impossible to use with a keyboard."),
    "2.2": Phrase("Some content moves, changes or expires before everyone has had time to use it."),
    "2.3": Phrase("Some content flashes or moves in a way that can cause discomfort or seizures."),
    "2.4": Phrase("In some places it is hard to find your way with a keyboard or a screen reader."),
    "2.5": Phrase("Some controls are hard to use by touch, mouse or voice."),
    "3.1": Phrase("Some text is hard to understand, or is pronounced wrongly when it is read aloud."),
    "3.2": Phrase("Some pages or controls behave in unexpected ways."),
    "3.3": Phrase("Some forms give too little help with filling them in or correcting mistakes."),
    "4.1": Phrase("Screen readers and other aids do not convey some controls or messages correctly."),
}


@dataclass(frozen=True)
class Draft:
    language: str
    markdown: str
    known_criteria: list[str]


@dataclass
class _Topic:
    """The barriers that are one and the same thing to a visitor."""

    explanation: str
    criteria: set[str] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)


def language_for(locale: str) -> str:
    """English where we do not have the locale's own."""
    language = locale.partition("-")[0].lower()
    return language if language in LANGUAGES else "en"


def write(session: Session, site: Site, mode: str, language: str, *, with_pages: bool = True) -> Draft:
    topics = _topics(session, site, mode)
    opening = SOME if topics else NONE if queries.summary(session, site, mode).last_scan_at else UNCHECKED
    blocks = [f"## {say(HEADING, language)}", say(opening, language)]
    for title, topic in topics.items():
        facts = [_where(topic.paths, site, language) if with_pages else "", _unmet(in_order(topic.criteria), language)]
        blocks += [f"### {say(title, language)}", say(topic.explanation, language)]
        blocks.append("\n".join(f"- {fact}" for fact in facts if fact))
    blocks.append(say(CLOSING, language))
    known = in_order({number for topic in topics.values() for number in topic.criteria})
    return Draft(language, "\n\n".join(filter(None, blocks)) + "\n", known)


def _topics(session: Session, site: Site, mode: str) -> dict[str, _Topic]:
    """By title, the most urgent first."""
    places = (
        select(Barrier.severity_rank, Barrier.rule, Barrier.criteria, Page.path)
        .where(Barrier.site_id == site.id, Barrier.mode == mode, ~Barrier.advisory)
        .join(Place, Place.barrier_id == Barrier.id)
        .join(Page, Page.id == Place.page_id)
        .outerjoin(Barrier.dismissal)
        .where(Barrier.dismissal_id.is_(None) | (Dismissal.reason == ACCEPTED))
        .distinct()
        .order_by(Barrier.severity_rank, Barrier.rule, Barrier.criteria)
    )
    topics: dict[str, _Topic] = {}
    for _, rule, numbers, path in session.execute(places):
        title, explanation = _describe(rule, numbers.split())
        topic = topics.setdefault(title, _Topic(explanation))
        topic.criteria.update(numbers.split())
        topic.paths.add(path)
    return topics


def _describe(rule: str, numbers: Sequence[str]) -> tuple[str, str]:
    if explanation := rules.explain(rule):
        return explanation.title, explanation.affects
    for number in numbers:
        if name := criteria.name(number):
            return name, BY_GUIDELINE[number.rpartition(".")[0]]
    return OTHER, UNEXPLAINED


def _unmet(numbers: Sequence[str], language: str) -> str:
    labels = ", ".join(say(criteria.label(number), language) for number in numbers)
    return say(Phrase("Not met: WCAG %(criteria)s", criteria=labels), language) if numbers else ""


def _where(paths: Iterable[str], site: Site, language: str) -> str:
    """A page that has no web address, such as a file on a developer's disk, is nothing that a visitor can open."""
    public = sorted((path for path in paths if path.startswith("/")), key=lambda path: (len(path), path))
    links = ", ".join(_link(path, site, language) for path in public[:NAMED_PAGES])
    if len(public) > NAMED_PAGES:
        return say(Phrase("Where: on %(count)s pages, among them %(pages)s", count=len(public), pages=links), language)
    return say(Phrase("Where: %(pages)s", pages=links), language) if public else ""


def _link(path: str, site: Site, language: str) -> str:
    label = say(Phrase("Home page"), language) if path == "/" else _as_text(unquote(path.removeprefix("//")))
    address = quote(addresses.url_of(path, site.url), safe="%/:?#=&+,;@!~[]")
    return f"[{label}]({address.replace('&', '&amp;') if ';' in address else address})"


def _as_text(words: str) -> str:
    words = text.shorten("".join(letter for letter in words if letter.isprintable()), 80)
    # An invisible word joiner keeps a path such as /release-1.4.3/ from naming a criterion.
    words = re.sub(r"(?<=\d)\.(?=\d)", ".\u2060", words)
    return re.sub(r"[\\`*_\[\]<>&~|!]", r"\\\g<0>", words)
