"""Organisation → Webhooks, which is the pages' word for subscriptions."""

from typing import Any, cast

from flask import render_template, request
from sqlalchemy.orm import Session, joinedload
from werkzeug import Response

from bridge import clock
from bridge.accounts.actor import Actor
from bridge.delivery import log
from bridge.events import catalogue
from bridge.language import Phrase
from bridge.sites import sites, tokens
from bridge.subscriptions import filters, manage, model, secrets
from bridge.subscriptions.model import ACTIVE, JSON, Subscription
from bridge.subscriptions.schemas import RotationIn, SubscriptionIn, SubscriptionPatch
from bridge.usecases.edit_subscription import SubscriptionChange, edit_subscription, take_over_subscription
from bridge.web import edits
from bridge.web.routing import OrganisationPages, done, submitted

pages = OrganisationPages("webhooks", __name__)
MANAGE, ONE = "webhooks:manage", "/webhooks/<subscription_id>"
OFFERED = {name: meaning for name, meaning in catalogue.TYPES.items() if name != catalogue.TEST}


@pages.show("/webhooks", MANAGE)
def index(session: Session, actor: Actor) -> str:
    query = model.of(actor.org_id, actor.mode).options(joinedload(Subscription.key)).order_by(Subscription.id)
    subscriptions, choices = session.scalars(query).all(), _choices(session, actor)
    return render_template(
        "webhooks/index.html",
        subscriptions=subscriptions,
        unsent={subscription.id: log.unsent(session, subscription.id) for subscription in subscriptions},
        heard={
            subscription.id: filters.types_for(subscription, choices["site_names"]) for subscription in subscriptions
        },
        old_secret_ends={subscription.id: secrets.end_of_overlap(subscription) for subscription in subscriptions},
        now=clock.now(),
        tokens=session.scalars(tokens.visible(actor).order_by(tokens.Token.site_id, tokens.Token.id)).all(),
        **choices,
    )


@pages.act("/webhooks", MANAGE, form=index)
def create(session: Session, actor: Actor) -> Response:
    manage.create_subscription(session, actor, _values(SubscriptionIn()))
    return done(Phrase("The webhook is created. Send a test event to try it."), ".index")


@pages.show(ONE, MANAGE)
def edit(session: Session, actor: Actor, subscription_id: str) -> str:
    subscription = model.get(session, actor, subscription_id)
    stored = _editable(subscription)
    return render_template(
        "webhooks/edit.html",
        subscription=subscription,
        stored=stored,
        ticked=stored["events"],
        **_choices(session, actor),
    )


@pages.act(ONE, MANAGE, form=edit)
def change(session: Session, actor: Actor, subscription_id: str) -> Response:
    values = _values(SubscriptionPatch(), "max_in_flight")
    stored = _editable(model.get(session, actor, subscription_id, lock=True))
    edit_subscription(session, actor, subscription_id, edits.changes(values, stored))
    return done(Phrase("Your changes are saved."), ".index")


@pages.act(f"{ONE}/state", MANAGE)
def set_state(session: Session, actor: Actor, subscription_id: str) -> Response:
    state = submitted(SubscriptionPatch(partial=True), "state")["state"]
    subscription = edit_subscription(session, actor, subscription_id, {"state": state})
    if subscription.state == ACTIVE:
        return _switched_on(session, subscription)
    return done(Phrase("The webhook is paused. Its deliveries are held."), ".index")


@pages.act(f"{ONE}/skip-backlog", MANAGE)
def skip_backlog(session: Session, actor: Actor, subscription_id: str) -> Response:
    edit_subscription(session, actor, subscription_id, {"state": ACTIVE, "skip_backlog": True})
    return done(
        Phrase("The webhook is switched on. Its backlog is not sent, and stays in the log as failed."), ".index"
    )


@pages.act(f"{ONE}/secret", MANAGE)
def reveal_secret(session: Session, actor: Actor, subscription_id: str) -> str:
    subscription, secret = secrets.reveal(session, actor, subscription_id)
    return render_template("webhooks/secret.html", subscription=subscription, secret=secret)


@pages.show(f"{ONE}/new-secret", MANAGE)
def confirm_new_secret(session: Session, actor: Actor, subscription_id: str) -> str:
    return render_template("webhooks/new_secret.html", subscription=model.get(session, actor, subscription_id))


@pages.act(f"{ONE}/new-secret", MANAGE, form=confirm_new_secret)
def new_secret(session: Session, actor: Actor, subscription_id: str) -> str:
    overlap = submitted(RotationIn(), overlap_seconds=request.form.get("overlap_seconds", 0))
    subscription, secret = secrets.rotate(session, actor, subscription_id, **overlap)
    return render_template("webhooks/secret.html", subscription=subscription, secret=secret)


@pages.show(f"{ONE}/take-over", MANAGE)
def confirm_take_over(session: Session, actor: Actor, subscription_id: str) -> str:
    return render_template("webhooks/take_over.html", subscription=model.get(session, actor, subscription_id))


@pages.act(f"{ONE}/take-over", MANAGE)
def take_over(session: Session, actor: Actor, subscription_id: str) -> Response:
    return _switched_on(session, take_over_subscription(session, actor, subscription_id))


@pages.show(f"{ONE}/delete", MANAGE)
def confirm_delete(session: Session, actor: Actor, subscription_id: str) -> str:
    return render_template("webhooks/delete.html", subscription=model.get(session, actor, subscription_id))


@pages.act(f"{ONE}/delete", MANAGE)
def delete(session: Session, actor: Actor, subscription_id: str) -> Response:
    manage.delete_subscription(session, actor, subscription_id)
    return done(Phrase("The webhook is deleted."), ".index")


def _switched_on(session: Session, subscription: Subscription) -> Response:
    if count := log.unsent(session, subscription.id).waiting:
        return done(Phrase("The webhook is switched on. Deliveries queued: %(count)d", count=count), ".index")
    return done(Phrase("The webhook is switched on. No deliveries were waiting."), ".index")


def site_names(session: Session, actor: Actor) -> dict[str, str]:
    """By id, in the order of the names."""
    found = sorted(session.scalars(sites.visible(actor)), key=lambda site: site.name.casefold())
    return {site.id: site.name for site in found}


def _choices(session: Session, actor: Actor) -> dict[str, Any]:
    return {"event_types": OFFERED, "site_names": site_names(session, actor)}


def _editable(subscription: Subscription) -> edits.Stored:
    """As the untouched form submits it. So "scan.*" stays what it is, and takes in later types."""
    plain = ("url", "format", "language", "description", "only_regressions", "max_in_flight")
    ticked = (
        []
        if "*" in subscription.events
        else sorted(name for name in OFFERED if catalogue.matches(subscription.events, name))
    )
    return {name: getattr(subscription, name) for name in plain} | {
        "events": ticked,
        "site_ids": subscription.site_ids and sorted(set(subscription.site_ids)),
    }


def _values(schema: SubscriptionIn, *more: str) -> SubscriptionChange:
    lists = {
        "events": sorted(request.form.getlist("events")),
        "site_ids": sorted(request.form.getlist("site_ids")) or None,
    }
    chosen = {name: request.form[name] for name in ("format", "language") if name in request.form}
    box = "only_regressions_json" if chosen.get("format", JSON) == JSON else "only_regressions"
    values = submitted(schema, "url", "description", *more, only_regressions=box in request.form, **lists, **chosen)
    return cast(SubscriptionChange, values)
