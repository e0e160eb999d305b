"""The sites that a pasted list adds: all of them, or none if a line is bad."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from bridge import text
from bridge.accounts import organisations
from bridge.accounts.actor import Actor
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.schemas import load
from bridge.sites import addresses, pasted, sites
from bridge.sites.schemas import SiteIn
from bridge.sites.sites import Site, SiteSettings

MOST_SITES = 500
LONGEST_LINE = 2500


@dataclass(frozen=True)
class Plan:
    new: list[SiteSettings]
    known: list[Site]  # which the organisation has already
    repeats: list[int]  # lines whose address stands in an earlier line


def plan(session: Session, actor: Actor, written: str, scan_schedule: str) -> Plan:
    """What the list would add. It changes nothing."""
    listed = _checked(
        written, {"scan_schedule": scan_schedule, "timezone": organisations.get(session, actor.org_id).timezone}
    )
    known, seen, planned = by_address(session, actor), set(), Plan([], [], [])
    for line, settings in listed:
        if (key := addresses.site_key(settings["url"])) in seen:
            planned.repeats.append(line)
        elif key in known:
            planned.known.append(known[key])
        else:
            planned.new.append(settings)
        seen.add(key)
    return planned


def by_address(session: Session, actor: Actor) -> dict[tuple[str | None, str], Site]:
    return {addresses.site_key(site.url): site for site in session.scalars(sites.visible(actor))}


def _checked(written: str, common: dict[str, str]) -> list[tuple[int, SiteSettings]]:
    too_much = Invalid.field("list", Phrase("Add up to %(count)d sites at once, one on each line.", count=MOST_SITES))
    lines = [line for line in pasted.lines_of(written) if line.strip()]
    if len(lines) > MOST_SITES + 1 or any(len(line) > LONGEST_LINE for line in lines):  # one may be the header
        raise too_much
    if len(found := pasted.read(written)) > MOST_SITES:
        raise too_much
    if not found:
        raise Invalid.field("list", Phrase("Enter at least one web address."))
    schema, listed, faults = SiteIn(), [], []
    for one in found:
        if isinstance(one, pasted.BadLine):
            faults.append(_fault(one.line, one.text, one.why))
            continue
        values = {"url": one.url, "name": one.name or addresses.name_of(one.url) or "?", **common}
        try:
            listed.append((one.line, load(schema, values)))
        except Invalid as refusal:
            field = next(iter(refusal.errors))
            faults.append(_fault(one.line, values[field], refusal.errors[field][0]))
    if faults:
        raise Invalid({"list": [Phrase("No site is added yet. Correct or remove the lines named below."), *faults]})
    return listed


def _fault(line: int, written: str, why: str) -> Phrase:
    return Phrase("Line %(line)d, “%(text)s”: %(why)s", line=line, text=text.shorten(written, 80), why=why)
