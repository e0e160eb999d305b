"""What results mean for their endpoint: its last error, its run of failures, and when it is switched off."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy.orm import Session

from bridge.accounts import members, organisations, outbox
from bridge.config import settings
from bridge.delivery import fanout, formats
from bridge.delivery.attempt import Endpoint, Result
from bridge.delivery.model import FAILED
from bridge.events import catalogue, message
from bridge.subscriptions import events
from bridge.subscriptions.model import DELETED, DISABLED, EMAIL, Subscription

FAILURES_IN_A_ROW = 10


def is_fatal(result: Result) -> bool:
    return bool(result.outcome and result.outcome.error in ("gone", "internal_address"))


def judge(session: Session, endpoint: Endpoint, results: Sequence[Result]) -> Endpoint:
    """Returns the endpoint as it is afterwards."""
    if not endpoint.troubled and all(result.succeeded for result in results):
        return endpoint  # the usual case takes no lock
    subscription = session.get_one(Subscription, endpoint.id, with_for_update={"key_share": True})
    for result in results:
        # The answer of an address that has been replaced meanwhile says nothing about the new one.
        same_address = (result.endpoint.url, result.endpoint.sealed_url) == (subscription.url, subscription.sealed_url)
        if same_address and subscription.state != DELETED:
            reason = _note(subscription, result)
            if reason and subscription.state != DISABLED:
                _disable(session, subscription, reason)
    return Endpoint.of(subscription)


def _disable(session: Session, subscription: Subscription, reason: str) -> None:
    """Only this change of state makes news, and only a person undoes it. So failing endpoints cannot form a loop."""
    previous_state, subscription.state, subscription.disabled_reason = subscription.state, DISABLED, reason
    event = fanout.emit(session, events.disabled(subscription, previous_state))
    for address, language in members.in_charge(session, organisations.get(session, subscription.org_id)):
        letter = formats.render(EMAIL, message.loads(event.message, language), settings().base_url)
        outbox.add(session, address, language, letter["subject"], letter["body"])


def _note(subscription: Subscription, result: Result) -> str | None:
    """Returns the reason to disable, if there is one."""
    if result.succeeded:
        subscription.failures, subscription.failing_since = 0, None
        if subscription.state != DISABLED:  # a disabled endpoint keeps showing why
            subscription.error_code = subscription.error_status = None
        return None
    if result.outcome:
        subscription.error_code, subscription.error_status = result.outcome.error, result.outcome.status_code
        if is_fatal(result):
            return result.outcome.error
    if result.progress != FAILED or not result.attempt_count or result.delivery.event_type == catalogue.TEST:
        return None
    subscription.failures += 1
    subscription.failing_since = subscription.failing_since or result.started_at
    lasting = result.started_at - subscription.failing_since >= timedelta(seconds=settings().disable_after)
    return "failures" if lasting and subscription.failures >= FAILURES_IN_A_ROW else None
