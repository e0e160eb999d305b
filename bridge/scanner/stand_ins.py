"""Recognises a bot check or a maintenance page that is shown in place of a page. Pure."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from urllib.parse import unquote

from bridge import ids
from bridge.scanner import report
from bridge.scanner.browser import Outline, Visit
from bridge.scanner.plan import Checkpoint, is_assessed
from bridge.scanner.scope import Scope
from bridge.scans import notes, page_errors
from bridge.scans.report import REDIRECTED
from bridge.sites import addresses

CHALLENGED = 202  # the status with which some firewalls send their check
MANY = 3
LONGEST_TEXT, MOST_LINKS = 1000, 2  # of a bare page, which has none of a site's navigation

_SENTENCE = re.compile(
    r"checking (your browser|if the site)|verif(y|ying) (that )?you('| a)re (a )?(human|not a)"
    r"|request is being verified|wartungsmodus"
    r"|are you (a )?(human|robot)|not a (ro)?bot|enable javascript and cookies|ddos protection|maintenance mode"
    r"|(under|undergoing|for|scheduled) maintenance|be (right )?back (soon|shortly)|temporarily (unavailable|offline)"
    r"|(anfrage|browser|verbindung) wird (gerade )?(über|ge)prüft|(ein|kein) (mensch|(ro)?bot(er)?) (sind|bist)"
    r"|(wegen|aufgrund|zurzeit|derzeit|gerade|momentan|aktuell)( \w+){0,3} (wartung|gewartet|überarbeitet)"
    r"|(gleich|bald|in kürze) wieder (da|für sie|online|erreichbar|zurück)|vorübergehend (nicht|offline)",
    re.IGNORECASE,
)
# As a whole title or heading. Within a text, these are what a plumber offers.
_TITLE = re.compile(
    r"just a moment|one moment,? please|please wait|attention required|access denied|security check|bot verification"
    r"|(site )?maintenance|coming soon|under construction|(nur )?einen (moment|augenblick)(,? bitte)?|bitte warten"
    r"|zugriff verweigert|sicherheits(über)?prüfung|wartung(sarbeiten|sseite)?|baustelle|im aufbau",
    re.IGNORECASE,
)


def is_stand_in(visit: Visit) -> bool:
    outline = visit.outline
    return bool(outline and _is_bare(outline) and (_says_so(outline) or outline.reloads))


def likeness(visit: Visit) -> str | None:
    """A digest of its words, for a page that could be a stand-in: in any language, or within the site's theme."""
    if not (outline := visit.outline):
        return None
    is_like_one = (outline.is_noindex or not outline.has_landmarks) if _is_bare(outline) else _says_so(outline)
    return ids.digest(re.sub(r"\S*\d\S*", "", f"{outline.titles} {outline.text}"))[:16] if is_like_one else None


def in_hindsight(pages: Mapping[str, Checkpoint], scope: Scope, known: Collection[str]) -> Iterator[Checkpoint]:
    """Corrects those that only all pages together give away. `known`: keys of pages that are surely the site's."""
    present = [one for one in pages.values() if "gone" not in one.entry or one.trail.led_to]
    alike, redirected = defaultdict(list), defaultdict(list)
    for page in present:
        if page.trail.likeness and is_assessed(page.entry):
            alike[page.trail.likeness].append(page)
        if page.trail.led_to:
            redirected[scope.key(_without_way_back(page.trail.led_to, page.entry["url"]))].append(page)
    for group in alike.values():
        if len(group) >= MANY and len(group) > len(present) / 2:
            yield from (_failed(page, page_errors.STAND_IN, notes.STAND_IN) for page in group)
    for path, group in redirected.items():
        keys = {scope.key(str(page.trail.led_to)) for page in group}
        targets = [pages[key] for key in sorted(keys) if key in pages]
        others = len(present) - len(targets)
        temporary = [page for page in group if page.trail.is_temporary]
        if failure := next((one for one in (*group, *targets) if "error" in one.entry), None):
            yield from (_failed(page, failure.entry["error"], None) for page in group if "error" not in page.entry)
        elif len(temporary) >= min(MANY, max(2, others)):
            error, note = f"It redirects to {path[:200]} for now, as others do.", f"{notes.LED_TO_ONE} {path[:200]}"
            yield from (_failed(page, error, note) for page in temporary)
            yield from _in_place_of_the_site(targets, known) if len(temporary) > others / 2 else ()


def _in_place_of_the_site(targets: list[Checkpoint], known: Collection[str]) -> Iterator[Checkpoint]:
    """What most pages lead to. If nothing else leads there, it is none of the site's pages."""
    for target in targets:
        if target.key not in known:
            yield Checkpoint(target.key, report.gone(target.entry["url"], REDIRECTED))
        elif target.trail.likeness:
            yield _failed(target, page_errors.STAND_IN, notes.STAND_IN)


def _says_so(outline: Outline) -> bool:
    titles = [part.strip(" .…!") for title in outline.titles for part in re.split(r" [-–—|·] ", title)]
    return any(map(_TITLE.fullmatch, titles)) or bool(_SENTENCE.search(" ".join([*outline.titles, outline.text])))


def _is_bare(outline: Outline) -> bool:
    return len(outline.text) <= LONGEST_TEXT and outline.own_links <= MOST_LINKS


def _without_way_back(target: str, url: str) -> str:
    """`/maintenance?from=/contact/` is one page, whatever has led to it."""
    address, _, query = target.partition("?")
    path = unquote(addresses.path_of(url))
    return f"{address}?{'&'.join(part for part in query.split('&') if not unquote(part).endswith(path))}"


def _failed(page: Checkpoint, error: str, note: str | None) -> Checkpoint:
    return Checkpoint(page.key, report.failed(page.entry["url"], error), replace(page.trail, note=note))
