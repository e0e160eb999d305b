"""The events that are about a subscription. Others hear them, so of its address they tell only the host."""

from datetime import datetime
from typing import Any

from bridge.events import catalogue
from bridge.events.draft import EventDraft
from bridge.events.message import Line, Message, page_path
from bridge.language import Phrase
from bridge.subscriptions import destinations
from bridge.subscriptions.model import DISABLED_REASONS, Subscription, name_for
from bridge.subscriptions.schemas import SubscriptionOut


def test(subscription: Subscription) -> EventDraft:
    lines = [Line(Phrase("It works. Messages from a11y-bridge arrive here."))]
    return _draft(catalogue.TEST, subscription, Phrase("Test message:"), lines)


def failing(subscription: Subscription, since: datetime) -> EventDraft:
    lines = [
        Line(Phrase("Every attempt has failed since %(time)s UTC.", time=since.strftime("%Y-%m-%d %H:%M"))),
        *_last_error(subscription),
        Line(Phrase("Mend it, then send the failed deliveries again.")),
    ]
    return _draft("webhook.failing", subscription, Phrase("Webhook keeps failing:"), lines)


def disabled(subscription: Subscription, previous_state: str) -> EventDraft:
    lines = [Line(DISABLED_REASONS[str(subscription.disabled_reason)]), *_last_error(subscription)]
    lines.append(Line(Phrase("Its deliveries are held. Mend it and switch it back on, and they go out.")))
    previous = {"state": previous_state, "disabled_reason": None}
    return _draft("webhook.disabled", subscription, Phrase("Webhook switched off:"), lines, previous)


def _last_error(subscription: Subscription) -> list[Line]:
    if not subscription.last_error:
        return []
    return [Line(Phrase("%(label)s %(error)s", label=Phrase("Last error:"), error=subscription.last_error))]


def _draft(
    event_type: str,
    subscription: Subscription,
    headline: str,
    lines: list[Line],
    previous: dict[str, Any] | None = None,
) -> EventDraft:
    path = page_path(subscription.org_id, subscription.mode, "webhooks")
    url = destinations.host_only(subscription.url)
    return EventDraft(
        type=event_type,
        org_id=subscription.org_id,
        mode=subscription.mode,
        data=SubscriptionOut().dump(subscription) | {"url": url},
        message=Message(
            Line(headline, name_for(subscription.description, url)), lines, Phrase("Open the webhooks"), path
        ),
        subscription_id=subscription.id,
        previous=previous,
    )
