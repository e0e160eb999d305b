"""One scan, as sites see it."""

from dataclasses import dataclass, field

from bridge.scanner.browser.album import Album
from bridge.scanner.browser.visit import AxeResults, Credentials
from bridge.scanner.proxy import Proxy


@dataclass(frozen=True, eq=False)
class Visitor:
    """A tab serves only the visitor that it was opened for."""

    proxy: Proxy
    user_agent: str
    credentials: Credentials | None
    album: Album | None  # None: it takes no pictures
    # What the checks have found out by trying, by a digest of the component and its styles.
    tried: dict[str, bool] = field(default_factory=dict)
    # What menus and their like gave when they were opened, by a digest of their markup and colours.
    opened: dict[str, list[AxeResults]] = field(default_factory=dict)
