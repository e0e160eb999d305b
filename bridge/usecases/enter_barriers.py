"""Barriers that a person has found: entering, editing, closing and reopening one. The caller holds the site's lock."""

from dataclasses import replace
from typing import TypedDict, cast

from sqlalchemy.orm import Session

from bridge import ids
from bridge.accounts import audit
from bridge.accounts.actor import Actor
from bridge.barriers import events
from bridge.barriers.model import ACCEPTED, Barrier
from bridge.declarations import validity
from bridge.delivery import fanout
from bridge.errors import Conflict
from bridge.language import Phrase
from bridge.scans.record import Content, Entered
from bridge.scans.report import DEFAULT_SEVERITY
from bridge.scheduling.pages import paths_on
from bridge.sites.sites import Site
from bridge.usecases.correct_record import add_to_record
from bridge.wcag.manual_checks import Step


class BarrierValues(TypedDict, total=False):
    title: str
    description: str | None
    remedy: str | None
    severity: str
    success_criteria: list[str]
    page_urls: list[str]


def enter(session: Session, actor: Actor, site: Site, values: BarrierValues) -> Barrier:
    blank = Entered(ids.new(), rule="", severity=DEFAULT_SEVERITY)
    return _add(session, actor, site, _changed(blank, site, values))


def enter_failure(session: Session, actor: Actor, site: Site, step: Step) -> Barrier:
    """It has the step's words, in each reader's language, until someone gives it their own."""
    paths = paths_on(site, [site.url])
    return _add(session, actor, site, Entered(ids.new(), step.rule, step.severity, step.criteria[:1], paths))


def edit(session: Session, actor: Actor, barrier: Barrier, values: BarrierValues, language: str = "en") -> None:
    """`language` is that in which a failed step's words are kept, if only some of them are replaced."""
    if not barrier.is_entered:
        raise Conflict(Phrase("A scanner found this barrier, so its words and pages cannot be edited."), code="scanned")
    if values.keys() & {"title", "description", "remedy"}:
        values = cast(BarrierValues, {**barrier.words(language), **values})
    if (edited := _changed(before := _as_entered(barrier), barrier.site, values)) != before:
        _record(session, actor, barrier, "barrier.edited", edited)


def resolve(session: Session, actor: Actor, barrier: Barrier) -> None:
    """What is mended need not be accepted any more."""
    if not barrier.pages:
        return
    if not barrier.is_entered:
        why = Phrase("A scanner holds this barrier open. Mend it and scan again, or dismiss it.")
        raise Conflict(why, code="held_by_scanner")
    _record(session, actor, barrier, "barrier.resolved", replace(_as_entered(barrier), is_open=False))
    if barrier.dismissal and barrier.dismissal.reason == ACCEPTED:
        barrier.set_dismissal(None)


def open_again(session: Session, actor: Actor, barrier: Barrier) -> None:
    _record(session, actor, barrier, "barrier.reopened", replace(_as_entered(barrier), is_open=True))


def _add(session: Session, actor: Actor, site: Site, entered: Entered) -> Barrier:
    add_to_record(session, site, actor.mode, Content(entered=entered), recheck=False)
    barrier = session.get_one(Barrier, entered.id)
    audit.note(session, actor, "barrier.entered", site.name, **barrier.audited)
    fanout.emit(session, events.entered(barrier))
    validity.recheck_declarations(session, site, actor.mode)
    return barrier


def _record(session: Session, actor: Actor, barrier: Barrier, action: str, entered: Entered) -> None:
    add_to_record(session, barrier.site, barrier.mode, Content(entered=entered))
    session.refresh(barrier)
    audit.note(session, actor, action, barrier.site.name, **barrier.audited)


def _as_entered(barrier: Barrier) -> Entered:
    facts = (barrier.id, barrier.rule, barrier.severity, barrier.success_criteria, sorted(barrier.entered_paths))
    return Entered(*facts, barrier.scanner_title, barrier.description, barrier.help, is_open=bool(barrier.pages))


def _changed(entered: Entered, site: Site, values: BarrierValues) -> Entered:
    """With words of its own it is a rule of its own, since lists and reports take a rule's barriers for alike."""
    urls = values.get("page_urls")
    return replace(
        entered,
        rule=f"entered-{entered.id.lower()}" if "title" in values else entered.rule,
        severity=values.get("severity", entered.severity),
        success_criteria=values.get("success_criteria", entered.success_criteria),
        paths=sorted(paths_on(site, urls, "page_urls")) if urls else entered.paths,
        title=values.get("title", entered.title),
        description=values.get("description", entered.description) or None,
        remedy=values.get("remedy", entered.remedy) or None,
    )
