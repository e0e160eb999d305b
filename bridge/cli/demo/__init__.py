"""`a11y-bridge demo`: the real web process, worker and scanner, on throw-away data."""

import os
import secrets
import tempfile
from pathlib import Path

import click

from bridge import db
from bridge.accounts import keys, members, organisations, people
from bridge.accounts.actor import OWNER, SCOPES, Actor
from bridge.cli import local, processes
from bridge.cli.demo.receiver import Receiver
from bridge.cli.demo.tour import Tour

EMAIL = "demo@example.org"


@click.command()
@click.option("--once", is_flag=True, help="Exit after the last verified webhook.")
def demo(once: bool) -> None:
    """Scan a small site, post reports and a declaration, and watch the signed webhooks arrive."""
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as log:
        folder, port = Path(name), processes.free_port()
        try:
            with processes.children(log) as children:
                receiver = Receiver(folder / "ca.pem")
                _isolate(folder)
                local.start(children, folder, port)
                click.echo(f"The service is up. An HTTPS receiver listens at {receiver.url}.")
                org_id, api_key, password = _organisation()
                Tour(port, receiver).run(api_key, org_id)
                if not once:
                    click.secho(f"\nSign in at {os.environ['BASE_URL']}", bold=True)
                    click.echo(f"  E-mail    {EMAIL}\n  Password  {password}\n  API key   {api_key}")
                    click.echo("Ctrl-C ends the demo and removes its data.")
                    children.wait()
        except click.ClickException:
            log.seek(0)
            click.echo(log.read(), err=True)
            raise


def _organisation() -> tuple[str, str, str]:
    """Creates the demo's organisation, and gives its id, its key and its owner's password."""
    password = secrets.token_hex(8)
    with db.transaction() as session:
        actor = Actor.command(organisations.create(session, "Demo-Agentur").id)
        owner = people.create(session, EMAIL, password, "de")
        session.add(members.Membership(org_id=actor.org_id, person_id=owner.id, role=OWNER))
        return actor.org_id, keys.create(session, actor, "Demo", SCOPES)[1], password


def _isolate(folder: Path) -> None:
    """The demo never touches an installation whose settings are in the environment."""
    for name in os.environ.keys() - {"BRIDGE_CHROMIUM"}:
        if name.startswith("BRIDGE_") or name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "BASE_URL", "SMTP_URL"):
            del os.environ[name]
    os.environ.update(
        BRIDGE_ALLOWED_NETWORKS="127.0.0.1/32",
        BRIDGE_CA_BUNDLE=str(folder / "ca.pem"),
        BRIDGE_RETRY_SCHEDULE="1,60,300",
    )
