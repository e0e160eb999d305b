"""`a11y-bridge digest`: the weekly digest, out of turn."""

import click

from bridge import clock, db
from bridge.cli import local
from bridge.config import settings
from bridge.watching import digest_mail


@click.group()
def digest() -> None:
    """The weekly digest."""
    local.adopt_data_folder()


@digest.command()
@click.option("--org", "org_id", required=True, metavar="ID")
def send(org_id: str) -> None:
    """Mail the digest of the last 7 days now, to those who have it on. Monday's still goes out."""
    if not settings().smtp:
        raise click.ClickException("Nothing was sent: SMTP is not set up. Set SMTP_URL and MAIL_FROM.")
    with db.transaction() as session:
        count = digest_mail.send(session, org_id.strip(), clock.now())
    if count:
        click.echo(f"The digest is queued for {count} {'person' if count == 1 else 'people'}. The worker sends it.")
    else:
        click.echo("The digest goes to 0 people: nobody has it on. Each person turns it on under Account.")
