"""Changing an organisation's settings."""

from collections.abc import Mapping

from sqlalchemy.orm import Session

from bridge.accounts import audit, organisations, second_factors
from bridge.accounts.actor import ADMINS, OWNER, Actor
from bridge.accounts.organisations import SECOND_FACTOR_FOR
from bridge.errors import Invalid
from bridge.language import Phrase


def change_settings(session: Session, actor: Actor, values: Mapping[str, str]) -> None:
    """An admin sets the time zone; the rest is an owner's."""
    organisation = organisations.get(session, actor.org_id)
    changes = {
        name: audit.Change(old, new) for name, new in values.items() if (old := getattr(organisation, name)) != new
    }
    actor.require_role((OWNER,) if changes.keys() - {"timezone"} else ADMINS)
    requires = "second_factor_for" in changes and SECOND_FACTOR_FOR[values["second_factor_for"]]
    if requires and not second_factors.of(session, actor.id):
        raise Invalid.field("second_factor_for", Phrase("Set up your own second factor first, under Account."))
    for name, change in changes.items():
        setattr(organisation, name, change.new)
    if renaming := changes.pop("name", None):
        audit.note(session, actor, "organisation.renamed", organisation.name, name=renaming)
    if changes:
        audit.note(session, actor, "organisation.changed", organisation.name, **changes)
