"""A declaration's section on content that is not accessible, written for a site's visitors from its barriers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from sqlalchemy import case, select
from sqlalchemy.orm import Session

from bridge import text
from bridge.barriers.history import entered_paths
from bridge.barriers.model import ACCEPTED, BURDEN, IS_ENTERED, OUT_OF_SCOPE, Barrier, Dismissal, Page, Place
from bridge.declarations.evidence import Evidence
from bridge.declarations.writer import Writer, escaped, link
from bridge.language import Phrase
from bridge.scans.report import in_order
from bridge.sites import addresses
from bridge.sites.sites import Site
from bridge.wcag import criteria, rules

NAMED_PAGES = 5
HEADING = Phrase("Content that is not accessible")
SOME = Phrase("We know of the following barriers on this website.")
NONE = Phrase("Automated checks currently show no barriers on this website.")
NONE_AT_ALL = Phrase("Neither automated checks nor tests by hand have shown a barrier on this website.")
UNCHECKED = Phrase("No results of an automated check are available for this website yet.")
CAVEAT = Phrase("Automated checks do not find every barrier. Please tell us if you come across one.")
REASONS = {
    None: Phrase("Not compliant with the requirements"),
    BURDEN: Phrase("Disproportionate burden"),
    OUT_OF_SCOPE: Phrase("Content outside the scope of the law"),
}
WHY = {
    BURDEN: Phrase("Making the following accessible would be a disproportionate burden for us at present."),
    OUT_OF_SCOPE: Phrase("The legal requirements do not apply to the following."),
}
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
class Section:
    markdown: str
    criteria: list[str]  # that it names
    has_barriers: bool


class _Topic(NamedTuple):
    """Barriers that agree in all of this are one and the same thing to a visitor."""

    title: str  # like the next, as Markdown
    explanation: str
    exemption: str | None
    alternative: str | None
    planned_for: date | None


@dataclass
class _Extent:
    criteria: set[str] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)


def write(session: Session, site: Site, mode: str, writer: Writer, evidence: Evidence, *, with_pages: bool) -> Section:
    topics = _topics(session, site, mode, writer)
    without_barriers = NONE_AT_ALL if evidence.is_complete else NONE if evidence.last_scan_at else UNCHECKED
    blocks = [writer.heading(2, HEADING), SOME if topics else without_barriers, "" if evidence.is_complete else CAVEAT]
    for exemption, heading in REASONS.items():
        if under_it := [topic for topic in topics if topic.exemption == exemption]:
            blocks += [writer.heading(3, heading), WHY.get(exemption or "", "")]
        for topic in under_it:
            where = _where(topics[topic].paths, site, writer) if with_pages else ""
            facts = writer.items(_facts(topic, where, in_order(topics[topic].criteria), writer))
            blocks += [writer.heading(4, topic.title), topic.explanation, facts]
    named = in_order({number for extent in topics.values() for number in extent.criteria})
    return Section(writer.joined(blocks), named, bool(topics))


def _topics(session: Session, site: Site, mode: str, writer: Writer) -> dict[_Topic, _Extent]:
    """The most urgent first."""
    order = (Barrier.severity_rank, Barrier.rule, Barrier.criteria)
    own_words = (
        case((IS_ENTERED, Barrier.scanner_title)).label("own_title"),
        Barrier.description,
        Barrier.entered_pages,
    )
    places = (
        select(*order, Page.path, *own_words, Dismissal.exemption, Dismissal.alternative, Dismissal.planned_for)
        .where(Barrier.site_id == site.id, Barrier.mode == mode, ~Barrier.advisory, Barrier.pages > 0)
        .outerjoin(Place, Place.barrier_id == Barrier.id)
        .outerjoin(Page, Page.id == Place.page_id)
        .outerjoin(Barrier.dismissal)
        .where(Barrier.dismissal_id.is_(None) | (Dismissal.reason == ACCEPTED))
        .distinct()
        .order_by(*order)
    )
    topics: dict[_Topic, _Extent] = defaultdict(_Extent)
    for place in session.execute(places):
        numbers = place.criteria.split()
        if place.own_title:
            words = writer.line(place.own_title), writer.paragraphs(place.description)
        else:
            words = _describe(place.rule, numbers)
        extent = topics[_Topic(*words, place.exemption, place.alternative, place.planned_for)]
        extent.criteria.update(numbers)
        extent.paths.update(entered_paths(place.entered_pages) or [place.path])
    return topics


def _describe(rule: str, numbers: Sequence[str]) -> tuple[str, str]:
    if explanation := rules.explain(rule):
        return explanation.title, explanation.affects
    for number in numbers:
        if name := criteria.name(number):
            return name, BY_GUIDELINE[number.rpartition(".")[0]]
    return OTHER, UNEXPLAINED


def _facts(topic: _Topic, where: str, numbers: Sequence[str], writer: Writer) -> Iterator[str]:
    yield where
    if numbers:
        labels = ", ".join(writer.say(criteria.label(number)) for number in numbers)
        yield Phrase("Not met: WCAG %(criteria)s", criteria=labels)
    if topic.alternative:
        yield Phrase("What you can do instead: %(alternative)s", alternative=writer.line(topic.alternative))
    if topic.planned_for:
        yield Phrase("We plan to fix this by %(day)s.", day=writer.day(topic.planned_for))


def _where(paths: Iterable[str], site: Site, writer: Writer) -> str:
    """A page that has no web address, such as a file on a developer's disk, is nothing that a visitor can open."""
    public = sorted((path for path in paths if path.startswith("/")), key=lambda path: (len(path), path))
    links = ", ".join(link(_label(path, writer), addresses.url_of(path, site.url)) for path in public[:NAMED_PAGES])
    if len(public) > NAMED_PAGES:
        return Phrase("Where: on %(count)s pages, among them %(pages)s", count=len(public), pages=links)
    return Phrase("Where: %(pages)s", pages=links) if public else ""


def _label(path: str, writer: Writer) -> str:
    if path == "/":
        return writer.say(Phrase("Home page"))
    words = text.shorten("".join(letter for letter in unquote(path.removeprefix("//")) if letter.isprintable()), 80)
    # An invisible word joiner keeps a path such as /release-1.4.3/ from naming a criterion.
    return escaped(re.sub(r"(?<=\d)\.(?=\d)", ".\u2060", words))
