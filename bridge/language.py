"""Text that is written in English and can be said again in the reader's language."""

import gettext
import io
from collections.abc import Mapping
from datetime import date, datetime, tzinfo
from functools import cache
from importlib.resources import files
from typing import Self

from babel import dates
from babel.messages import mofile, pofile

LANGUAGES = {"de": "Deutsch", "en": "English"}
DEFAULT = "de"
SHORT_DAYS = {"de": "dd.MM.y", "en": "d MMM y"}
_LONG_DAYS = {"de": "d. MMMM y", "en": "d MMMM y"}


class Phrase(str):
    """An English sentence that remembers its template, so that it can be translated later."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, **values: object) -> Self:
        phrase = super().__new__(cls, template % values if values else template)
        phrase.template, phrase.values = template, values
        return phrase


class Translated(str):
    """English text that brings its other languages along, as the texts in data files do."""

    versions: Mapping[str, str]

    def __new__(cls, versions: Mapping[str, str]) -> Self:
        translated = super().__new__(cls, versions["en"])
        translated.versions = versions
        return translated


def say(text: object, language: str) -> str:
    """Anything but our own two kinds of text is users' text, and stays as it is."""
    if isinstance(text, Translated):
        return text.versions[language]
    if not isinstance(text, Phrase):
        return str(text)
    values = {name: say(value, language) if isinstance(value, str) else value for name, value in text.values.items()}
    return str(Phrase(catalogue(language).gettext(text.template), **values))


def short_day(when: date, zone: tzinfo, language: str) -> str:
    """A moment's day is that of the zone."""
    day = when.astimezone(zone) if isinstance(when, datetime) else when
    return dates.format_date(day, SHORT_DAYS[language], language)


def long_day(day: date) -> Translated:
    return Translated({code: dates.format_date(day, pattern, code) for code, pattern in _LONG_DAYS.items()})


def month_name(month: date) -> Translated:
    return Translated({code: dates.format_date(month, "LLLL y", code) for code in LANGUAGES})


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Compiled on first use, so that no install needs a build step."""
    if language == "en":
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (files("bridge") / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
