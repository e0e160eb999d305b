"""The form for a declaration's details, and the switch for its hosted page."""

from datetime import date

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import Actor
from bridge.declarations import details
from bridge.declarations.details import BUSINESS, KINDS, PUBLIC_BODY, REPEATED, REQUIRED, STANDARD
from bridge.declarations.schemas import DetailsIn
from bridge.errors import NotFound
from bridge.language import Phrase
from bridge.sites import sites
from bridge.web import edits
from bridge.web.routing import OrganisationPages, done, submitted
from bridge.web.visitors import chosen_language

pages = OrganisationPages("declaration_details", __name__)
WRITE = "declarations:write"
OPTIONAL = {
    PUBLIC_BODY: (
        "assessor",
        "assessed_on",
        "mostly_unmet",
        "enforcement_procedure",
        "easy_language_url",
        "sign_language_url",
    ),
    BUSINESS: ("lists_barriers",),
}
# A public body's depends on its Land, so we suggest none.
AUTHORITIES = {
    BUSINESS: "Marktüberwachungsstelle der Länder für die Barrierefreiheit von Produkten und Dienstleistungen\n"
    "Carl-Miller-Straße 6\n39112 Magdeburg\nkontakt@mlbf-barrierefrei.de"
}


@pages.show("/sites/<site_id>/declaration-kind", WRITE)
def choose_kind(session: Session, actor: Actor, site_id: str) -> str:
    return render_template("declarations/kind.html", site=sites.get(session, actor, site_id))


@pages.show("/sites/<site_id>/declaration-details/<kind>", WRITE)
def edit(session: Session, actor: Actor, site_id: str, kind: str) -> str:
    site = sites.get(session, actor, site_id)
    present, source = details.of(session, site, actor.mode), None
    stored = filled = _as_shown({name: getattr(present, name) for name in _fields(kind)})
    if present.kind != kind:
        source, last = details.last_of_kind(session, actor, kind) or (None, None)
        carried = {name: getattr(last, name) for name in REPEATED if last and getattr(last, name)}
        filled = stored | {"language": chosen_language(), "enforcement_body": AUTHORITIES.get(kind)} | carried
    return render_template(
        "declarations/details.html",
        site=site,
        kind=kind,
        stored=stored,
        filled=filled,
        source=source,
        standard=STANDARD,
    )


@pages.act("/sites/<site_id>/declaration-details/<kind>", WRITE, form=edit)
def change(session: Session, actor: Actor, site_id: str, kind: str) -> Response:
    present = details.of(session, sites.get(session, actor, site_id, lock=True), actor.mode)
    names = _fields(kind)
    values = submitted(DetailsIn(), *names)
    stored, typed = ({name: getattr(present, name) for name in names}, {name: values[name] for name in names})
    changed = edits.changes(_as_shown(typed), _as_shown(stored))
    details.change(session, actor, site_id, {"kind": kind} | {name: typed[name] for name in changed})
    return done(
        Phrase("The details are saved. Nothing is published yet."), "declaration_publishing.show_draft", site_id=site_id
    )


@pages.act("/sites/<site_id>/declaration-hosting", WRITE)
def switch_hosting(session: Session, actor: Actor, site_id: str) -> Response:
    hosted = request.form.get("hosted") == "true"
    details.change(session, actor, site_id, {"hosted": hosted})
    message = Phrase("The public page is on.") if hosted else Phrase("The public page is off.")
    return done(message, "declarations.index", site_id=site_id)


def _fields(kind: str) -> tuple[str, ...]:
    if kind not in KINDS:
        raise NotFound("kind")
    return (*REQUIRED[kind], *OPTIONAL[kind], "language", "standard")


def _as_shown(values: dict[str, object]) -> dict[str, object]:
    return {name: str(value) if isinstance(value, date) else value for name, value in values.items()}
