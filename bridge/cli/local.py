"""`a11y-bridge run`: the whole service on one machine, with its state in one folder."""

import json
import os
import secrets
from pathlib import Path

import click
from sqlalchemy import select

from bridge import db
from bridge.accounts import invitations, members, organisations
from bridge.accounts.actor import OWNER, Actor
from bridge.cli import processes
from bridge.scanner.browser import program
from bridge.usecases.upgrade import upgrade


def data_folder() -> Path:
    return Path(os.environ.get("BRIDGE_DATA_DIR") or click.get_app_dir("a11y-bridge")).resolve()


def adopt_data_folder() -> None:
    """Without DATABASE_URL, commands work on what `run` keeps."""
    if not os.environ.get("DATABASE_URL") and (data_folder() / "settings.json").exists():
        _use({"DATABASE_URL": f"sqlite:///{data_folder()}/bridge.db", **_stored(data_folder())})


def start(children: processes.Children, folder: Path, port: int) -> None:
    """Fills in the settings that the environment lacks, migrates, and starts the processes."""
    # First, since the port may be that of a `run` which needs this folder's settings as they are.
    if processes.is_listening(port):
        raise click.ClickException(f"Port {port} is in use. Choose another with --port.")
    folder.mkdir(parents=True, exist_ok=True)
    kept = {"SECRET_KEY": secrets.token_hex(32), **_stored(folder), "BASE_URL": f"http://127.0.0.1:{port}"}
    if not os.environ.get("REDIS_URL"):
        kept["REDIS_URL"] = children.start_redis()
    # Replaced in one step: a half-written file would lose the key to every stored secret.
    (folder / "settings.new").write_text(json.dumps(kept, indent=2))
    (folder / "settings.new").replace(folder / "settings.json")
    _use({"DATABASE_URL": f"sqlite:///{folder}/bridge.db", **kept})
    upgrade()
    children.start_service(port)
    if program.find():
        children.start_scanner()


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, envvar="PORT", show_default=True)
def run(port: int) -> None:
    """Run web, worker and, where Chromium is found, the scanner together, on loopback.

    Without DATABASE_URL, REDIS_URL and SECRET_KEY, it uses SQLite, a private redis-server and a generated key, kept in
    BRIDGE_DATA_DIR or your user's application folder.
    """
    with processes.children() as children:
        start(children, data_folder(), port)
        click.echo(f"a11y-bridge runs at {os.environ['BASE_URL']}. Its data folder is {data_folder()}.")
        if not program.find():
            click.echo(f"It runs no scans of its own. {program.HOW_TO_INSTALL}")
        if url := first_invitation():
            click.echo(f"Open this link to become the owner of its first organisation: {url}")
        children.wait()


def first_invitation() -> str | None:
    """A new link at each start, until someone has joined."""
    with db.transaction() as session:
        if session.scalar(select(members.Membership).limit(1)):
            return None
        first = session.scalar(select(organisations.Organisation).order_by("id").limit(1))
        first = first or organisations.create(session, "")  # its first owner names it
        return invitations.invite(session, Actor.command(first.id), first.first_owner, OWNER)


def _stored(folder: Path) -> dict[str, str]:
    file = folder / "settings.json"
    return dict(json.loads(file.read_text())) if file.exists() else {}


def _use(settings: dict[str, str]) -> None:
    os.environ.update({name: value for name, value in settings.items() if not os.environ.get(name)})
