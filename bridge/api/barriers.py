"""Routes for a site's state: its barriers, pages and scanners."""

from collections.abc import Sequence
from typing import Any, cast

from flask import Response
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import NoPaging, OffsetPaging, Paging, Routes, list_of
from bridge.barriers import assignments, model, page_report, pictures, queries
from bridge.barriers.assignments import AssignmentValues
from bridge.barriers.schemas import (
    AssignmentsIn,
    BarrierFilter,
    BarrierFindingOut,
    BarrierIn,
    BarrierOut,
    BarrierPatch,
    CurrentSummaryOut,
    DismissalIn,
    LanguageQuery,
    PageChangesIn,
    PageChangesOut,
    PageOut,
    PageQuery,
    PageReportOut,
    PageReportQuery,
    ScannerOut,
    in_language,
)
from bridge.db.paging import Page, in_query_order
from bridge.language import say
from bridge.scans.findings import Listed
from bridge.scheduling import requests, scanners
from bridge.schemas import Extended
from bridge.sites import sites
from bridge.usecases import answer_barriers, correct_record, enter_barriers
from bridge.usecases.change_pages import PageChanges, change_pages
from bridge.usecases.enter_barriers import BarrierValues

routes = Routes("Barriers", __name__, description="What is open on a site, across its pages, scans and scanners.")


class BarrierQuery(BarrierFilter, OffsetPaging, LanguageQuery):
    pass


class AcrossSitesQuery(BarrierQuery):
    class Meta(BarrierQuery.Meta):
        exclude = ("page_url",)


@routes.operation("GET /sites/<site_id>/summary", "scans:read", out=CurrentSummaryOut)
def get_summary(session: Session, actor: Actor, site_id: str) -> Extended:
    """Read a site's totals"""
    summary = queries.summary(session, sites.get(session, actor, site_id), actor.mode)
    return Extended(summary, scanner_running=scanners.is_running(session))


