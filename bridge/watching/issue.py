"""A barrier as Markdown, for a ticket system. What comes from a site stands in code, where it cannot ping or link."""

import re
from collections.abc import Sequence

from bridge import text
from bridge.barriers.model import Barrier
from bridge.config import settings
from bridge.declarations.writer import escaped
from bridge.events.message import page_path
from bridge.language import Phrase, Translated, say
from bridge.scans.findings import Listed
from bridge.scans.outcome import SEVERITY_NAMES
from bridge.scans.report import Finding
from bridge.sites import addresses
from bridge.wcag import criteria

MOST_PLACES = 5


def markdown(barrier: Barrier, places: Sequence[Listed], language: str) -> str:
    def words(written: str) -> str:
        """Entered texts, and those of an unknown rule, are not ours."""
        line = escaped(text.one_line(say(written, language)))
        return line if isinstance(written, Phrase | Translated) else line.replace("@", "@\u200b")

    def fact(label: str, value: str) -> str:
        return f"- **{words(label)}:** {value}"

    facts = [
        fact(Phrase("Site"), words(barrier.site.name)),
        fact(Phrase("Severity"), words(SEVERITY_NAMES[barrier.severity])),
        *(fact("WCAG", words(criteria.label(number))) for number in barrier.success_criteria),
    ]
    blocks = [f"## {words(barrier.title)}", barrier.affects and words(barrier.affects), "\n".join(facts)]
    blocks.append("### " + words(Phrase("Where it is")))
    shown: list[Finding | Barrier] = [one.finding for one in places[:MOST_PLACES]] or [barrier]
    for place in shown:
        lines = [fact(Phrase("Page"), _address(place.page_url))]
        if place.selector:
            lines.append(fact(Phrase("Selector"), _code(place.selector)))
        blocks += ["\n".join(lines), place.html_snippet and _code_block(place.html_snippet)]
    if (more := barrier.occurrences - len(shown)) > 0:
        blocks.append(words(Phrase("… and %(count)d more", count=more)))
    if barrier.remedy:
        blocks += ["### " + words(Phrase("How to fix it")), words(barrier.remedy)]
    if barrier.help and barrier.help != barrier.remedy:
        blocks.append(words(Phrase("The scanner says")) + ": " + _code(barrier.help))
    link = settings().base_url + page_path(barrier.site.org_id, barrier.mode, f"barriers/{barrier.id}")
    label = words(Phrase("Open the barrier"))
    return "\n\n".join(filter(None, [*blocks, f"[{label}]({link})"])) + "\n"


def _address(url: str) -> str:
    readable = addresses.readable(url)
    return f"<{readable}>" if re.fullmatch(r"https?://[^\s<>]+", readable) else _code(readable)


def _code(written: str) -> str:
    fence = _fence(written, 1)
    return f"{fence} {text.one_line(written)} {fence}" if "`" in written else f"`{text.one_line(written)}`"


def _code_block(html: str) -> str:
    return f"{_fence(html, 3)}html\n{text.one_line(html)}\n{_fence(html, 3)}"


def _fence(around: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", around))])
