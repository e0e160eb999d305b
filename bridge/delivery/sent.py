"""A delivery's requests, written again from its event and from what each attempt noted."""

import json
from dataclasses import dataclass
from typing import Any

from bridge.delivery import attempt
from bridge.delivery.model import Delivery
from bridge.subscriptions import destinations


@dataclass(frozen=True)
class Request:
    last_attempt: int
    url: str
    format: str
    body: dict[str, Any]


def requests(delivery: Delivery) -> list[Request]:
    """Each different one, the latest first."""
    noted = {
        (one.url, one.format, one.language): one.number
        for one in delivery.attempts
        if one.url and one.format and one.language
    }
    found = []
    for (url, format, language), number in noted.items():
        # An address that was tried as JSON may have turned out to be a chat's, and so a secret.
        masked = destinations.host_only(url) == delivery.subscription.url
        body = json.loads(attempt.body(delivery.event, delivery.subscription_id, format, language))
        found.append(Request(number, delivery.subscription.url if masked else url, format, body))
    return sorted(found, key=lambda one: -one.last_attempt)
