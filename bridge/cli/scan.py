"""`a11y-bridge scan`: from an address to its barriers. It needs none of the service's settings."""

import asyncio
import json
import os
import re
import signal
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from bridge import config
from bridge.cli import scan_page, scan_progress, scan_summary
from bridge.cli.scan_summary import inert
from bridge.language import LANGUAGES
from bridge.scanner import browser, typed
from bridge.scanner.client import Client, ServiceError
from bridge.scanner.crawl import crawl
from bridge.scanner.guard import ANYWHERE
from bridge.scanner.plan import Outcome, Plan
from bridge.scanner.visits import Listener
from bridge.sites import addresses

NEW_BARRIERS, NO_RESULT, INTERRUPTED = 1, 2, 130


class NoResult(click.ClickException):
    exit_code = NO_RESULT


_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def _writable(_context: click.Context, _option: click.Parameter, file: Path | None) -> Path | None:
    if file and not os.access(file if file.exists() else file.parent, os.W_OK):
        raise click.BadParameter("Its folder does not exist, or cannot be written to.")
    return file


@click.command()
@click.argument("urls", metavar="URL...", nargs=-1, required=True)
@click.option("--only", is_flag=True, help="Scan just the given addresses. After the first, a path is enough.")
@click.option("--max-pages", type=click.IntRange(1, 2000), metavar="N", help="Assess at most N pages (200).")
@click.option("--exclude", multiple=True, metavar="PATH", help="Skip a path and all below it; * is any text.")
@click.option("--output", type=_FILE, callback=_writable, help="Write axe's array.")
@click.option("--html", type=_FILE, callback=_writable, help="Write a report with pictures, as one HTML file.")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", help="Of that report (en).")
@click.option("--preview", is_flag=True, help="Compare with the site without changing it; exit 1 on a new barrier.")
def scan(
    urls: tuple[str, ...],
    only: bool,
    max_pages: int | None,
    exclude: tuple[str, ...],
    output: Path | None,
    html: Path | None,
    language: str,
    preview: bool,
) -> None:
    """Find a site's pages, assess them in Chromium with axe-core and our own checks, and list the barriers.

    With A11Y_BRIDGE_URL and A11Y_BRIDGE_TOKEN, the scan is also posted to that service.
    Exits with 2 if no page could be assessed, or the service refused.
    """
    try:
        plan, client, tabs = _plan(urls, only, exclude), _client(preview), browser.Tabs(config.scanner_memory())
    except config.SettingError as error:
        raise NoResult(str(error)) from None
    if html and output and html.resolve() == output.resolve():
        raise click.UsageError("--output and --html name the same file.")
    if not browser.find():
        raise NoResult(browser.HOW_TO_INSTALL)
    # A cancelled build sends SIGTERM, and Chromium is closed as after Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        plan = _as_the_site_is_set(plan, client, preview) if client else plan
        takes_pictures = bool(html or (client and not preview))
        outcome = _crawl(
            replace(plan, max_pages=max_pages or plan.max_pages, takes_pictures=takes_pictures), tabs, output
        )
        if html:
            html.write_text(scan_page.render(plan.url, outcome, language), encoding="utf-8", errors="replace")
        posted = client and client.post(outcome, preview=preview)
    except (browser.BrowserError, ServiceError, OSError) as error:
        raise NoResult(inert(error, 1000)) from None
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
        raise SystemExit(INTERRUPTED) from None
    if not outcome.assessed:
        raise NoResult(inert(f"No page could be assessed. {outcome.error or 'The address leads to no page.'}"))
    if posted:
        _conclude(posted, preview)


def _plan(urls: tuple[str, ...], only: bool, exclude: tuple[str, ...]) -> Plan:
    if len(urls) > 1 and not only:
        raise click.UsageError("Give one address, or add --only to scan just these pages.")
    try:
        url, credentials = typed.address(urls[0])
        others = [addresses.url_of(one, url) if one.startswith("/") else typed.address(one)[0] for one in urls[1:]]
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="URL") from None
    hosts = [host for one in others if (host := addresses.host_of(one)) and host != addresses.host_of(url)]
    plan = Plan(url, exclude=exclude, other_hosts=hosts, credentials=credentials)
    return replace(plan, url=addresses.url_of("/", url), pages=[url, *others]) if only else plan


def _client(is_needed: bool) -> Client | None:
    url, token = (os.environ.get(f"A11Y_BRIDGE_{name}", "").strip() for name in ("URL", "TOKEN"))
    if not (url or token or is_needed):
        return None
    if not (url and token):
        raise NoResult("To post or preview a scan, set both A11Y_BRIDGE_URL and A11Y_BRIDGE_TOKEN (a site's token).")
    if not re.fullmatch(r"[!-~]+", token):
        raise NoResult("A11Y_BRIDGE_TOKEN is not a token. Copy it again from the site's page.")
    try:
        return Client(typed.address(url)[0], token, config.ca_bundle())
    except ValueError:
        raise NoResult("A11Y_BRIDGE_URL must be the service's address, like https://bridge.example.") from None


def _as_the_site_is_set(plan: Plan, client: Client, preview: bool) -> Plan:
    """Asked before the scan, so that a wrong token shows at once."""
    site = client.request("GET", "/sites/current")
    if plan.pages:
        return replace(plan, url=addresses.url_of(addresses.path_of(site["url"]), plan.url))
    folder, sites_folder = addresses.folder_of(plan.url), addresses.folder_of(site["url"])
    is_part = bool(plan.exclude) or folder != sites_folder
    # The site's own scans see only its start page at a phone's width, so on another page that would all be new.
    plan = replace(plan, phone=not folder.startswith(f"{sites_folder}/"))
    plan = replace(plan, max_pages=site["max_pages"], exclude=[*plan.exclude, *site["exclude"]], is_part=is_part)
    if preview or addresses.host_of(plan.url) != addresses.host_of(site["url"]):
        return plan
    known = sorted(client.known_pages(), key=lambda page: page["assessed_at"] or "")
    with_barriers = [page["url"] for page in known if page["findings"]]
    urls = [page["url"] for page in known]
    return replace(plan, other_hosts=site["other_hosts"], known_pages=urls, pages_with_barriers=with_barriers)


def _crawl(plan: Plan, tabs: browser.Tabs, output: Path | None) -> Outcome:
    subject = scan_summary.count(len(plan.pages), "page") if plan.pages else inert(plan.url)
    click.echo(f"Scanning {subject}", err=True)
    with scan_progress.shown() as on_progress:
        outcome = asyncio.run(crawl(plan, ANYWHERE, tabs, Listener(on_progress)))
    if outcome.assessed:
        scan_summary.print_outcome(outcome)
    if output:
        with output.open("w") as file:
            json.dump(outcome.entries, file)
    return outcome


def _conclude(posted: list[Any], preview: bool) -> None:
    """A site with very many findings is posted as several scans."""
    if not (completed := [scan for scan in posted if scan["status"] == "completed"]):
        raise NoResult(inert(f"The service counts the scan as failed. {posted[0]['error']}"))
    for one in completed:
        scan_summary.print_scan(one)
    if preview and any(one["diff"] and one["diff"]["new_barriers"] for one in completed):
        raise SystemExit(NEW_BARRIERS)
