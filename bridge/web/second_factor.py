"""Account → Second factor: setting it up, new recovery codes, turning it off."""

from urllib.parse import urlsplit

import flask
import segno
from flask import render_template, request
from markupsafe import Markup
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import vault
from bridge.accounts import second_factors
from bridge.config import settings
from bridge.errors import Conflict
from bridge.language import Phrase
from bridge.web import visitors
from bridge.web.account import with_current_password
from bridge.web.routing import PersonalPages, done
from bridge.web.visitors import NEW_SECRET, Visitor

pages = PersonalPages("second_factor", __name__, url_prefix="/account/second-factor")


@pages.show("")
def index(session: Session, visitor: Visitor) -> str:
    requiring = [one.organisation.name for one in visitor.memberships.values() if one.needs_second_factor]
    if factor := second_factors.of(session, visitor.person_id):
        return render_template("second_factor/manage.html", factor=factor, requiring=requiring)
    # It waits in the cookie, so that a reload shows the key that the app has just scanned.
    secret = vault.unseal(flask.session.setdefault(NEW_SECRET, vault.seal(second_factors.new_secret())))
    address = second_factors.address_for_apps(
        visitor.email, secret, f"a11y-bridge ({urlsplit(settings().base_url).hostname})"
    )
    picture = Markup(segno.make_qr(address).svg_inline(omitsize=True, light="#fff"))
    return render_template("second_factor/set_up.html", secret=secret, picture=picture, requiring=requiring)


@pages.act("/on", form=index)
def turn_on(session: Session, visitor: Visitor) -> str:
    if NEW_SECRET not in flask.session:
        raise Conflict(Phrase("This page was out of date. Start again here."))
    person = with_current_password(session, visitor)
    codes = second_factors.turn_on(session, person, vault.unseal(flask.session[NEW_SECRET]), _code())
    visitors.sign_in(session, person, has_shown_code=True)
    return render_template("second_factor/codes.html", codes=codes, next_page=visitors.next_page())


@pages.act("", form=index)
def change(session: Session, visitor: Visitor) -> Response | str:
    person = with_current_password(session, visitor)
    if request.form.get("action") == "off":
        second_factors.turn_off(session, person, _code())
        return done(Phrase("Your second factor is off. Delete its entry in your app."), "account.index")
    codes = second_factors.renew_recovery_codes(session, person, _code())
    return render_template("second_factor/codes.html", codes=codes, next_page=visitors.next_page())


def _code() -> str:
    return request.form.get("code", "")