@routes.operation("GET /sites/<site_id>/barriers", "scans:read", query=BarrierQuery, out=list_of(BarrierOut))
def list_barriers(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[Extended]:
    """List a site's barriers, the most urgent first"""
    paging, language, site = Paging.take(query), query.pop("language"), sites.get(session, actor, site_id)
    page = in_query_order(session, queries.of_site(actor, site, **query), **paging)
    barriers = queries.as_on_page(session, site, actor.mode, query.get("page_url"), page.data)
    return Page(_shown(session, actor, barriers, language), page.next_cursor)


@routes.operation("GET /barriers", "scans:read", query=AcrossSitesQuery, out=list_of(BarrierOut))
def list_all_barriers(session: Session, actor: Actor, query: dict[str, Any]) -> Page[Extended]:
    """List barriers across the sites, the most urgent first

    With an `assignee`, it also has their questions and advice.
    """
    paging, language = Paging.take(query), query.pop("language")
    page = in_query_order(session, queries.across_sites(actor, **query), **paging)
    return Page(_shown(session, actor, page.data, language), page.next_cursor)


@routes.operation(
    "POST /sites/<site_id>/assignments", "scans:write", body=AssignmentsIn, out=list_of(BarrierOut), callers=("key",)
)
def assign_barriers(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> Page[Extended]:
    """Give many barriers an assignee, a note or a ticket

    What is left out stays, and null clears.
    """
    barriers = queries.several(session, actor, sites.get(session, actor, site_id, lock=True), values.pop("ids"))
    assignments.assign(session, actor, barriers, cast(AssignmentValues, values))
    return Page(_shown(session, actor, barriers), None)


@routes.operation("POST /sites/<site_id>/barriers", "scans:write", body=BarrierIn, out=BarrierOut, status=201)
def enter_barrier(session: Session, actor: Actor, site_id: str, values: BarrierValues) -> Extended:
    """Enter a barrier that a person has found

    It is in all totals, lists and drafts, and stays open until it is resolved.
    """
    barrier = enter_barriers.enter(session, actor, sites.get(session, actor, site_id, lock=True), values)
    return _one_shown(session, actor, barrier)


@routes.operation("PATCH /barriers/<barrier_id>", "scans:write", body=BarrierPatch, out=BarrierOut)
def edit_barrier(session: Session, actor: Actor, barrier_id: str, values: dict[str, Any]) -> Extended:
    """Assign a barrier, or edit one that a person has entered

    `assignee`, `note` and `ticket_url` are for any barrier, and need a key; null clears. The assignee gets an e-mail.
    The other fields are a 409 for a barrier that a scanner has found.
    """
    barrier = queries.get(session, actor, barrier_id, lock=True)
    if assigned := {name: values.pop(name) for name in AssignmentValues.__annotations__ if name in values}:
        assignments.assign(session, actor, [barrier], cast(AssignmentValues, assigned))
    if values:
        enter_barriers.edit(session, actor, barrier, cast(BarrierValues, values))
    return _one_shown(session, actor, barrier)


@routes.operation("POST /barriers/<barrier_id>/resolve", "scans:write", out=BarrierOut)
def resolve_barrier(session: Session, actor: Actor, barrier_id: str) -> Extended:
    """Close a barrier that a person has entered

    It is then fixed. 409 for one that a scanner holds open.
    """
    enter_barriers.resolve(session, actor, barrier := queries.get(session, actor, barrier_id, lock=True))
    return _one_shown(session, actor, barrier)


@routes.operation("GET /barriers/<barrier_id>", "scans:read", query=LanguageQuery, out=BarrierOut)
def get_barrier(session: Session, actor: Actor, barrier_id: str, query: dict[str, Any]) -> Extended:
    """Read a barrier"""
    return _one_shown(session, actor, queries.get(session, actor, barrier_id), **query)


@routes.operation(
    "GET /barriers/<barrier_id>/findings", "scans:read", query=OffsetPaging, out=list_of(BarrierFindingOut)
)
def list_barrier_findings(session: Session, actor: Actor, barrier_id: str, query: dict[str, Any]) -> Page[Listed]:
    """List where a barrier is now"""
    return queries.findings(session, [queries.get(session, actor, barrier_id)], **Paging.take(query))


@routes.operation("GET /barriers/<barrier_id>/picture", "scans:read")
def get_picture(session: Session, actor: Actor, barrier_id: str) -> Response:
    """Download a barrier's picture

    Its element, outlined in its surroundings. 404 if `picture_url` is null.
    """
    barrier = queries.get(session, actor, barrier_id)
    return Response(pictures.of(session, barrier), headers=pictures.headers(barrier))


@routes.operation("POST /barriers/<barrier_id>/confirm", "scans:write", out=BarrierOut)
def confirm(session: Session, actor: Actor, barrier_id: str) -> Extended:
    """Answer a question with yes

    From now on it counts as a barrier. To answer no, dismiss it as `false_positive`. 409 for what is no question.
    """
    answer_barriers.confirm(session, actor, [barrier := queries.get(session, actor, barrier_id, lock=True)])
    return _one_shown(session, actor, barrier)


@routes.operation("POST /barriers/<barrier_id>/dismiss", "scans:write", body=DismissalIn, out=BarrierOut)
def dismiss(session: Session, actor: Actor, barrier_id: str, values: dict[str, Any]) -> Extended:
    """Dismiss a barrier

    It stays dismissed on every page and through every scan, and is in no total or message.
    """
    answer_barriers.dismiss(session, actor, [barrier := queries.get(session, actor, barrier_id, lock=True)], **values)
    return _one_shown(session, actor, barrier)


@routes.operation("POST /barriers/<barrier_id>/reopen", "scans:write", out=BarrierOut)
def reopen(session: Session, actor: Actor, barrier_id: str) -> Extended:
    """Take a dismissal, a confirmation or a person's closing back"""
    answer_barriers.reopen(session, actor, barrier := queries.get(session, actor, barrier_id, lock=True))
    return _one_shown(session, actor, barrier)


@routes.operation("GET /sites/<site_id>/pages", "scans:read", query=OffsetPaging, out=list_of(PageOut))
def list_pages(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[model.Page]:
    """List a site's pages, by address"""
    site = sites.get(session, actor, site_id)
    return in_query_order(session, queries.pages(site, actor.mode), **query)


@routes.operation("GET /sites/<site_id>/page-report", "scans:read", query=PageReportQuery, out=PageReportOut)
def get_page_report(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Extended:
    """Read what is known of one page

    Its last scan, and its open barriers and questions, each with its elements there.
    """
    site, url, language = sites.get(session, actor, site_id), query["url"], query["language"]
    # First, or a scan that ends in between would leave an old result looking final.
    scanning = requests.is_requested(session, actor, site, queries.path_on(site, url))
    report = page_report.of(session, site, actor.mode, url)
    return Extended(
        report,
        error=report.error and say(report.error, language),
        barriers=_shown(session, actor, report.barriers, language),
        scanning=scanning,
        scanner_running=scanners.is_running(session),
    )


@routes.operation("DELETE /sites/<site_id>/pages", "scans:write", query=PageQuery, status=204)
def remove_page(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> None:
    """Say that a page no longer exists"""
    correct_record.remove_page(session, actor, site_id, **query)


@routes.operation("POST /sites/<site_id>/page-changes", "scans:write", body=PageChangesIn, out=PageChangesOut)
def report_page_changes(session: Session, actor: Actor, site_id: str, values: dict[str, Any]) -> PageChanges:
    """Say where pages are edited, and which are gone

    It starts no scan and needs no scanner. Addresses on other hosts and unknown gone pages change nothing.
    """
    return change_pages(session, actor, site_id, **values)


@routes.operation("GET /sites/<site_id>/scanners", "scans:read", query=NoPaging, out=list_of(ScannerOut))
def list_scanners(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[queries.ScannerInUse]:
    """List the scanners whose results count"""
    return Page(queries.scanners(session, sites.get(session, actor, site_id), actor.mode), None)


@routes.operation("DELETE /sites/<site_id>/scanners/<path:name>", "scans:write", status=204)
def retire_scanner(session: Session, actor: Actor, site_id: str, name: str) -> None:
    """Retire a scanner

    Its results leave the site, and its scans stay readable. A site token cannot do this.
    """
    correct_record.retire_scanner(session, actor, site_id, name)


def _shown(
    session: Session, actor: Actor, barriers: Sequence[model.Barrier | Extended], language: str = "en"
) -> list[Extended]:
    assigned = {
        key: vars(one) for key, one in assignments.visible(session, actor, [one.id for one in barriers]).items()
    }
    return [Extended(in_language(one, language), **assigned.get(one.id, {})) for one in barriers]


def _one_shown(session: Session, actor: Actor, barrier: model.Barrier, language: str = "en") -> Extended:
    return _shown(session, actor, [barrier], language)[0]
