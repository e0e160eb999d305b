"""Pages that belong to a person, not an organisation."""

from flask import redirect, render_template, request, url_for
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts import members, people, resets
from bridge.accounts.actor import CLIENT, STAFF
from bridge.accounts.schemas import NewPasswordIn
from bridge.errors import Invalid, NotFound
from bridge.language import Phrase
from bridge.monthly import mail as report_mail
from bridge.scans import model as scans
from bridge.scans.model import Scan
from bridge.sites import follows
from bridge.web import visitors
from bridge.web.routing import PersonalPages, done, submitted
from bridge.web.visitors import Visitor

pages = PersonalPages("account", __name__)


@pages.show("/")
def home(session: Session, visitor: Visitor) -> Response:
    org_id = visitors.last_organisation(visitor)
    return redirect(url_for("overview.index", org_id=org_id) if org_id else url_for(".index"), 303)


@pages.show("/scans/<scan_id>")
def report(session: Session, visitor: Visitor, scan_id: str) -> Response:
    """A scan's `report_url`."""
    scan = session.get(Scan, scan_id)
    if not scan:
        raise NotFound("scan")
    scans.get(session, visitor.actor_in(scan.site.org_id, scan.mode), scan.id)
    return redirect(url_for("scans.report", org_id=scan.site.org_id, mode=scan.mode.lower(), scan_id=scan.id), 303)


@pages.show("/account")
def index(session: Session, visitor: Visitor) -> str:
    held = visitor.memberships.values()
    return render_template(
        "account.html",
        person=session.get_one(people.Person, visitor.person_id),
        followed=session.scalars(follows.followed_by(visitor.person_id)).all(),
        is_staff=any(one.role in STAFF for one in held),
        reports={one: report_mail.is_on(session, one) for one in held if one.role == CLIENT},
    )


@pages.act("/account/digest")
def switch_digest(session: Session, visitor: Visitor) -> Response:
    session.get_one(people.Person, visitor.person_id).wants_digest = on = request.form.get("digest") == "on"
    return done(Phrase("The weekly digest is on.") if on else Phrase("The weekly digest is off."), ".index")


@pages.act("/account/reports/<organisation>")
def switch_report(session: Session, visitor: Visitor, organisation: str) -> Response:
    if not (membership := session.get(members.Membership, (organisation, visitor.person_id))):
        raise NotFound("organisation")
    on = request.form.get("report") == "on"
    report_mail.switch(session, members.actor_of(membership), visitor.person_id, on=on)
    return done(Phrase("The monthly report is on.") if on else Phrase("The monthly report is off."), ".index")


@pages.act("/account/follows/<site_id>")
def unfollow(session: Session, visitor: Visitor, site_id: str) -> Response:
    follows.unfollow(session, visitor.person_id, site_id)
    return done(Phrase("You no longer follow this site."), ".index")


@pages.act("/account", form=index)
def change_password(session: Session, visitor: Visitor) -> Response:
    password = submitted(NewPasswordIn(), "password", "repeated")["password"]
    person = with_current_password(session, visitor)
    resets.change_password(session, person, password)
    visitors.sign_in(session, person, has_shown_code=True)
    return done(Phrase("Your password is changed. Your other sign-ins have ended."), ".index")


@pages.act("/sign-out")
def sign_out(session: Session, visitor: Visitor) -> Response:
    visitors.sign_out(session)
    if "next" in request.args:
        return redirect(visitors.next_page(), 303)
    return done(Phrase("You are signed out."), "entrance.sign_in")


def with_current_password(session: Session, visitor: Visitor) -> people.Person:
    person = people.with_password(session, visitor.email, request.form.get("current", ""), str(request.remote_addr))
    if not person:
        raise Invalid.field("current", Phrase("This is not your current password."))
    return person
