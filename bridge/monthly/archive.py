"""All sites' reports for a month, as a ZIP. A person has one such order for each organisation and mode."""

import io
import zipfile
from collections import Counter
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from bridge import clock, downloads, text
from bridge.accounts import organisations
from bridge.accounts.actor import Actor
from bridge.errors import NotFound
from bridge.language import Phrase, say
from bridge.monthly import document, files
from bridge.monthly.files import ARCHIVE, KEPT, READY, WAITING, ReportFile
from bridge.sites import sites

LARGEST_PART = 30_000_000  # bytes; a download is held in memory


@dataclass(frozen=True)
class Archive:
    files: list[ReportFile]  # by their sites' names
    parts: list[list[ReportFile]]  # none until all are made

    def having(self, state: str) -> list[ReportFile]:
        return [one for one in self.files if one.state == state]


def order(session: Session, actor: Actor, month: date, language: str) -> None:
    """It replaces the earlier one."""
    organisations.get(session, actor.org_id, lock=True)
    session.execute(delete(ReportFile).where(_ordered_by(actor)))
    files.order(session, actor, ARCHIVE, month, language)


def of(session: Session, actor: Actor) -> Archive | None:
    query = select(ReportFile, func.length(ReportFile.content)).where(_ordered_by(actor))
    rows = session.execute(query.where(ReportFile.created_at > clock.now() - KEPT)).all()
    sizes = {row[0]: row[1] for row in rows}
    archive, room = Archive(sorted(sizes, key=lambda file: (text.folded(file.site.name), file.id)), []), 0
    for file in () if archive.having(WAITING) else archive.having(READY):
        if sizes[file] > room:
            archive.parts.append([])
            room = LARGEST_PART
        archive.parts[-1].append(file)
        room -= sizes[file]
    return archive if sizes else None


def zipped(session: Session, actor: Actor, part: int) -> tuple[bytes, dict[str, str]]:
    """With its headers. Parts count from 1."""
    if not (archive := of(session, actor)) or not 1 <= part <= len(archive.parts):
        raise NotFound("archive")
    names, first, buffer = _names(archive.having(READY)), archive.files[0], io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as target:  # PDFs are compressed already
        for file in archive.parts[part - 1]:
            target.writestr(names[file], session.scalar(select(ReportFile.content).filter_by(id=file.id)) or b"")
    name = downloads.name(say(Phrase("Reports"), first.language), actor.mode, f"{first.month:%Y-%m}")
    return buffer.getvalue(), downloads.headers(
        f"{name}-{part}.zip" if archive.parts[1:] else f"{name}.zip", "application/zip"
    )


def _ordered_by(actor: Actor) -> ColumnElement[bool]:
    theirs = (ReportFile.person_id == actor.id) & (ReportFile.purpose == ARCHIVE) & (ReportFile.mode == actor.mode)
    return theirs & ReportFile.site_id.in_(sites.ids_visible(actor))


def _names(ready: list[ReportFile]) -> dict[ReportFile, str]:
    """Namesakes are numbered."""
    names, uses = {}, Counter[str]()
    for file in ready:
        name = document.file_name(file.site.name, file.mode, file.month, file.language)
        uses[name] += 1
        names[file] = name if uses[name] == 1 else f"{name.removesuffix('.pdf')}-{uses[name]}.pdf"
    return names
