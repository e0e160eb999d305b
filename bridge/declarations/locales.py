"""A site has one declaration for each locale. Which locales are the same?"""

from babel.core import get_global
from sqlalchemy.orm import Session

from bridge.declarations import model
from bridge.declarations.model import Declaration
from bridge.sites.sites import Site


def spellings(locale: str) -> set[str]:
    """A language alone stands for its most likely region: `de` is `de-DE`, and `de-AT` is another declaration."""
    language = locale.partition("-")[0]
    region = get_global("likely_subtags").get(language, "").rpartition("_")[2]
    twins = {language, f"{language}-{region}"}
    return twins if region and locale in twins else {locale}


def in_use(session: Session, site: Site, mode: str, locale: str) -> str:
    """A declaration keeps the spelling of its first version, so that receivers can file it under one name."""
    known = model.of(site, mode).where(Declaration.locale.in_(spellings(locale))).with_only_columns(Declaration.locale)
    best_first = known.order_by(Declaration.current.desc(), Declaration.locale != locale)
    return session.scalar(best_first.limit(1)) or locale
