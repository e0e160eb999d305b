"""The sites that are chosen for a client."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy.orm import Session

from bridge import text
from bridge.accounts.actor import CLIENT, Actor
from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.sites import sites


def offered(session: Session, actor: Actor) -> dict[str, str]:
    """The name of each site by its id, in alphabetical order. Namesakes are told apart by their addresses."""
    found = sorted(session.scalars(sites.visible(actor)), key=lambda site: (text.folded(site.name), site.url))
    uses = Counter(site.name.casefold() for site in found)
    return {site.id: site.name if uses[site.name.casefold()] == 1 else f"{site.name} ({site.url})" for site in found}


def chosen(session: Session, actor: Actor, role: str, site_ids: Collection[str]) -> dict[str, str]:
    """Sites with another role are refused: whoever chose them expects a limit that would not hold."""
    if role != CLIENT and site_ids:
        raise Invalid.field("role", Phrase("This role reads every site. Choose the role client, or choose no site."))
    wanted, names = {text.clean(one).strip() for one in site_ids}, offered(session, actor)
    if role == CLIENT and not names:
        raise Invalid.field("role", Phrase("Add a site before you invite a client."))
    if role == CLIENT and not wanted:
        raise Invalid.field("site_ids", Phrase("Choose at least one site for a client."))
    if unknown := wanted - names.keys():
        raise Invalid.field("site_ids", Phrase("There is no site %(id)s.", id=min(unknown)))
    return {site_id: name for site_id, name in names.items() if site_id in wanted}
