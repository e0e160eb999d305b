"""Who is looking at a page, and in which language."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import flask
from flask import Flask, current_app, g, redirect, request, url_for
from flask_wtf.csrf import CSRFProtect
from sqlalchemy.orm import Session
from werkzeug import Response

from bridge import db, language
from bridge.accounts import members, people, second_factors
from bridge.accounts.actor import CLIENT, LIVE, Actor
from bridge.accounts.members import Membership
from bridge.config import settings
from bridge.errors import Forbidden, NotFound

csrf = CSRFProtect()
_SIGN_IN, _ORGANISATION = "_user_id", "organisation"  # keys in the cookie; renaming the first signs everyone out
NEW_SECRET = "new_secret"  # of a second factor that is being set up


class SecondFactorRequired(Forbidden):
    pass


@dataclass(frozen=True)
class Visitor:
    person_id: str
    email: str
    memberships: dict[str, Membership]  # by organisation
    has_second_factor: bool

    def actor_in(self, org_id: str, mode: str = LIVE) -> Actor:
        """For a client, test mode does not exist."""
        membership = self.memberships.get(org_id)
        if not membership or (membership.role == CLIENT and mode != LIVE):
            raise NotFound("organisation")
        if membership.needs_second_factor and not self.has_second_factor:
            raise SecondFactorRequired("This organisation requires a second factor.")
        return members.actor_of(membership, mode)


def install(app: Flask) -> None:
    secure = settings().behind_tls_proxy
    app.config.update(
        SESSION_COOKIE_NAME="__Host-a11y_bridge" if secure else "a11y_bridge",
        SESSION_COOKIE_SECURE=secure,
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_CHECK_DEFAULT=False,  # the pages ask for it; the API has no cookies
        WTF_CSRF_TIME_LIMIT=None,  # a form may take as long as it takes (WCAG 2.2.1)
        WTF_CSRF_SSL_STRICT=False,  # some browsers send no Referer; the token and SameSite are enough
    )
    csrf.init_app(app)
    app.register_error_handler(SecondFactorRequired, lambda _: _detour("second_factor.index"))
    app.after_request(_remember_organisation)


def current() -> Visitor | None:
    if "visitor" not in g:
        g.visitor = _load(token) if (token := flask.session.get(_SIGN_IN)) else None
    visitor: Visitor | None = g.visitor
    return visitor


def to_sign_in() -> Response:
    return _detour("entrance.sign_in")


def sign_in(session: Session, person: people.Person, *, has_shown_code: bool = False) -> bool:
    """False if the second factor is still to come. The rest of the cookie stays: other tabs need its CSRF token."""
    awaits_code = not has_shown_code and second_factors.of(session, person.id) is not None
    sign_out(session)
    people.note_language(person, chosen_language(), chosen=request.cookies.get("language") in language.LANGUAGES)
    flask.session[_SIGN_IN] = people.sign_in(session, person, awaits_code=awaits_code)
    return not awaits_code


def awaiting_code(session: Session) -> people.Person | None:
    return people.signed_in(session, flask.session.get(_SIGN_IN, ""), awaits_code=True)


def sign_out(session: Session) -> None:
    flask.session.pop(NEW_SECRET, None)
    if token := flask.session.pop(_SIGN_IN, None):
        people.sign_out(session, token)


def keep_language(code: str) -> None:
    """For the e-mails of whoever is signed in."""
    if visitor := current():
        with db.transaction() as session:
            people.note_language(session.get_one(people.Person, visitor.person_id), code, chosen=True)


def last_organisation(visitor: Visitor) -> str | None:
    """The one that this browser showed last, or else their first."""
    last: str | None = flask.session.get(_ORGANISATION)
    return last if last in visitor.memberships else next(iter(visitor.memberships), None)


def chosen_language() -> str:
    if (chosen := request.cookies.get("language")) in language.LANGUAGES:
        return str(chosen)
    spoken = (tag[:2].lower() for tag, _ in request.accept_languages)
    fallback = "en" if request.accept_languages else language.DEFAULT
    return next((code for code in spoken if code in language.LANGUAGES), fallback)


def here() -> str:
    return request.full_path.rstrip("?")


def next_page() -> str:
    """Only a path on this host. Browsers read `//` and `/\\` as another one."""
    path = request.args.get("next", "")
    return path if path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable() else "/"


def _detour(endpoint: str) -> Response:
    return redirect(url_for(endpoint, next=here() if request.method == "GET" else _page_of_form()), 303)


def _page_of_form() -> str | None:
    """Where the posted form stood. If the browser does not say, or that page was a form's answer: its organisation."""
    source = urlsplit(request.referrer or "")
    if source.path and current_app.url_map.bind("").test(source.path, "GET"):
        return f"{source.path}?{source.query}".rstrip("?")
    place = request.view_args or {}
    return url_for("overview.index", org_id=place["org_id"], mode=place["mode"]) if "org_id" in place else None


def _remember_organisation(response: Response) -> Response:
    if "actor" in g and flask.session.get(_ORGANISATION) != g.actor.org_id:
        flask.session[_ORGANISATION] = g.actor.org_id
    return response


def _load(token: str) -> Visitor | None:
    with db.reading() as session:
        if not (person := people.signed_in(session, token)):
            return None
        held = {one.org_id: one for one in session.scalars(members.held_by(person.id))}
        return Visitor(person.id, person.email, held, second_factors.of(session, person.id) is not None)
