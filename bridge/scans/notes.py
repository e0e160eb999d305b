"""Why a scan may lack pages. A note is a line: one of these codes and its subject, or a sender's own sentence. Pure."""

from collections.abc import Iterable

from bridge.language import Phrase
from bridge.scans.report import Untested
from bridge.sites import addresses
from bridge.wcag import rules

MOST = 20

ROBOTS_UNREAD, ROBOTS_FORBID = "robots_unread", "robots_forbid"
SITEMAP_UNREAD, SITEMAPS_TOO_LARGE = "sitemap_unread", "sitemaps_too_large"
TOO_MANY_LINKS, LINKS_UNREAD, PAST_THE_LIMIT = "too_many_links", "links_unread", "past_the_limit"
BUSY, STAND_IN, LED_TO_ONE, FILES_FAILED = "busy", "stand_in", "led_to_one", "files_failed"
OUT_OF_MEMORY, OUT_OF_TIME, INTERRUPTED = "out_of_memory", "out_of_time", "interrupted"
TOO_MANY_BARRIERS, NEEDS_LOGIN, OFF_THE_SITE = "too_many_barriers", "needs_login", "off_the_site"
CHECK_CUT_SHORT = "check_cut_short"

_TEXTS = {
    ROBOTS_UNREAD: Phrase(
        "robots.txt could not be read, so no robot may crawl the site. It must answer with its rules, or with 404."
    ),
    ROBOTS_FORBID: Phrase(
        "robots.txt forbids some pages. To let the scan in, add the lines “User-agent: a11y-bridge” and “Allow: /”."
    ),
    SITEMAP_UNREAD: Phrase("A sitemap could not be read whole. Mend it, or stop naming it:"),
    SITEMAPS_TOO_LARGE: Phrase("The sitemaps are too many, too large, too slow or too deeply nested to be read whole."),
    TOO_MANY_LINKS: Phrase("The links are too many, or lead too far, to follow them all. List the pages in a sitemap."),
    LINKS_UNREAD: Phrase("The links on failed pages could not be followed. With a sitemap, their targets are found."),
    PAST_THE_LIMIT: Phrase("The site has more pages than its limit. Raise the limit, or exclude pages that are alike."),
    BUSY: Phrase("The site answered that it is busy or being maintained. Scan it again later."),
    STAND_IN: Phrase(
        "A bot check or a maintenance page was shown in place of pages. "
        "Let the user agent “a11y-bridge” pass, or scan again later."
    ),
    LED_TO_ONE: Phrase(
        "Several pages redirect temporarily to one. If they are gone, redirect them permanently (301); "
        "if they need a sign-in, exclude them. They lead to:"
    ),
    NEEDS_LOGIN: Phrase("Pages ask for a user name and password. Exclude them, or scan them with the command."),
    OFF_THE_SITE: Phrase(
        "Pages redirect to another site. If the site has moved, change its address; else exclude them."
    ),
    FILES_FAILED: Phrase(
        "Style sheets or scripts did not load, so pages did not look as usual. The failed pages name the files."
    ),
    OUT_OF_MEMORY: Phrase(
        "Some pages need more memory than the scanner has. Make them lighter, or ask the operator to raise "
        "BRIDGE_SCANNER_MEMORY."
    ),
    OUT_OF_TIME: Phrase("The scan ran out of time. Lower the site’s limit of pages, or exclude its slow pages."),
    INTERRUPTED: Phrase("The scan was interrupted again and again. The operator finds the cause in the scanner’s log."),
    TOO_MANY_BARRIERS: Phrase(
        "The site has more different barriers than one scan can hold. Lower its limit of pages, or exclude some."
    ),
    CHECK_CUT_SHORT: Phrase("A check could not look at everything, so its earlier findings stand. Test by hand:"),
}


def on_untested(untested: Iterable[Untested]) -> list[str]:
    """One for each of our checks, with its first page and the number of others."""
    paths: dict[str, list[str]] = {}
    for one in untested:
        if one.rule and one.rule in rules.checks():
            paths.setdefault(one.rule, []).append(addresses.path_of(one.page_url)[:200])
    return [
        f"{CHECK_CUT_SHORT} {rule}, {first}{f' (+{len(others)})' * bool(others)}"
        for rule, (first, *others) in sorted(paths.items())
    ]


def parts(note: str) -> tuple[str, str]:
    """Its sentence, which `say` can translate, and its subject or nothing."""
    code, _, subject = note.partition(" ")
    return (_TEXTS[code], subject) if code in _TEXTS else (note, "")


def text(note: str) -> str:
    return " ".join(filter(None, parts(note)))
