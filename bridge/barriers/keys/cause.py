"""What is known of a finding's element, and the cause that follows from it."""

import hashlib
from typing import NamedTuple

from bridge.barriers.keys import names
from bridge.barriers.keys.markup import Element
from bridge.barriers.keys.selectors import Place
from bridge.scans.report import Finding


class Evidence(NamedTuple):
    finding: Finding
    element: Element
    place: Place

    @property
    def own_words(self) -> frozenset[str]:
        return names.words(self.element.get("class")) | names.words(self.element.get("id"))

    @property
    def in_template(self) -> bool:
        return self.place.in_template or (not self.finding.region and names.has_word(self.own_words, "template"))

    @property
    def is_listed(self) -> bool:
        """Recognises what a template writes for each post or product."""
        attributes = " ".join(name for name in self.element.attributes if name.startswith("data-"))
        if names.has_word(self.own_words | names.words(f"{attributes} {self.element.get('rel')}"), "item"):
            return True
        around = self.place.words
        return names.has_word(around, "item") and not around & {"content", "p"} and not self.place.in_template


class Cause(NamedTuple):
    subject: str  # what must be changed, or the best hint of it; the same on any page and host
    element: str | None  # coarse enough to be the same however a report was cut
    exact: bool = False  # the subject is what must be changed, and no hint
    counted: bool = False  # each further one on a page is a further barrier
    local: bool = False  # on another page it is another barrier
    mark: str | None = None  # a detail that not every report keeps; two elements with different ones are two
    rule: str = ""  # axe-core's, where the finding's has a twin
    advisory: bool = False
    # Layers are counted apart, so an element's two rules with one twin are one barrier, as are a slide and its clone.
    layer: tuple[str, bool] | None = None

    def key(self, page: str) -> str:
        parts = (self.rule, self.advisory, self.subject, page if self.local else None)
        return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()


def guess(subject: str, element: str | None, *, shared: bool) -> Cause:
    """For an element that cannot be told from its like. `shared` says that it seems to stand on many pages."""
    return Cause(subject, element, counted=True, local=not shared)
