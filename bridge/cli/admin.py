"""Commands for organisations, people and keys."""

import json
from collections.abc import Sequence

import click
from sqlalchemy import select
from sqlalchemy.orm import Session

from bridge import db
from bridge.accounts import invitations, keys, organisations, resets, second_factors
from bridge.accounts.actor import MODES, OWNER, ROLES, SCOPES, Actor
from bridge.accounts.schemas import EmailIn, NameIn
from bridge.cli import local
from bridge.errors import NotFound
from bridge.schemas import load
from bridge.sites import clients
from bridge.usecases.revoke_key import revoke_key

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def show(as_json: bool, **facts: object) -> None:
    click.echo(json.dumps(facts) if as_json else "\n".join(f"{name}: {value}" for name, value in facts.items()))


def _email(written: str) -> str:
    return str(load(EmailIn(), {"email": written})["email"])


@click.group()
def org() -> None:
    """Organisations."""
    local.adopt_data_folder()


@org.command("create")
@click.argument("name")
@click.option("--owner", required=True, metavar="EMAIL")
@as_json
def create_org(name: str, owner: str, as_json: bool) -> None:
    """Create an organisation, its owner's invitation, and a live key that has all scopes."""
    name, owner = load(NameIn(), {"name": name})["name"], _email(owner)
    with db.transaction() as session:
        actor = Actor.command(organisations.create(session, name, owner).id)
        _, api_key = keys.create(session, actor, "org create", SCOPES)
        invite_url = invitations.invite(session, actor, owner, OWNER)
    show(as_json, org_id=actor.org_id, api_key=api_key, invite_url=invite_url)


@org.command("list")
def list_orgs() -> None:
    """List the organisations."""
    with db.reading() as session:
        for organisation in session.scalars(select(organisations.Organisation).order_by("name")):
            click.echo(f"{organisation.id}  {organisation.name or '(not named yet)'}")


@click.group()
def person() -> None:
    """People."""
    local.adopt_data_folder()


@person.command()
@click.argument("email")
@click.option("--org", "org_id", required=True, metavar="ID")
@click.option("--role", type=click.Choice(ROLES), default="member", show_default=True)
@click.option("--site", "site_ids", multiple=True, metavar="ID", help="A site that a client reads. Repeat it.")
@as_json
def invite(email: str, org_id: str, role: str, site_ids: Sequence[str], as_json: bool) -> None:
    """Print an invitation, which works once within 7 days."""
    with db.transaction() as session:
        actor = Actor.command(organisations.get(session, org_id).id)
        sites = clients.chosen(session, actor, role, site_ids)
        url = invitations.invite(session, actor, _email(email), role, sites=sites)
    show(as_json, invite_url=url)


@person.command("reset-password")
@click.argument("email")
@as_json
def reset_password(email: str, as_json: bool) -> None:
    """Print a link that sets a new password, once within an hour."""
    with db.transaction() as session:
        url = resets.link_for(session, _email(email))
    show(as_json, reset_url=url)


@person.command("reset-second-factor")
@click.argument("email")
def reset_second_factor(email: str) -> None:
    """Remove a lost second factor. Make sure first that it is its owner who asks."""
    with db.transaction() as session:
        had_one = second_factors.reset(session, _email(email))
    click.echo("The second factor is removed, and all sign-ins have ended." if had_one else "This person has none.")


@click.group()
def key() -> None:
    """Organisation keys."""
    local.adopt_data_folder()


@key.command("create")
@click.option("--org", "org_id", required=True, metavar="ID")
@click.option("--scope", "scopes", multiple=True, type=click.Choice(SCOPES), help="Repeat it. None means all.")
@click.option("--mode", type=click.Choice(MODES, case_sensitive=False), default="live")
@click.option("--name", default="Key")
@as_json
def create_key(org_id: str, scopes: Sequence[str], mode: str, name: str, as_json: bool) -> None:
    """Create a key. It is shown this once."""
    with db.transaction() as session:
        actor = Actor.command(organisations.get(session, org_id).id, mode)
        made, api_key = keys.create(session, actor, name, scopes or SCOPES)
    show(as_json, id=made.id, api_key=api_key)


@key.command("list")
@click.option("--org", "org_id", required=True, metavar="ID")
def list_keys(org_id: str) -> None:
    """List an organisation's keys."""
    with db.reading() as session:
        for one in session.scalars(keys.of(organisations.get(session, org_id).id)):
            click.echo(f"{one.id}  {one.mode}  …{one.last_four}  {one.name}  {' '.join(one.scopes)}")


@key.command()
@click.argument("key_id", metavar="ID")
@click.option("--scope", "scopes", multiple=True, required=True, type=click.Choice(SCOPES))
def grant(key_id: str, scopes: Sequence[str]) -> None:
    """Give a key further scopes."""
    with db.transaction() as session:
        changed = keys.grant(session, _actor_for(session, key_id), key_id, scopes)
    click.echo(f"The key now has: {' '.join(changed.scopes)}")


@key.command()
@click.argument("key_id", metavar="ID")
def revoke(key_id: str) -> None:
    """Revoke a key, and pause its subscriptions."""
    with db.transaction() as session:
        revoke_key(session, _actor_for(session, key_id), key_id)
    click.echo("The key is revoked. Its subscriptions are paused until an admin takes them over.")


def _actor_for(session: Session, key_id: str) -> Actor:
    if not (found := session.get(keys.Key, key_id)):
        raise NotFound("key")
    return Actor.command(found.org_id, found.mode)
