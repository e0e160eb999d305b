"""An admin's switch for a client's monthly report by mail."""

from flask import request
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts.actor import ADMINS, Actor
from bridge.language import Phrase
from bridge.monthly import mail as report_mail
from bridge.web.routing import OrganisationPages, done

pages = OrganisationPages("report_mails", __name__)


@pages.act("/people/<person_id>/report-mail", ADMINS)
def switch(session: Session, actor: Actor, person_id: str) -> Response:
    on = request.form.get("report") == "on"
    report_mail.switch(session, actor, person_id, on=on)
    if on:
        return done(Phrase("The client gets the report by e-mail on the first of each month."), "people.index")
    return done(Phrase("The client no longer gets the report by e-mail."), "people.index")
