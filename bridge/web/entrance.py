"""The ways in: signing in, an invitation, a lost password."""

from flask import flash, redirect, render_template, request, url_for
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge.accounts import invitations, links, organisations, people, resets, second_factors, throttle
from bridge.accounts.actor import OWNER
from bridge.accounts.links import ACCEPTED, INVITATION, RESET, UNFOLLOW, Link
from bridge.accounts.schemas import EmailIn, NewPasswordIn, OrganisationIn
from bridge.config import settings
from bridge.errors import Conflict, Invalid
from bridge.language import LANGUAGES, Phrase
from bridge.web import link_opening, templating, visitors
from bridge.web.routing import Pages, done, submitted

pages = Pages("entrance", __name__)
PAGES_OF_LINKS = {INVITATION: ".invitation", RESET: ".reset", UNFOLLOW: "unfollow.confirm"}
FEW_RECOVERY_CODES = 4
OF_A_LINK = f"/<any({','.join(PAGES_OF_LINKS)}):purpose>"


@pages.show("/sign-in")
def sign_in(session: Session) -> str:
    return render_template("entrance/sign_in.html")


@pages.act("/sign-in", form=sign_in)
def check_sign_in(session: Session) -> Response:
    if not (person := _with_password(session, submitted(EmailIn(), "email")["email"])):
        raise Invalid.field("password", Phrase("The e-mail address or the password is wrong."))
    if not visitors.sign_in(session, person):
        return redirect(url_for(".ask_for_code", next=visitors.next_page()), 303)
    return redirect(visitors.next_page(), 303)


@pages.show("/sign-in/code")
def ask_for_code(session: Session) -> Response | str:
    if not (person := visitors.awaiting_code(session)):
        return _no_code_awaited()
    return render_template("entrance/code.html", person=person)


@pages.act("/sign-in/code", form=ask_for_code)
def check_code(session: Session) -> Response:
    if not (person := visitors.awaiting_code(session)):
        return _no_code_awaited()
    left = len(second_factors.use_code(session, person, request.form.get("code", "")).recovery_digests)
    visitors.sign_in(session, person, has_shown_code=True)
    if left < FEW_RECOVERY_CODES:
        flash(templating.say(Phrase("Recovery codes left: %(count)d. Replace them under Account.", count=left)), "wait")
    return redirect(visitors.next_page(), 303)


@pages.show(OF_A_LINK)
def ask_for_link(session: Session, purpose: str) -> Response:
    return link_opening.ask()


@pages.act(OF_A_LINK, form=ask_for_link)
def open_link(session: Session, purpose: str) -> Response:
    return link_opening.keep(purpose, PAGES_OF_LINKS[purpose])


@pages.show("/invitation/accept")
def invitation(session: Session) -> Response | str:
    token = link_opening.token(INVITATION)
    if joined := _joined_through(session, token):
        return _to_organisation(joined)
    link = links.get(session, INVITATION, token)
    organisation = organisations.get(session, str(link.org_id))
    return render_template(
        "entrance/invitation.html",
        link=link,
        token=token,
        organisation=organisation,
        asks_for_name=_names(link, organisation),
        someone_else=_is_someone_elses(link),
    )


@pages.act("/invitation/accept", form=invitation)
def accept_invitation(session: Session) -> Response:
    token = link_opening.token(INVITATION)
    if joined := _joined_through(session, token):
        return _to_organisation(joined)
    link = links.get(session, INVITATION, token, lock=True)
    if _is_someone_elses(link):
        raise Conflict(Phrase("This invitation is for someone else."))
    organisation = organisations.get(session, str(link.org_id))
    name = submitted(OrganisationIn(), "organisation")["organisation"] if _names(link, organisation) else None
    visitor = visitors.current()
    person = session.get_one(people.Person, visitor.person_id) if visitor else _invited(session, link)
    if not (visitor or visitors.sign_in(session, person)):
        return redirect(url_for(".ask_for_code", next=url_for(".invitation")), 303)
    if _names(link, organisation):
        organisation.name = name or person.email.rpartition("@")[2]
    invitations.accept(session, link, person)
    return _to_organisation(link)


@pages.show("/lost-password")
def lost_password(session: Session) -> str:
    return render_template("entrance/lost_password.html")


@pages.act("/lost-password", form=lost_password)
def mail_reset_link(session: Session) -> Response:
    email = submitted(EmailIn(), "email")["email"]
    throttle.count(f"reset from {request.remote_addr}", 30, minutes=60)
    throttle.count(f"reset {email}", 5, minutes=60)
    if settings().smtp:
        resets.mail_link(session, email)
    return done(Phrase("If this address has an account, a link is on its way."), ".sign_in")


@pages.show("/reset/password")
def reset(session: Session) -> str:
    token = link_opening.token(RESET)
    return render_template("entrance/reset.html", link=links.get(session, RESET, token), token=token)


@pages.act("/reset/password", form=reset)
def set_password(session: Session) -> Response:
    password = submitted(NewPasswordIn(), "password", "repeated")["password"]
    is_in = visitors.sign_in(session, resets.redeem(session, link_opening.token(RESET), password))
    message = Phrase("Your password is changed. Your other sign-ins have ended.")
    return done(message, "account.home" if is_in else ".ask_for_code")


@pages.show(f"/language/<any({','.join(LANGUAGES)}):code>")
def switch_language(session: Session, code: str) -> Response:
    visitors.keep_language(code)
    response = redirect(visitors.next_page(), 303)
    response.set_cookie(
        "language", code, 365 * 86400, secure=settings().behind_tls_proxy, httponly=True, samesite="Lax"
    )
    return response


def _invited(session: Session, link: Link) -> people.Person:
    """One form for new and known people, so that it does not tell whoever invited them which they are."""
    email = link.email or submitted(EmailIn(), "email")["email"]
    password = submitted(NewPasswordIn(), "password", "repeated")["password"]
    person = people.find(session, email)
    if person and not _with_password(session, email):
        raise Invalid.field("password", Phrase("If this address has an account, enter that account’s password."))
    return person or people.create(session, email, password, visitors.chosen_language())


def _no_code_awaited() -> Response:
    """The visitor has given it already, in another tab, or has taken too long."""
    return redirect(visitors.next_page() if visitors.current() else url_for(".sign_in", next=visitors.next_page()), 303)


def _names(link: Link, organisation: organisations.Organisation) -> bool:
    return link.role == OWNER and not organisation.name


def _is_someone_elses(link: Link) -> bool:
    visitor = visitors.current()
    return bool(visitor and link.email and visitor.email != link.email)


def _joined_through(session: Session, token: str) -> Link | None:
    """The invitation, if it is the visitor who accepted it and they still belong."""
    visitor = visitors.current()
    link = visitor and links.find(session, ACCEPTED, token)
    return link if visitor and link and link.email == visitor.email and link.org_id in visitor.memberships else None


def _to_organisation(link: Link) -> Response:
    return redirect(url_for("overview.index", org_id=link.org_id), 303)


def _with_password(session: Session, email: str) -> people.Person | None:
    return people.with_password(session, email, request.form.get("password", ""), str(request.remote_addr))
