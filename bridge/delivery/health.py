"""What results mean for their subscription: its last error, its waits and outages, and when it is switched off."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bridge import clock
from bridge.accounts import audit, members, organisations, outbox
from bridge.accounts.actor import Actor
from bridge.config import settings
from bridge.db import picking
from bridge.delivery import fanout, formats, resending
from bridge.delivery.attempt import Result, SubscriptionSnapshot
from bridge.delivery.model import Delivery
from bridge.events import message
from bridge.events.draft import EventDraft
from bridge.outbound.outcome import SMTP_FAULTS
from bridge.subscriptions import events
from bridge.subscriptions.model import ACTIVE, DELETED, DISABLED, EMAIL, Subscription

FAILURES_IN_A_ROW = 10
FATAL = ("gone", "internal_address")


def stops_sending(result: Result) -> bool:
    return bool(result.waits_until or (result.outcome and result.outcome.error in FATAL))


def apply_results(session: Session, snapshot: SubscriptionSnapshot, results: Sequence[Result]) -> SubscriptionSnapshot:
    """Updates the subscription's error, wait and state from the results, and returns its new snapshot."""
    if not snapshot.has_failures and all(result.succeeded for result in results):
        return snapshot  # the usual case takes no lock
    subscription = session.get_one(Subscription, snapshot.id, with_for_update={"key_share": True})
    if subscription.state == DELETED:
        return SubscriptionSnapshot.of(subscription)
    for position, result in enumerate(results):
        subscription.behind |= result.missed
        if (result.subscription.url, result.subscription.sealed_url) != (subscription.url, subscription.sealed_url):
            # The answer of an address that has been replaced meanwhile says nothing about the new one.
            resending.send_to_new_address(session, subscription, Delivery.id == result.delivery.id)
        elif result.succeeded:
            subscription.forget_failures()
            if subscription.behind and not result.is_test:
                _clear_missed(session, subscription, results[position:])
        elif (reason := _note_failure(subscription, result)) and subscription.state != DISABLED:
            _disable(session, subscription, reason)
    return SubscriptionSnapshot.of(subscription)


def report_outages(session: Session) -> bool:
    """Reports one subscription that has had only failures for too long. False if there is none."""
    lasting = Subscription.outage_since <= clock.now() - timedelta(seconds=settings().disable_after)
    unreported = select(Subscription.id).where(Subscription.state == ACTIVE, lasting, ~Subscription.outage_told)
    if not (subscription_id := picking.one(session, unreported.with_for_update(skip_locked=True, key_share=True))):
        return False
    subscription = session.get_one(Subscription, subscription_id)
    assert subscription.outage_since
    subscription.outage_told = True
    _notify(session, subscription, events.failing(subscription, subscription.outage_since))
    return True


def _clear_missed(session: Session, subscription: Subscription, later: Sequence[Result]) -> None:
    """Takes what failed before a success out of the backlog. `later` results are in the log already."""
    earlier = (Delivery.missed_at.is_not(None), Delivery.id.not_in([result.delivery.id for result in later]))
    session.execute(
        update(Delivery).where(Delivery.subscription_id == subscription.id, *earlier).values(missed_at=None)
    )
    subscription.behind = False


def _disable(session: Session, subscription: Subscription, reason: str) -> None:
    """Switches it off and emits the event. Only a person undoes that, so failing subscriptions cannot form a loop."""
    previous_state, subscription.state, subscription.disabled_reason = subscription.state, DISABLED, reason
    service = Actor.service(subscription.org_id, subscription.mode)
    audit.note(session, service, "webhook.disabled", subscription.name, cause=reason)
    _notify(session, subscription, events.disabled(subscription, previous_state))


def _notify(session: Session, subscription: Subscription, draft: EventDraft) -> None:
    event = fanout.emit(session, draft)
    for address, language in members.in_charge(session, organisations.get(session, subscription.org_id)):
        mail = formats.render(EMAIL, message.loads(event.message, language), settings().base_url)
        outbox.add(session, address, language, mail["subject"], mail["body"])


def _note_failure(subscription: Subscription, result: Result) -> str | None:
    """Counts a failure against the subscription, and returns the reason to disable it, if there is one."""
    if result.waits_until:
        subscription.waits_until = max(result.waits_until, subscription.waits_until or result.waits_until)
    if result.outcome:
        subscription.error_code, subscription.error_status = result.outcome.error, result.outcome.status_code
        if result.outcome.error in FATAL:
            return result.outcome.error
        if not result.is_test:
            subscription.outage_since = subscription.outage_since or result.started_at
    if not (result.missed and result.attempt_count) or subscription.error_code in SMTP_FAULTS:
        return None
    subscription.failures += 1
    subscription.failing_since = subscription.failing_since or result.started_at
    lasting = result.started_at - subscription.failing_since >= timedelta(seconds=settings().disable_after)
    return "failures" if lasting and subscription.failures >= FAILURES_IN_A_ROW else None
