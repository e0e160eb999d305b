"""Routes for a site's state: its barriers, pages and scanners."""

from typing import Any

from flask import Response
from sqlalchemy.orm import Session

from bridge.accounts.actor import Actor
from bridge.api.routing import NoPaging, OffsetPaging, Paging, Routes, list_of
from bridge.barriers import model, page_report, pictures, queries
from bridge.barriers.schemas import (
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


@routes.operation("GET /sites/<site_id>/summary", "scans:read", out=CurrentSummaryOut)
def get_summary(session: Session, actor: Actor, site_id: str) -> Extended:
    """Read a site's totals"""
    summary = queries.summary(session, sites.get(session, actor, site_id), actor.mode)
    return Extended(summary, scanner_running=scanners.is_running(session))


@routes.operation("GET /sites/<site_id>/barriers", "scans:read", query=BarrierQuery, out=list_of(BarrierOut))
def list_barriers(session: Session, actor: Actor, site_id: str, query: dict[str, Any]) -> Page[Extended]:
    """List a site's barriers, the most urgent first"""
    paging, language, site = Paging.take(query), query.pop("language"), sites.get(session, actor, site_id)
    page = in_query_order(session, queries.search(site, actor.mode, **query), **paging)
    barriers = queries.as_on_page(session, site, actor.mode, query.get("page_url"), page.data)
    return Page([in_language(barrier, language) for barrier in barriers], page.next_cursor)


@routes.operation("POST /sites/<site_id>/barriers", "scans:write", body=BarrierIn, out=BarrierOut, status=201)
def enter_barrier(session: Session, actor: Actor, site_id: str, values: BarrierValues) -> model.Barrier:
    """Enter a barrier that a person has found

    It is in all totals, lists and drafts, and stays open until it is resolved.
    """
    return enter_barriers.enter(session, actor, sites.get(session, actor, site_id, lock=True), values)


@routes.operation("PATCH /barriers/<barrier_id>", "scans:write", body=BarrierPatch, out=BarrierOut)
def edit_barrier(session: Session, actor: Actor, barrier_id: str, values: BarrierValues) -> model.Barrier:
    """Edit a barrier that a person has entered

    409 for one that a scanner has found.
    """
    enter_barriers.edit(session, actor, barrier := queries.get(session, actor, barrier_id, lock=True), values)
    return barrier


@routes.operation("POST /barriers/<barrier_id>/resolve", "scans:write", out=BarrierOut)
def resolve_barrier(session: Session, actor: Actor, barrier_id: str) -> model.Barrier:
    """Close a barrier that a person has entered

    It is then fixed. 409 for one that a scanner holds open.
    """
    enter_barriers.resolve(session, actor, barrier := queries.get(session, actor, barrier_id, lock=True))
    return barrier


@routes.operation("GET /barriers/<barrier_id>", "scans:read", query=LanguageQuery, out=BarrierOut)
def get_barrier(session: Session, actor: Actor, barrier_id: str, query: dict[str, Any]) -> Extended:
    """Read a barrier"""
    return in_language(queries.get(session, actor, barrier_id), **query)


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
def confirm(session: Session, actor: Actor, barrier_id: str) -> model.Barrier:
    """Answer a question with yes

    From now on it counts as a barrier. To answer no, dismiss it as `false_positive`. 409 for what is no question.
    """
    answer_barriers.confirm(session, actor, [barrier := queries.get(session, actor, barrier_id, lock=True)])
    return barrier


@routes.operation("POST /barriers/<barrier_id>/dismiss", "scans:write", body=DismissalIn, out=BarrierOut)
def dismiss(session: Session, actor: Actor, barrier_id: str, values: dict[str, Any]) -> model.Barrier:
    """Dismiss a barrier

    It stays dismissed on every page and through every scan, and is in no total or message.
    """
    answer_barriers.dismiss(session, actor, [barrier := queries.get(session, actor, barrier_id, lock=True)], **values)
    return barrier


@routes.operation("POST /barriers/<barrier_id>/reopen", "scans:write", out=BarrierOut)
def reopen(session: Session, actor: Actor, barrier_id: str) -> model.Barrier:
    """Take a dismissal, a confirmation or a person's closing back"""
    answer_barriers.reopen(session, actor, barrier := queries.get(session, actor, barrier_id, lock=True))
    return barrier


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
        barriers=[in_language(one, language) for one in report.barriers],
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
