"""Organisation → Settings: its name, time zone and logo, and who needs a second factor."""

from flask import render_template, request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts import logos, organisations
from bridge.accounts.actor import ADMINS, OWNER, Actor
from bridge.accounts.schemas import SettingsIn
from bridge.accounts.settings import change_settings
from bridge.barriers import uploads
from bridge.errors import NotFound
from bridge.language import Phrase
from bridge.web import edits
from bridge.web.entered_barriers import LARGEST_FORM
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("organisation", __name__)


@pages.show("/settings", ADMINS)
def settings(session: Session, actor: Actor) -> str:
    return render_template(
        "settings.html",
        stored=_editable(organisations.get(session, actor.org_id), actor),
        has_logo=logos.exists(session, actor.org_id),
        most_megabytes=uploads.MOST_MEGABYTES,
    )


@pages.act("/settings", ADMINS, form=settings, largest=LARGEST_FORM)
def change(session: Session, actor: Actor) -> Response:
    logo = uploads.as_logo(file.stream) if (file := request.files.get("logo")) else None
    stored = _editable(organisations.get(session, actor.org_id, lock=True), actor)
    values = submitted(SettingsIn(partial=True), *(name for name in stored if name in request.form))
    change_settings(session, actor, edits.changes(values, stored))
    if logo or request.form.get("remove_logo"):
        logos.put(session, actor, logo)
    return done(Phrase("Your changes are saved."), ".settings")


@pages.show("/logo")
def logo(session: Session, actor: Actor) -> Response:
    if not (content := logos.of(session, actor.org_id)):
        raise NotFound("logo")
    return Response(content, mimetype="image/png")


def _editable(organisation: organisations.Organisation, actor: Actor) -> dict[str, str]:
    names = ("name", "timezone", "second_factor_for") if actor.role == OWNER else ("timezone",)
    return {name: getattr(organisation, name) for name in names}
