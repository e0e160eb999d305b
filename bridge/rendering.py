"""Templates for reports, which are rendered without a request. They can import the pages' shared parts."""

from functools import partial
from typing import Any, cast

import jinja2
from babel import numbers

from bridge.language import catalogue, say
from bridge.sites import addresses


def environment(folder: str, language: str) -> jinja2.Environment:
    loaders = [jinja2.PackageLoader("bridge", one) for one in (folder, "web/templates")]
    made = jinja2.Environment(loader=jinja2.ChoiceLoader(loaders), autoescape=True, extensions=["jinja2.ext.i18n"])
    cast(Any, made).install_gettext_translations(catalogue(language), newstyle=True)  # the extension adds it
    number = partial(numbers.format_decimal, locale=language)
    made.filters.update(say=partial(say, language=language), number=number, decimal=number, readable=addresses.readable)
    return made
