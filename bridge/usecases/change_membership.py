"""Removing a person or narrowing what they may do, which must also end what still reaches them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge.accounts import audit, keys, members
from bridge.accounts.actor import LIVE, MODES, TEST, Actor
from bridge.accounts.keys import Key
from bridge.accounts.people import Person
from bridge.barriers import assignments
from bridge.sites import clients, follows, tokens
from bridge.sites.sites import Site
from bridge.sites.tokens import Token
from bridge.subscriptions import model
from bridge.subscriptions.model import ACTIVE, MAILTO, PAUSED, Subscription
from bridge.usecases.edit_subscription import edit_subscription


@dataclass(frozen=True)
class Access:
    """What a person could still use without their role."""

    own_mail: list[Subscription]  # e-mail subscriptions to their address, whoever made them
    subscriptions: list[Subscription]
    keys: list[Key]
    tokens: list[Token]

    def __bool__(self) -> bool:
        return bool(self.own_mail or self.subscriptions or self.keys or self.tokens)


def remove_person(session: Session, actor: Actor, person_id: str) -> None:
    person = members.remove(session, actor, person_id)
    _pause_mail_to(session, actor, person.email)
    _end_what_reaches(session, actor.org_id, person, kept_site_ids=())


def change_role(session: Session, actor: Actor, person_id: str, role: str, site_ids: Collection[str] = ()) -> bool:
    """Gives a person another role or other sites. True if that takes an admin's rights or a site from them."""
    before = members.change_role(session, actor, person_id, role, clients.chosen(session, actor, role, site_ids))
    after = members.actor_of(members.get(session, actor, person_id))
    if after.is_client:
        _end_what_reaches(session, actor.org_id, session.get_one(Person, person_id), after.site_ids or ())
    lost_sites = clients.offered(session, before).keys() - clients.offered(session, after).keys()
    if demoted := bool(lost_sites) or before.is_admin > after.is_admin or before.is_client < after.is_client:
        _pause_mail_to(session, actor, after.name)
    return demoted


def access_of(session: Session, actor: Actor, person_id: str, email: str) -> Access:
    """Empty for an actor who may not see subscriptions, keys and tokens. Test mode shows nothing of live mode."""
    if not actor.is_admin:
        return Access([], [], [], [])
    org_id, modes = actor.org_id, MODES if actor.mode == LIVE else (actor.mode,)
    subscriptions = [one for one in _subscriptions(session, org_id) if one.mode in modes]
    made = audit.created_by(session, org_id, person_id, "webhook.created", subscriptions)
    redirected = audit.subjects_changed_by(session, org_id, person_id, "webhook.changed", "url")
    own_mail = [one for one in subscriptions if _mails(one, email)]
    all_keys = session.scalars(keys.of(org_id).where(Key.mode.in_(modes))).all()
    all_tokens = session.scalars(tokens.visible(actor).order_by(Token.id))
    return Access(
        own_mail,
        [one for one in subscriptions if one not in own_mail and (one in made or (one.mode, one.name) in redirected)],
        audit.created_by(session, org_id, person_id, "key.created", all_keys),
        audit.created_by(session, org_id, person_id, "token.created", all_tokens),
    )


def _end_what_reaches(session: Session, org_id: str, person: Person, kept_site_ids: Collection[str]) -> None:
    """For someone who reads only these sites now, and no test data."""
    all_sites = select(Site.id).filter_by(org_id=org_id)
    lost = all_sites.where(Site.id.not_in(kept_site_ids))
    follows.end(session, person, lost)
    assignments.end(session, person.id, lost, LIVE)
    assignments.end(session, person.id, all_sites, TEST)


def _pause_mail_to(session: Session, actor: Actor, email: str) -> None:
    for subscription in _subscriptions(session, actor.org_id):
        if subscription.state == ACTIVE and _mails(subscription, email):
            edit_subscription(session, replace(actor, mode=subscription.mode), subscription.id, {"state": PAUSED})


def _subscriptions(session: Session, org_id: str) -> Iterator[Subscription]:
    for mode in MODES:
        yield from session.scalars(model.of(org_id, mode).order_by(Subscription.id)).all()


def _mails(subscription: Subscription, email: str) -> bool:
    """Also with a `+tag`, which reaches the same mailbox."""
    local, _, domain = subscription.url.removeprefix(MAILTO).rpartition("@")
    return subscription.url.startswith(MAILTO) and email in (f"{local}@{domain}", f"{local.partition('+')[0]}@{domain}")
