"""What an event says to a person. Our words and users' text stay apart, so that the latter can be kept inert."""

import json
import unicodedata
from typing import NamedTuple, Self

from bridge import text
from bridge.language import LANGUAGES, Phrase, say

LONGEST_QUOTE = 300  # two of these, however escaped, fit Discord's 2,000 characters, the tightest limit
MOST_CRITERIA = 15


class Line(NamedTuple):
    ours: str
    theirs: str = ""
    link_text: str = ""
    link: str = ""  # formats write it as it is, so it must be percent-encoded

    def in_language(self, language: str) -> "Line":
        link_text = self.link_text and say(self.link_text, language)
        return Line(say(self.ours, language), _quote(self.theirs), link_text, self.link)


class Message(NamedTuple):
    """Its lines come in the order of their importance, as a format with little room drops the last."""

    headline: Line
    lines: list[Line]
    link_text: str
    path: str  # of the page that it links to

    def in_language(self, language: str) -> Self:
        headline, *lines = (one.in_language(language) for one in (self.headline, *self.lines))
        return self._replace(headline=headline, lines=lines, link_text=say(self.link_text, language))

    def without_editor_links(self) -> Self:
        return self._replace(lines=[Line(line.ours, line.theirs) for line in self.lines])

    def marked(self, mark: str) -> Self:
        return self._replace(headline=self.headline._replace(ours=f"{mark} {self.headline.ours}"))


def dumps(message: Message, *, test_mode: bool) -> str:
    """In every language, as it is stored with its event."""
    said = {language: message.in_language(language) for language in LANGUAGES}
    marked = {language: one.marked("[TEST]") if test_mode else one for language, one in said.items()}
    return json.dumps(marked, ensure_ascii=False, separators=(",", ":"))


def loads(stored: str, language: str) -> Message:
    headline, lines, link_text, path = json.loads(stored)[language]
    return Message(Line(*headline), [Line(*line) for line in lines], link_text, path)


def page_path(org_id: str, mode: str, page: str) -> str:
    return f"/o/{org_id}/{mode.lower()}/{page}"


def criteria_line(label: Phrase, criteria: list[str]) -> Line:
    listed = ", ".join(criteria[:MOST_CRITERIA]) + (", …" if criteria[MOST_CRITERIA:] else "")
    return Line(Phrase("%(label)s: %(criteria)s", label=label, criteria=listed))


def _quote(theirs: str) -> str:
    visible = (" " if unicodedata.category(character) == "Cc" else character for character in theirs)
    return text.shorten(text.one_line("".join(visible)), LONGEST_QUOTE)
