"""How the pages name our states and kinds. A tone picks a badge's colour and symbol; the words always stand too."""

from bridge.declarations import model as declarations
from bridge.declarations import section
from bridge.language import Phrase
from bridge.scans import outcome
from bridge.subscriptions import model as subscriptions
from bridge.wcag import manual_checks

OUTDATED_REASONS, DISABLED_REASONS = declarations.OUTDATED_REASONS, subscriptions.DISABLED_REASONS
SEVERITY_NAMES = outcome.SEVERITY_NAMES
ROLES = {"owner": Phrase("Owner"), "admin": Phrase("Admin"), "member": Phrase("Member"), "client": Phrase("Client")}
SECOND_FACTOR_FOR = {
    "nobody": Phrase("Each person decides"),
    "staff": Phrase("Owners, admins and members"),
    "everyone": Phrase("Everyone, clients too"),
}
ACTORS = {
    "person": Phrase("in the pages"),
    "key": Phrase("with an API key"),
    "token": Phrase("with a site token"),
    "command": Phrase("by command"),
    "service": Phrase("by itself"),
}
SCOPES = {
    "sites:manage": Phrase("Manage sites and their tokens"),
    "webhooks:manage": Phrase("Manage webhooks and read their logs"),
    "scans:read": Phrase("Read scans"),
    "scans:write": Phrase("Report scans"),
    "declarations:read": Phrase("Read statements"),
    "declarations:write": Phrase("Publish statements"),
}
FIELDS = {
    "confirmed_criteria": Phrase("Criteria that the text covers"),
    "email": Phrase("E-mail address"),
    "password": Phrase("Password"),
    "repeated": Phrase("Password, once more"),
    "current": Phrase("Current password"),
    "code": Phrase("Code"),
    "logo": Phrase("Logo"),
    "second_factor_for": Phrase("Who needs a second factor"),
    "comment": Phrase("Comment"),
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
    "assignee": Phrase("Assignee"),
    "team_note": Phrase("Note for the team"),
    "ticket_url": Phrase("Link to the ticket"),
    "description": Phrase("Description"),
    "format": Phrase("Format"),
    "language": Phrase("Language"),
    "only_regressions": Phrase("Only regressions"),
    "only_regressions_json": Phrase("Only regressions"),
    "events": Phrase("Events"),
    "site_ids": Phrase("Sites"),
    "max_in_flight": Phrase("Requests at once"),
    "overlap_seconds": Phrase("The old secret ends"),
    "days": Phrase("Period"),
    "scopes": Phrase("Scopes"),
    "title": Phrase("Title"),
    "remedy": Phrase("How to fix it"),
    "page_urls": Phrase("Pages"),
    "severity": Phrase("Severity"),
    "picture": Phrase("Picture"),
    "success_criteria": Phrase("WCAG criteria"),
    "exemption": Phrase("Heading in the statement"),
    "alternative": Phrase("What visitors can do instead"),
    "planned_for": Phrase("To be fixed by"),
    "text": Phrase("Text of the statement"),
    "locale": Phrase("Language"),
    "conformance_status": Phrase("What it claims"),
    "assessed_at": Phrase("Day of its assessment"),
    "public_url": Phrase("Address at which visitors read it"),
    "kind": Phrase("Public body or business"),
    "contact": Phrase("Contact for feedback"),
    "enforcement_body": Phrase("Responsible authority"),
    "standard": Phrase("Technical standard"),
    "legal_basis": Phrase("Legal basis"),
    "assessment": Phrase("Who assessed the site"),
    "assessor": Phrase("Name of the assessor"),
    "assessed_on": Phrase("Day of the assessment"),
    "mostly_unmet": Phrase("Compliance"),
    "enforcement_procedure": Phrase("Text on the enforcement procedure"),
    "easy_language_url": Phrase("Address of the page in easy-to-read language"),
    "sign_language_url": Phrase("Address of the page in sign language"),
    "service_description": Phrase("What the business offers"),
    "service_use": Phrase("How customers use the service"),
    "measures": Phrase("How the site meets the requirements"),
    "lists_barriers": Phrase("Barriers"),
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
    "barrier.*": Phrase("All about barriers that people enter"),
    "site.*": Phrase("All about sites"),
    "declaration.*": Phrase("All about statements"),
    "webhook.*": Phrase("All about other webhooks"),
    "scan.completed": Phrase("Scan finished"),
    "scan.failed": Phrase("Scan failed"),
    "barrier.entered": Phrase("Barrier entered"),
    "site.silent": Phrase("Scan overdue"),
    "declaration.published": Phrase("Statement published"),
    "declaration.outdated": Phrase("Statement outdated"),
    "declaration.revalidated": Phrase("Statement up to date again"),
    "declaration.withdrawn": Phrase("Statement withdrawn"),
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
NO_CLAIM = Phrase("It does not say")
KINDS = {"public_body": Phrase("Public body"), "business": Phrase("Business")}
ASSESSMENTS = {"self": Phrase("The body itself, or its agency"), "third_party": Phrase("An independent third party")}
LIST_BARRIERS = Phrase("List the open barriers in the statement")
MOSTLY_UNMET = Phrase("The site fails most of the requirements")
RESULTS = manual_checks.RESULT_NAMES
EXEMPTIONS = {exemption or "": heading for exemption, heading in section.REASONS.items()}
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
    "up_to_date": (declarations.STATUS_NAMES["up_to_date"], "good"),
    "unchecked": (declarations.STATUS_NAMES["unchecked"], "plain"),
    "unconfirmed": (declarations.STATUS_NAMES["unconfirmed"], "wait"),
    "outdated": (declarations.STATUS_NAMES["outdated"], "bad"),
    "check_passed": (RESULTS["passed"], "good"),
    "check_failed": (RESULTS["failed"], "bad"),
    "check_not_applicable": (RESULTS["not_applicable"], "plain"),
    "check_stale": (Phrase("Due again"), "wait"),
    "entered": (Phrase("Found by a person"), "plain"),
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
REASONS_FOR_ENTERED = DISMISSAL_REASONS | {"false_positive": Phrase("Entered by mistake: it is no barrier")}
CHANGES_BY_HAND = {"new": Phrase("Entered"), "fixed": Phrase("Marked as fixed"), "found": Phrase("Open again")}
CHANGES = {
    "found": Phrase("Found"),
    "new": Phrase("Found, and reported as new"),
    "fixed": Phrase("Fixed"),
    "removed": Phrase("Gone with its last page"),
    "gone": Phrase("Gone with its last page"),
    "back": Phrase("Back with its page"),
}
