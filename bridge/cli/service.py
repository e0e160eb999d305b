"""The commands that need the service's code and its database."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy.exc import ProgrammingError

from bridge import db
from bridge.cli import admin, demo, digest, local, reseal
from bridge.config import SettingError, settings
from bridge.errors import Problem
from bridge.usecases.upgrade import upgrade


@contextmanager
def errors_as_messages() -> Iterator[None]:
    try:
        yield
    except (SettingError, Problem) as error:
        raise click.ClickException(str(error)) from None
    except (*db.UNAVAILABLE, ProgrammingError) as error:
        advice = "If it is new, run: a11y-bridge migrate"
        raise click.ClickException(
            f"The database in DATABASE_URL cannot be used: {db.cause(error)}. {advice}"
        ) from None


@click.command()
def migrate() -> None:
    """Bring the database up to date, and move stored secrets from OLD_SECRET_KEY to SECRET_KEY. Safe to repeat."""
    local.adopt_data_folder()
    if rebuilt := upgrade():
        click.echo(f"Built the barriers from the stored scans. Sites, counted once per mode: {rebuilt}.")
    click.echo("The database is up to date.")
    counts = reseal.everything()
    if settings().old_secret_key:
        click.echo(f"Moved {counts[reseal.MOVED]} stored secrets from OLD_SECRET_KEY to SECRET_KEY.")
    if unreadable := counts[reseal.UNREADABLE]:
        advice = "Set OLD_SECRET_KEY to the key that they were stored with. Until then, their webhooks are not sent."
        click.echo(f"{unreadable} stored secrets cannot be read with this SECRET_KEY. {advice}", err=True)


COMMANDS = (migrate, admin.org, admin.person, admin.key, digest.digest, local.run, demo.demo)
