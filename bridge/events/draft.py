"""An event as its subject describes it. Storing, filtering and formatting need not look into its `data`."""

from dataclasses import dataclass
from typing import Any

from bridge.events.message import Message


@dataclass(frozen=True, kw_only=True)
class EventDraft:
    type: str
    org_id: str
    mode: str
    data: dict[str, Any]
    message: Message
    site_id: str | None = None  # None: it is about the organisation
    external_id: str | None = None
    subscription_id: str | None = None  # the subscription that it is about, which is not told
    regression: bool = True  # whether it passes `only_regressions`
    previous: dict[str, Any] | None = None
