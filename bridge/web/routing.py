"""The steps that every page shares: who may see it, one transaction, and a form shown again with its errors."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from flask import Blueprint, flash, g, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import Schema
from werkzeug import Response

from bridge import db, fields, language, schemas, text
from bridge.config import settings
from bridge.delivery import heartbeat
from bridge.errors import Conflict, Invalid, TooManyRequests
from bridge.scheduling import requests, scanners
from bridge.sites import follows
from bridge.usecases import check_mail
from bridge.web import submissions, visitors
from bridge.web.visitors import Visitor

View = Callable[..., ResponseReturnValue]
Right = str | tuple[str, ...] | None  # a scope, or the roles that are let in
LARGEST_FORM = 256 * 1024


class _Offset(schemas.In):
    cursor = fields.Whole(0, 10**9)


class Pages(Blueprint):
    """Open to everyone. Each view gets a database session and the path's values."""

    def show(self, path: str, needs: Right = None) -> Callable[[View], View]:
        return partial(self._register, path, "GET", needs, None, 0)

    def act(
        self, path: str, needs: Right = None, *, form: View | None = None, largest: int = LARGEST_FORM
    ) -> Callable[[View], View]:
        """If the view refuses what was typed, `form` shows it again, with the errors."""
        return partial(self._register, path, "POST", needs, form, largest)

    def admit(self, visitor: Visitor | None, needs: Right, path_values: dict[str, Any]) -> tuple[Any, ...] | None:
        """The view's further arguments, or None for someone who has to sign in first."""
        return ()

    def _register(self, path: str, method: str, needs: Right, form: View | None, largest: int, view: View) -> View:
        @wraps(view)
        def serve(**path_values: str) -> ResponseReturnValue:
            path_values = {name: text.clean(value) for name, value in path_values.items()}
            # The visitor is loaded first, so that no request holds one connection while it waits for another.
            if (who := self.admit(visitors.current(), needs, path_values)) is None:
                return visitors.to_sign_in()
            if method == "GET":
                return _read(view, who, path_values)
            request.max_content_length, request.max_form_memory_size = largest, largest
            visitors.csrf.protect()
            try:
                with db.transaction() as session:
                    return submissions.once(session, partial(view, session, *who, **path_values))
            except (Invalid, Conflict, TooManyRequests) as refusal:
                if not form:
                    raise
                g.errors = refusal.errors if isinstance(refusal, Invalid) else {"": [refusal.detail]}
                return make_response(_read(form, who, path_values), refusal.status)

        self.add_url_rule(path, view_func=serve, methods=[method])
        return view


class PersonalPages(Pages):
    """For whoever is signed in. Each view also gets the visitor."""

    def admit(self, visitor: Visitor | None, needs: Right, path_values: dict[str, Any]) -> tuple[Any, ...] | None:
        return (visitor,) if visitor else None


class OrganisationPages(Pages):
    """For its members. Each view also gets the actor.

    Organisation and mode are in the address, not the cookie, so a form in an old tab still acts where it was opened.
    """

    def __init__(self, name: str, import_name: str) -> None:
        super().__init__(name, import_name, url_prefix="/o/<org_id>/<any(live,test):mode>")
        self.url_defaults(_stay_in_place)

    def admit(self, visitor: Visitor | None, needs: Right, path_values: dict[str, Any]) -> tuple[Any, ...] | None:
        org_id, mode = path_values.pop("org_id"), path_values.pop("mode").upper()
        if not visitor:
            return None
        g.actor, g.organisation = visitor.actor_in(org_id, mode), visitor.memberships[org_id].organisation
        if isinstance(needs, str):
            g.actor.require(needs)
        elif needs:
            g.actor.require_role(needs)
        return (g.actor,)


def submitted(schema: Schema, *names: str, **more: Any) -> dict[str, Any]:
    """The form's fields, checked by the schema that the API uses."""
    typed = {name: request.form.get(name, "").replace("\r\n", "\n") for name in names}
    return dict(schemas.load(schema, typed | more))


def asked(schema: Schema) -> dict[str, Any]:
    """The address's parameters that the schema knows. A filter form sends its empty fields too."""
    given = {name: value for name, value in request.args.items() if name in schema.fields and value.strip()}
    return dict(schemas.load(schema, given))


def offset() -> int | None:
    start: int | None = asked(_Offset()).get("cursor")
    return start


def cursor() -> str | None:
    return text.clean(request.args.get("cursor", "")) or None


def done(message: str, endpoint: str, **values: Any) -> Response:
    flash(language.say(message, visitors.chosen_language()))
    return redirect(url_for(endpoint, **values), 303)


def _read(view: View, who: tuple[Any, ...], path_values: dict[str, str]) -> ResponseReturnValue:
    with db.reading() as session:
        g.no_worker = "actor" in g and not g.actor.is_client and not heartbeat.is_beating(session)
        g.mail_fault = "actor" in g and g.actor.is_admin and check_mail.fault(session)
        if "actor" in g:
            g.scanner_runs, g.unfinished = scanners.is_running(session), requests.unfinished(session, g.actor)
            g.followed = follows.site_ids_of(session, g.actor.id) if settings().smtp else ()
        return view(session, *who, **path_values)


def _stay_in_place(_endpoint: str, values: dict[str, Any]) -> None:
    if "actor" in g:
        values.setdefault("org_id", g.actor.org_id)
    values.setdefault("mode", g.actor.mode.lower() if "actor" in g else "live")
