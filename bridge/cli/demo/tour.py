"""The demo's story, told through the HTTP API: each step is a request, and the webhook that follows."""

import json
import time
from functools import partial
from http.client import HTTPConnection
from queue import Empty
from typing import Any

import click

from bridge import db
from bridge.cli.demo import history
from bridge.cli.demo.bakery import Bakery
from bridge.cli.demo.faults import ICON_LINK, MAIL_FIELD, photo, scan
from bridge.cli.demo.receiver import Receiver
from bridge.config import settings
from bridge.events.message import page_path
from bridge.scanner import browser
from bridge.scheduling import scanners

HOME = "https://cafe.example/"
TIMEOUT_SECONDS = 90
PHOTO, RESIZED_PHOTO = photo("brot-1024x683.jpg"), photo("brot-768x512.webp")


class Tour:
    def __init__(self, port: int, receiver: Receiver) -> None:
        self._port, self._receiver = port, receiver

    def run(self, key: str, org_id: str) -> None:
        history.fill(partial(self._post, key))
        hook = self._post(key, "/webhook-subscriptions", url=self._receiver.url + "/hook", description="Demo receiver")
        self._receiver.secret = hook["secret"]
        site = self._post(key, "/sites", name="Café (demo)", url=HOME)
        token = self._post(key, f"/sites/{site['id']}/tokens", name="Demo")["token"]

        _step("A test event checks the receiver.")
        self._post(key, f"/webhook-subscriptions/{hook['id']}/test")
        self._expect(1)

        if browser.find():
            self._scan_the_bakery(key, org_id)
        else:
            _step("The real scan is left out.")
            click.echo(f"  {browser.HOW_TO_INSTALL}")

        _step("A café posts its own scanner's results: a photo without a text, and a nameless link on three pages.")
        self._post(token, "/sites/current/scans", **scan(HOME, PHOTO, ICON_LINK))
        self._expect(1)

        _step("It publishes its accessibility statement.")
        statement = "# Erklärung zur Barrierefreiheit\n\nEinem Bild und einem Link fehlt noch der Text."
        published = self._post(token, "/sites/current/declarations", markdown=statement, conformance_status="partial")
        self._expect(1)

        _step("The photo gets another size and format. It is the same barrier, so nothing is new.")
        self._post(token, "/sites/current/scans", **scan(HOME, RESIZED_PHOTO, ICON_LINK))
        self._expect(1)

        _step("The footer link is mended, but a new field has no label, so the statement is out of date.")
        self._post(token, "/sites/current/scans", **scan(HOME, RESIZED_PHOTO, MAIL_FIELD))
        self._expect(2)

        _step("The field gets its label, so the statement holds again. Later it is withdrawn.")
        self._post(token, "/sites/current/scans", **scan(HOME, RESIZED_PHOTO))
        self._expect(2)
        self._ask("DELETE", key, f"/declarations/{published['id']}")
        self._expect(1)

        _step("A person finds what no scan can, and enters it.")
        found = {"title": "Die Bestellung erklärt Fehler nicht", "success_criteria": ["3.3.1"], "page_urls": [HOME]}
        self._post(token, "/sites/current/barriers", **found)
        self._expect(1)

        _step("A scan fails, and the receiver is down for a moment.")
        self._receiver.fail_once = True
        self._post(token, "/sites/current/scans", status="failed", error="The site did not answer.")
        self._expect(2)

        _step("Another endpoint answers 410, and is switched off.")
        gone = self._post(key, "/webhook-subscriptions", url=self._receiver.url + "/gone", description="Old CRM")
        self._post(key, f"/webhook-subscriptions/{gone['id']}/test")
        self._expect(1)

    def _scan_the_bakery(self, key: str, org_id: str) -> None:
        bakery = Bakery()
        _step(f"A bakery's site is added by its address, {bakery.url}. The scanner opens its pages in Chromium.")
        site = self._post(key, "/sites", name="Bäckerei (demo)", url=bakery.url, scan_schedule="daily")
        _wait_for_scanner()
        self._post(key, f"/sites/{site['id']}/scan-requests")
        self._expect(1)
        for barrier in self._ask("GET", key, f"/sites/{site['id']}/barriers")["data"]:
            click.echo(f"{'':12}open: {barrier['title']}  (pages: {barrier['pages']})")

        _step("A theme update removes the focus outline, and an editor adds a photo with no text. axe sees neither.")
        bakery.is_updated = True
        self._post(key, f"/sites/{site['id']}/scan-requests")
        self._expect(1)
        for found in ("rule=focus-invisible", "needs_review=true"):
            (one,) = self._ask("GET", key, f"/sites/{site['id']}/barriers?{found}")["data"]
            page = settings().base_url + page_path(org_id, one["mode"], f"barriers/{one['id']}")
            click.echo(f"{'':12}{one['question'] or one['title']}")
            click.echo(f"{'':14}{'with its picture, ' * bool(one['picture_url'])}once you are signed in: {page}")

    def _post(self, credential: str, path: str, **body: Any) -> Any:
        return self._ask("POST", credential, path, json.dumps(body))

    def _ask(self, method: str, credential: str, path: str, body: str | None = None) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=30)
        connection.request(method, f"/v1{path}", body, {"Authorization": f"Bearer {credential}"})
        response = connection.getresponse()
        answer = json.loads(response.read() or "null")
        connection.close()
        if response.status >= 300:
            raise click.ClickException(f"{method} {path} answered {response.status}: {answer['detail']}")
        return answer

    def _expect(self, count: int) -> None:
        for _ in range(count):
            try:
                event, verified, answer = self._receiver.calls.get(timeout=TIMEOUT_SECONDS)
            except Empty:
                raise click.ClickException(f"No webhook arrived within {TIMEOUT_SECONDS} seconds.") from None
            if not verified:
                raise click.ClickException(f"The signature of {event['type']} did not verify.")
            facts = "answered 503, so a retry follows" if answer == 503 else _gist(event["data"])
            click.echo(f"  {click.style('verified', fg='green')}  {event['type']:<22} {event['id']}  {facts}")


def _wait_for_scanner() -> None:
    for _ in range(TIMEOUT_SECONDS * 5):
        with db.reading() as session:
            if scanners.is_running(session):
                return
        time.sleep(0.2)
    raise click.ClickException(f"The scanner did not start within {TIMEOUT_SECONDS} seconds.")


def _step(title: str) -> None:
    click.secho(f"\n{title}", bold=True)


def _gist(data: dict[str, Any]) -> str:
    if data["object"] == "scan" and not data["error"]:
        return _barriers(data)
    names = ("error", "title", "version", "outdated_reason", "disabled_reason")
    return " ".join(
        f"{name}={json.dumps(data[name], ensure_ascii=False)}" for name in names if data.get(name) is not None
    )


def _barriers(data: dict[str, Any]) -> str:
    gist = "{open_barriers} barriers open, in {open_findings} places".format_map(data["site_summary"])
    if data["diff"]:
        gist += "; {new_barriers} new, {fixed_barriers} fixed".format_map(data["diff"])
    return gist + "".join(f"\n{'':12}new: {one['title']}  {one['element']}" for one in data["new_barriers"])
