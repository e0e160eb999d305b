"""How the pages name our states and kinds. A tone picks a badge's colour and symbol; the words always stand too."""

from bridge.declarations import model as declarations
from bridge.language import Phrase
from bridge.subscriptions import model as subscriptions

OUTDATED_REASONS, DISABLED_REASONS = declarations.OUTDATED_REASONS, subscriptions.DISABLED_REASONS
ROLES = {"owner": Phrase("Owner"), "admin": Phrase("Admin"), "member": Phrase("Member"), "client": Phrase("Client")}
ACTORS = {
    "person": Phrase("in the pages"),
    "key": Phrase("with an API key"),
    "token": Phrase("with a site token"),
    "command": Phrase("by command"),
}
SCOPES = {
    "sites:manage": Phrase("Manage sites and their tokens"),
    "webhooks:manage": Phrase("Manage webhooks and read their logs"),
    "scans:read": Phrase("Read scans"),
    "scans:write": Phrase("Report scans"),
    "declarations:read": Phrase("Read declarations"),
    "declarations:write": Phrase("Publish declarations"),
}
FIELDS = {
    "confirmed_criteria": Phrase("Criteria that the text covers"),
    "email": Phrase("E-mail address"),
    "password": Phrase("Password"),
    "repeated": Phrase("Password, once more"),
    "current": Phrase("Current password"),
    "link": Phrase("Link"),
    "role": Phrase("Role"),
    "organisation": Phrase("Name of your organisation"),
    "name": Phrase("Name"),
    "url": Phrase("Address"),
    "list": Phrase("Addresses"),
    "timezone": Phrase("Time zone"),
    "review_interval_days": Phrase("Days between reviews"),
    "silence_days": Phrase("Days without a scan"),
    "other_hosts": Phrase("Other hosts"),
    "scan_schedule": Phrase("Automatic scans"),
    "max_pages": Phrase("Most pages in a scan"),
    "exclude": Phrase("Paths to leave out"),
    "reason": Phrase("Reason"),
    "note": Phrase("Note"),
    "description": Phrase("Description"),
    "format": Phrase("Format"),
    "language": Phrase("Language"),
    "only_regressions": Phrase("Only regressions"),
    "events": Phrase("Events"),
    "site_ids": Phrase("Sites"),
    "max_in_flight": Phrase("Requests at once"),
    "overlap_seconds": Phrase("The old secret ends"),
    "days": Phrase("Period"),
    "scopes": Phrase("Scopes"),
}
FORMATS = {
    "json": Phrase("Signed JSON, for a program"),
    "slack": "Slack",
    "teams": "Microsoft Teams (Workflows)",
    "mattermost": "Mattermost",
    "discord": "Discord",
    "email": Phrase("E-mail"),
}
EVENTS = {
    "*": Phrase("All"),
    "scan.*": Phrase("All about scans"),
    "site.*": Phrase("All about sites"),
    "declaration.*": Phrase("All about declarations"),
    "webhook.*": Phrase("All about other webhooks"),
    "scan.completed": Phrase("Scan finished"),
    "scan.failed": Phrase("Scan failed"),
    "site.silent": Phrase("Scan overdue"),
    "declaration.published": Phrase("Declaration published"),
    "declaration.outdated": Phrase("Declaration outdated"),
    "declaration.revalidated": Phrase("Declaration up to date again"),
    "declaration.withdrawn": Phrase("Declaration withdrawn"),
    "webhook.failing": Phrase("Webhook failing"),
    "webhook.disabled": Phrase("Webhook switched off"),
    "webhook.test": Phrase("Test event"),
}
SCHEDULES = {"off": Phrase("Off"), "daily": Phrase("Every night"), "weekly": Phrase("Once a week, at night")}
NIGHTLY = Phrase("Scan it now, and then every night")
NIGHTLY_FOR_ALL = Phrase("Scan them now, and then every night")
MODES = {"LIVE": Phrase("Live"), "TEST": Phrase("Test")}
CONFORMANCE = {
    "full": Phrase("Fully conformant"),
    "partial": Phrase("Partially conformant"),
    "none": Phrase("Not conformant"),
}
BADGES = {
    "ACTIVE": (Phrase("Active"), "good"),
    "PAUSED": (Phrase("Paused"), "wait"),
    "DISABLED": (Phrase("Switched off"), "bad"),
    "failing": (Phrase("Failing"), "bad"),
    "pending": (Phrase("Waiting"), "wait"),
    "held": (Phrase("Held"), "wait"),
    "succeeded": (Phrase("Delivered"), "good"),
    "failed": (Phrase("Failed"), "bad"),
    "queued": (Phrase("Queued"), "wait"),
    "scan_queued": (Phrase("Scan queued"), "plain"),
    "scan_running": (Phrase("Scan running"), "plain"),
    "running": (Phrase("Running"), "wait"),
    "completed": (Phrase("Completed"), "good"),
    "scan_failed": (Phrase("Last scan failed"), "bad"),
    "valid": (Phrase("Up to date"), "good"),
    "outdated": (Phrase("Outdated"), "bad"),
    "withdrawn": (Phrase("Withdrawn"), "plain"),
    "sample": (Phrase("Sample"), "plain"),
    "accepted": (Phrase("Accepted"), "plain"),
    "replaced": (Phrase("Replaced"), "plain"),
    "critical": (Phrase("Critical"), "bad"),
    "serious": (Phrase("Serious"), "wait"),
    "moderate": (Phrase("Moderate"), "plain"),
    "minor": (Phrase("Minor"), "plain"),
    "new": (Phrase("New"), "new"),
    "advice": (Phrase("Advice only"), "plain"),
    "question": (Phrase("Question"), "wait"),
    "answered_yes": (Phrase("Yes: a barrier"), "bad"),
    "answered_no": (Phrase("No"), "plain"),
    "open": (Phrase("Open"), "wait"),
    "fixed": (Phrase("Fixed"), "good"),
    "open_again": (Phrase("Open again"), "wait"),
    "removed": (Phrase("Removed"), "plain"),
    "dismissed": (Phrase("Dismissed"), "plain"),
    "assessed": (Phrase("Checked"), "good"),
    "preview": (Phrase("Preview"), "plain"),
    "late": (Phrase("Late"), "wait"),
    "silent": (Phrase("Scan overdue"), "wait"),
}
DISMISSAL_REASONS = {
    "false_positive": Phrase("False positive: the scanner is wrong"),
    "accepted": Phrase("Accepted: it is real, and stays for now"),
}
CHANGES = {
    "found": Phrase("Found"),
    "new": Phrase("Found, and reported as new"),
    "fixed": Phrase("Fixed"),
    "removed": Phrase("Gone with its last page"),
    "gone": Phrase("Gone with its last page"),
    "back": Phrase("Back with its page"),
}
