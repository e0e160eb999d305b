"""A subscription's deliveries: the log, one delivery, a test, retry and replay."""

import time
from datetime import timedelta

from flask import redirect, render_template, request, url_for
from sqlalchemy.orm import Session, selectinload
from werkzeug import Response

from bridge import clock, db
from bridge.accounts.actor import Actor
from bridge.db.paging import newest_first
from bridge.delivery import log, resending, sent
from bridge.delivery.model import PENDING, STATUSES, Delivery
from bridge.events.store import Event
from bridge.fields import Whole
from bridge.language import Phrase
from bridge.schemas import In
from bridge.subscriptions import model
from bridge.web.routing import OrganisationPages, cursor, done, submitted
from bridge.web.webhooks import MANAGE, ONE, site_names

pages = OrganisationPages("deliveries", __name__)
RESULT_WAIT_SECONDS = 4.0  # that a click waits for the endpoint, so that the next page can show the result


class ReplayForm(In):
    days = Whole(1, 30, required=True)


@pages.show(f"{ONE}/deliveries", MANAGE)
def index(session: Session, actor: Actor, subscription_id: str) -> str:
    subscription = model.get(session, actor, subscription_id)
    status = request.args.get("status") if request.args.get("status") in STATUSES else None
    found = log.search(actor, subscription, status).options(
        selectinload(Delivery.attempts), selectinload(Delivery.event).load_only(Event.site_id)
    )
    page = newest_first(session, found, Delivery.id, cursor=cursor())
    return render_template(
        "deliveries/index.html",
        subscription=subscription,
        page=page,
        status=status,
        statuses=STATUSES,
        site_names=site_names(session, actor),
    )


@pages.act(f"{ONE}/replay", MANAGE, form=index)
def replay(session: Session, actor: Actor, subscription_id: str) -> Response:
    since = clock.now() - timedelta(**submitted(ReplayForm(), "days"))
    count = resending.replay(session, actor, subscription_id, since)
    if count and model.get(session, actor, subscription_id).state != model.ACTIVE:
        message = Phrase("Deliveries held until you switch the webhook back on: %(count)d", count=count)
        return done(message, ".index", subscription_id=subscription_id)
    return done(Phrase("Deliveries queued again: %(count)d", count=count), ".index", subscription_id=subscription_id)


@pages.show("/deliveries/<delivery_id>", MANAGE)
def delivery(session: Session, actor: Actor, delivery_id: str) -> str:
    found = log.get(session, actor, delivery_id)
    return render_template(
        "deliveries/delivery.html", delivery=found, requests=sent.requests(found), site_names=site_names(session, actor)
    )


@pages.act(f"{ONE}/test", MANAGE)
def test(session: Session, actor: Actor, subscription_id: str) -> Response:
    return _to_result(session, resending.send_test(session, actor, subscription_id))


@pages.act("/deliveries/<delivery_id>/retry", MANAGE)
def retry(session: Session, actor: Actor, delivery_id: str) -> Response:
    return _to_result(session, resending.retry(session, actor, delivery_id))


def _to_result(session: Session, queued: Delivery) -> Response:
    def wait() -> None:
        ends = time.monotonic() + RESULT_WAIT_SECONDS
        while time.monotonic() < ends:
            time.sleep(0.1)
            with db.reading() as fresh:
                now = fresh.get(Delivery, queued.id)
                if not now or now.attempt_count > queued.attempt_count or now.status != PENDING:
                    return

    db.after_commit(session, wait)
    return redirect(url_for(".delivery", delivery_id=queued.id), 303)
