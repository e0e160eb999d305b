"""The report as a document: one page for the client, then the details. The pages and the PDF show the same one."""

import base64
import io
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache, partial
from importlib.resources import files

import jinja2
from markupsafe import Markup
from PIL import Image
from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import downloads, pdf, rendering
from bridge.accounts import logos
from bridge.barriers.model import Barrier, Picture
from bridge.config import settings
from bridge.declarations.model import OUTDATED_REASONS, STATUS_NAMES
from bridge.language import Phrase, month_name, say, short_day
from bridge.monthly import chart, comments, selection
from bridge.monthly.report import MonthReport
from bridge.monthly.selection import Group, Limits
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.sites import addresses
from bridge.wcag import criteria
from bridge.wcag.manual_checks import RESULT_NAMES

STYLE = (files("bridge.monthly") / "report.css").read_text(encoding="utf-8")
MATTER_MOST = 3
MOST_PICTURES = 40  # on paper, where each rule's example has one
_PICTURE_SIZE = (640, 400)  # px


def as_page(
    session: Session,
    report: MonthReport,
    language: str,
    picture_url: Callable[[Barrier], str],
    logo_url: str,
    toolbar: Markup,
) -> str:
    groups = selection.groups(session, report.barriers, selection.ON_SCREEN)
    named = (barrier for of_a_list in groups.values() for group in of_a_list for _, barrier in group.named)
    pictures = {one.id: picture_url(one) for one in named if one.has_picture}
    logo = logo_url if logos.exists(session, report.site.org_id) else None
    return _render(report, language, groups, selection.ON_SCREEN, pictures, logo, toolbar)


def for_pdf(session: Session, report: MonthReport, language: str) -> str:
    """It holds its pictures, since a PDF fetches nothing."""
    groups = selection.groups(session, report.barriers, selection.ON_PAPER)
    examples = [one.example.id for one in (*groups["open"], *groups["fixed"]) if one.example.has_picture]
    found = session.execute(select(Picture.id, Picture.content).where(Picture.id.in_(examples[:MOST_PICTURES])))
    pictures = {barrier_id: _data_url("jpeg", _as_jpeg(content)) for barrier_id, content in found}
    logo = _data_url("png", content) if (content := logos.of(session, report.site.org_id)) else None
    return _render(report, language, groups, selection.ON_PAPER, pictures, logo, None)


def as_pdf(session: Session, report: MonthReport, language: str) -> tuple[bytes, dict[str, str]]:
    """With its headers. It closes the session, so that no connection waits for the PDF."""
    html, name = for_pdf(session, report, language), file_name(report.site.name, report.mode, report.month, language)
    session.close()
    return pdf.write(html), downloads.headers(name, "application/pdf")


def file_name(site_name: str, mode: str, month: date, language: str) -> str:
    return downloads.name(f"{say(Phrase('Report'), language)} {site_name}", mode, f"{month:%Y-%m}") + ".pdf"


def _render(
    report: MonthReport,
    language: str,
    groups: Mapping[str, Sequence[Group]],
    limits: Limits,
    pictures: Mapping[str, str],
    logo: str | None,
    toolbar: Markup | None,
) -> str:
    template = _templates(language).get_template("report.html")
    return template.render(
        report=report,
        site=report.site,
        ledger=report.barriers,
        coverage=report.coverage,
        comment=comments.paragraphs(report.comment),
        groups=groups,
        matter_most=groups["open"][:MATTER_MOST],
        limits=limits,
        pictures=pictures,
        logo=logo,
        toolbar=toolbar,
        online=settings().base_url + report.path,
        day=partial(short_day, zone=report.site.zone, language=language),
    )


@cache
def _templates(language: str) -> jinja2.Environment:
    environment = rendering.environment("monthly", language)
    environment.lstrip_blocks = True
    environment.filters.update(month=lambda day: say(month_name(day), language))
    environment.filters.update(criterion=lambda number: say(criteria.label(number), language))
    environment.globals.update(
        language=language,
        style=Markup(STYLE),
        chart=chart,
        short_address=addresses.name_of,
        severities=SEVERITY_NAMES,
        statement_statuses=STATUS_NAMES,
        outdated_reasons=OUTDATED_REASONS,
        results=RESULT_NAMES,
    )
    return environment


def _as_jpeg(webp: bytes) -> bytes:
    """A PDF takes JPEG as it is. WebP would be stored without loss, at ten times the size."""
    with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
        image.thumbnail(_PICTURE_SIZE)
        image.convert("RGB").save(encoded := io.BytesIO(), "JPEG", quality=80)
    return encoded.getvalue()


def _data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
