"""Which events exist, how patterns name them, and which scope reads them."""

from collections.abc import Collection, Iterable

from bridge.language import Phrase

TEST = "webhook.test"
TYPES = {
    "scan.completed": Phrase("A scan has finished."),
    "scan.failed": Phrase("A scan has failed."),
    "barrier.entered": Phrase("A person has entered a barrier."),
    "declaration.published": Phrase("A new version of a statement is published."),
    "declaration.outdated": Phrase("A published statement is out of date."),
    "declaration.revalidated": Phrase("An outdated statement is up to date again."),
    "declaration.withdrawn": Phrase("A statement is withdrawn."),
    "site.silent": Phrase("A site has gone too long without a scan."),
    "webhook.failing": Phrase("Another endpoint keeps failing."),
    "webhook.disabled": Phrase("Another endpoint was switched off."),
    TEST: Phrase("Someone asked for a test event."),
}
READ_SCOPES = {
    "scan": "scans:read",
    "barrier": "scans:read",
    "declaration": "declarations:read",
    "site": "scans:read",
    "webhook": "webhooks:manage",
}
PATTERNS = ("*", *(f"{family}.*" for family in READ_SCOPES), *TYPES)


def scope_for(type_or_family: str) -> str:
    return READ_SCOPES[type_or_family.partition(".")[0]]


def readable(scopes: Collection[str]) -> list[str]:
    return [event_type for event_type in TYPES if scope_for(event_type) in scopes]


def matches(patterns: Iterable[str], event_type: str) -> bool:
    return any(pattern in ("*", event_type, event_type.partition(".")[0] + ".*") for pattern in patterns)
