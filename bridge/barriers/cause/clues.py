"""What is known of a finding's element, and what follows from it."""

from typing import NamedTuple

from bridge.barriers.cause import names
from bridge.barriers.cause.markup import Element
from bridge.barriers.cause.selectors import TEMPLATE, Place
from bridge.scans.report import Finding

_ITEM_WORDS = names.words(
    "product post entry article card teaser loop thumb thumbnail more readmore permalink bookmark overlay quick "
    "quickview wishlist compare add share sharing portfolio prev previous next"
)


class Evidence(NamedTuple):
    finding: Finding
    element: Element
    place: Place

    @property
    def own_words(self) -> frozenset[str]:
        return names.words(self.element.get("class")) | names.words(self.element.get("id"))

    @property
    def in_template(self) -> bool:
        return self.place.in_template or bool(self.own_words & TEMPLATE)

    @property
    def is_listed(self) -> bool:
        """Recognises what a template writes for each post or product."""
        attributes = " ".join(name for name in self.element.attributes if name.startswith("data-"))
        if (self.own_words | names.words(f"{attributes} {self.element.get('rel')}")) & _ITEM_WORDS:
            return True
        around = self.place.words
        return bool(around & _ITEM_WORDS) and not around & {"content", "p"} and not self.place.in_template


class Clue(NamedTuple):
    """The makings of a cause."""

    subject: str  # what must be changed, or the best hint of it
    element: str | None
    exact: bool = False
    counted: bool = False  # each further one on a page is a further barrier
    local: bool = False  # on another page it is another barrier
    mark: str | None = None


def guess(subject: str, element: str | None, *, shared: bool) -> Clue:
    """For an element that cannot be told from its like. `shared` says that it seems to stand on many pages."""
    return Clue(subject, element, counted=True, local=not shared)
