"""A whole declaration as Markdown, with the parts that the law asks of its kind. Pure.

For a public body they follow the model of Decision (EU) 2018/1523, and for a business Anlage 3 of the BFSG.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from bridge.declarations.details import PUBLIC_BODY, STANDARD, THIRD_PARTY, Details
from bridge.declarations.evidence import Evidence
from bridge.declarations.model import FULL, NONE
from bridge.declarations.section import Section
from bridge.declarations.writer import Writer, escaped, link
from bridge.language import Phrase
from bridge.sites import addresses
from bridge.sites.sites import Site

TITLE = Phrase("Accessibility statement")


@dataclass(frozen=True)
class Document:
    site: Site
    details: Details
    evidence: Evidence
    section: Section
    conformance_status: str
    first_published_at: datetime
    now: datetime
    writer: Writer

    def markdown(self) -> str:
        blocks = self._of_public_body() if self.details.kind == PUBLIC_BODY else self._of_business()
        return self.writer.joined([self.writer.heading(1, TITLE), *blocks]) + "\n"

    def _of_public_body(self) -> Iterator[str]:
        details, line, paragraphs = self.details, self.writer.line, self.writer.paragraphs
        yield from self._introduction()
        yield Phrase("Legal basis: %(law)s", law=line(details.legal_basis))
        yield self._other_forms()
        yield self._heading(Phrase("How accessible this website is"))
        yield Phrase("The requirements are those of %(standard)s. %(status)s", **self._standard, status=self._status())
        yield self.section.markdown
        yield self._heading(Phrase("How this statement was prepared"))
        yield from self._preparation()
        yield from self._feedback()
        yield self._heading(Phrase("Enforcement procedure"))
        yield paragraphs(details.enforcement_procedure) or Phrase(
            "If you have told us of a barrier and get no satisfactory answer, you can turn to the following body. "
            "It looks into your case, and tries to find a solution with you and us."
        )
        yield paragraphs(details.enforcement_body)

    def _of_business(self) -> Iterator[str]:
        details, paragraphs = self.details, self.writer.paragraphs
        yield from self._introduction()
        yield self._heading(Phrase("What we offer"))
        yield paragraphs(details.service_description)
        yield self._heading(Phrase("How to use our service"))
        yield paragraphs(details.service_use)
        yield self._heading(Phrase("Which requirements apply"))
        yield Phrase(
            "The accessibility requirements of the German Accessibility Strengthening Act (BFSG) and its ordinance "
            "(BFSGV) apply to our service. The website must be perceivable, operable, understandable and robust. "
            "Our yardstick for that is %(standard)s.",
            **self._standard,
        )
        yield self._heading(Phrase("How we meet them"))
        yield paragraphs(details.measures)
        if details.lists_barriers:
            yield self._status()
            yield self.section.markdown
        yield from self._feedback()
        yield self._heading(Phrase("Market surveillance authority"))
        yield Phrase("This authority checks that the requirements are met. You can turn to it too.")
        yield paragraphs(details.enforcement_body)
        yield self._dates()

    @property
    def _standard(self) -> dict[str, str]:
        return {"standard": escaped(self.details.standard) if self.details.standard else STANDARD}

    def _introduction(self) -> Iterator[str]:
        address = link(escaped(addresses.name_of(self.site.url)), self.site.url)
        yield Phrase(
            "This statement is about the website %(address)s. We want everyone to be able to use it, with or without "
            "a disability.",
            address=address,
        )
        yield Phrase("Provider: %(name)s", name=self.writer.line(self.details.name))

    def _other_forms(self) -> str:
        links = (
            (Phrase("Information in easy-to-read language"), self.details.easy_language_url),
            (Phrase("Information in sign language"), self.details.sign_language_url),
        )
        return self.writer.items(url and link(self.writer.say(label), url) for label, url in links)

    def _status(self) -> str:
        if self.conformance_status == FULL:
            return Phrase("This website is fully compliant with the requirements.")
        if self.conformance_status == NONE:
            return Phrase("This website is not compliant with the requirements.")
        if self.section.has_barriers:
            return Phrase(
                "This website is partially compliant with the requirements, because of the following barriers."
            )
        return Phrase("This website counts as only partially compliant, because not all of it has been tested yet.")

    def _preparation(self) -> Iterator[str]:
        details, evidence = self.details, self.evidence
        yield self._dates()
        if details.assessment == THIRD_PARTY:
            yield Phrase("It rests on an assessment by a third party.")
        else:
            yield Phrase("It rests on a self-assessment.")
        facts = [Phrase("Assessed by: %(name)s", name=self.writer.line(details.assessor))] if details.assessor else []
        if details.assessed_on:
            facts.append(Phrase("Assessed on: %(day)s", day=self._day(details.assessed_on)))
        if evidence.last_scan_at:
            facts.append(Phrase("Last automated check: %(day)s", day=self._day(evidence.last_scan_at)))
        if evidence.last_manual_check_at:
            facts.append(Phrase("Last test by hand: %(day)s", day=self._day(evidence.last_manual_check_at)))
        yield self.writer.items(facts)

    def _dates(self) -> str:
        days = {"first": self._day(self.first_published_at), "last": self._day(self.now)}
        return Phrase("This statement was prepared on %(first)s, and last reviewed on %(last)s.", **days)

    def _feedback(self) -> Iterator[str]:
        yield self._heading(Phrase("Feedback and contact"))
        yield Phrase(
            "Have you come across a barrier, or do you need some content in another form? Please tell us which page "
            "it is about, and what did not work."
        )
        yield self.writer.paragraphs(self.details.contact)

    def _heading(self, words: str) -> str:
        return self.writer.heading(2, words)

    def _day(self, when: date) -> str:
        return self.writer.day(when.astimezone(self.site.zone).date() if isinstance(when, datetime) else when)
