"""Writes a release's databases, by using that release: 0.1.0 is 4bd73c7, and 0.2.0 is 989b4da. From the project's root:

    release=$(mktemp -d) && git archive 989b4da | tar -x -C "$release"
    PYTHONPATH=$release .venv/bin/python tests/released/make.py

Beside each dump, a JSON file holds its credentials and what that release answered.
"""

import json
import os
import re
import sqlite3
import subprocess
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bridge import VERSION, clock, config, db
from bridge.accounts import invitations, keys, organisations
from bridge.accounts.actor import SCOPES, Actor
from bridge.app import create_app
from bridge.db import schema
from tests.support.browser import PASSWORD
from tests.support.clients import CONTACT, HOME, Caller, barrier
from tests.support.reports import pa11y_ci, pa11y_issue
from tests.support.servers import Postgres, Redis
from tests.support.service import SECRET_KEY
from tests.support.visitor import BASE_URL, Visitor

HERE = Path(__file__).parent / VERSION
MODES = ("LIVE", "TEST")
STAGING = "https://staging.site.example/"


class Past:
    """Ids sort by time, so the stored ones must be older than those of any test run."""

    moment = datetime(2025, 6, 2, 3, tzinfo=UTC)

    def now(self, _zone=None):
        self.moment += timedelta(milliseconds=2)
        return self.moment

    def half_a_day_later(self):
        self.moment += timedelta(hours=12)


def image(name, page=HOME):
    return barrier(page=page, severity="critical", selector="main img", html_snippet=f'<img src="/bilder/{name}.jpg">')


def icon(page):
    return barrier("link-name", "2.4.4", page, selector="footer .icon", html_snippet='<a class="icon" href="/x"></a>')


def runner_issue(rule, kind, impact, element):
    place = {"selector": f"html > body > {element}", "context": f"<{element}></{element}>"}
    return pa11y_issue(rule, kind, impact=impact, help=f"Help for {rule}") | place


def use(org, past):
    """Returns the sites, and for each the scans that describe it as it is at the end."""
    sites = {name: org.site(name=name) for name in ("bakery", "staged", "pa11y", "clean", "unscanned")}
    bakery, staged, pa11y, clean, _ = sites.values()
    token = org.post(f"{bakery.path}/tokens", {"mode": "TEST"})["token"]
    sites["bakery in test mode"] = testing = Caller(org.send, token, id=bakery.id, path=bakery.path)
    menu, offer = HOME + "karte/", HOME + "aktion/"
    theme, advice = [icon(page) for page in (HOME, CONTACT, menu)], barrier("region", "1.3.1", advisory=True)
    nightly = {"scanner": "nightly", "whole_site": True, "pages": [HOME, CONTACT, menu]}
    field = barrier("label", "4.1.2", CONTACT, selector="#name", html_snippet='<input id="name" name="name">')
    issues = [
        runner_issue("image-alt", "error", "critical", "img"),
        runner_issue("meta-viewport", "warning", "moderate", "meta"),
        runner_issue("aria-deprecated-role", "notice", "minor", "ul"),
    ]

    bakery.scan(*theme, image("brot"), advice, **nightly | {"pages": [*nightly["pages"], offer]})
    bakery.declare(locale="de")
    bakery.declare(locale="de-DE", known_criteria=["1.1.1", "2.4.4", "4.1.2"])
    bakery.declare(locale="de-x-sample")
    clean.scan(pages=[HOME])
    clean.declare(locale="de")
    clean.declare(locale="de", markdown="# Ohne Barrieren", conformance_status="full")
    past.half_a_day_later()
    bakery.scan(icon(offer), image("torte", offer), scanner="nightly", pages=[offer])
    bakery.scan(field, scanner="editor", external_id="41")
    bakery.scan(image("muster"), scanner="a11y-bridge-sample")
    testing.scan(image("entwurf"))
    staged.scan(image("logo", STAGING))
    pa11y.report(pa11y_ci({HOME: issues, CONTACT: issues[2:]}))
    past.half_a_day_later()
    bakery.scan(icon(CONTACT), scanner="nightly", pages=[CONTACT], failed_pages=[HOME])
    bakery.post("/sites/current/scans", {"status": "failed", "scanner": "nightly", "error": "Browser abgestürzt"})
    past.half_a_day_later()
    bakery.scan(*theme, image("kuchen", menu), advice, **nightly)
    bakery.post("/sites/current/scans", {"status": "running", "scanner": "nightly", "external_id": "42"})
    return sites, {
        "bakery": [
            {"findings": [*theme, image("kuchen", menu), advice], **nightly},
            {"findings": [field], "scanner": "editor"},
        ],
        "bakery in test mode": [{"findings": [image("entwurf")]}],
        "staged": [{"findings": [image("logo", STAGING)]}],
        "clean": [{"findings": [], "pages": [HOME]}],
        "pa11y": [pa11y_ci({HOME: issues, CONTACT: issues[2:]})],
    }


def use_barriers(org, past):
    """A site with all that 0.2.0 knows of barriers. Returns it, and the scans that describe it as it is at the end."""

    def button(page):
        return barrier("button-name", "4.1.2", page, selector="main > button", html_snippet="<button></button>")

    def link(name):
        snippet = f'<a class="icon-{name}" href="/de/{name}/"></a>'
        return barrier("link-name", "2.4.4", selector=f".icon-{name}", html_snippet=snippet)

    def dismiss(rule, reason):
        return shop.post(
            f"/barriers/{shop.barriers(f'rule={rule}')[0]['id']}/dismiss", {"reason": reason, "note": "Mai"}, 200
        )

    shop, old, new, offer = org.site(name="shop"), HOME + "alt/", HOME + "neu/", HOME + "aktion/"
    cut = barrier(selector="img", html_snippet='<img src="https://site.example..." srcset="https://site.example...">')
    advice, field = (
        barrier("region", "1.3.1", advisory=True),
        barrier("label", "4.1.2", html_snippet='<input name="s">'),
    )
    lasting, whole = [image("brot"), link("kontakt"), link("warenkorb"), advice], {"whole_site": True}
    shop.declare()
    shop.scan(*lasting, field, button(old), image("ostern", offer), pages=[HOME, old, offer], **whole)
    past.half_a_day_later()
    shop.scan(cut, scanner="second", pages=[HOME])
    shop.delete(f"/sites/current/pages?url={offer}")
    shop.scan(*lasting, button(new), pages=[HOME, new], **whole)
    dismiss("link-name", "false_positive")
    shop.post(f"/barriers/{dismiss('button-name', 'false_positive')['id']}/reopen", {}, 200)
    dismiss("button-name", "accepted")
    past.half_a_day_later()
    shop.scan(image("fremd"), pages=[HOME], external_id="wrong")
    past.half_a_day_later()
    nightly = {"findings": [*lasting, button(new)], "pages": [HOME, new], **whole}
    shop.scan(*nightly["findings"], pages=[HOME, new], **whole)
    return shop, [nightly, {"findings": [cut], "scanner": "second", "pages": [HOME]}]


def routes_of_barriers(key, site):
    lists = [
        f"{site.path}/barriers?{query}" for query in ("status=open", "status=fixed", "status=dismissed", "advisory=1")
    ]
    findings = [f"/barriers/{one['id']}/findings" for route in lists for one in key.list(route)]
    return [f"{site.path}/summary", f"{site.path}/pages", f"{site.path}/scanners", *lists, *findings]


def fill(past):
    schema.migrate()
    app = create_app()
    with db.transaction() as session:
        org_id = organisations.create(session, "Agentur Süd").id
        actor = Actor.command(org_id)
        secrets = {mode: keys.create(session, Actor.command(org_id, mode), "CRM", SCOPES)[1] for mode in MODES}
        people = {role: f"{role}@agency.example" for role in ("owner", "member")}
        links = [invitations.invite(session, actor, email, role) for role, email in people.items()]
        invitation = invitations.invite(session, actor, "invited@agency.example", "admin")
    for link in links:
        Visitor(app).post(link, password=PASSWORD, repeated=PASSWORD)

    def send(method, path, **options):
        return app.test_client().open(path, method=method, **options)

    org, hooks = Caller(send, secrets["LIVE"]), {}
    for kind in ("json", "slack"):
        made = org.post("/webhook-subscriptions", {"url": f"https://127.0.0.1/{kind}", "format": kind})
        hooks[kind] = {"path": f"/webhook-subscriptions/{made['id']}", "secret": made["secret"]}
        org.patch(hooks[kind]["path"], state="PAUSED")
    sites, unchanged = use(org, past)
    if VERSION != "0.1.0":
        sites["shop"], unchanged["shop"] = use_barriers(org, past)

    answers = {}
    for mode, secret in secrets.items():
        key, routes = Caller(send, secret), ["/sites", "/events?limit=100"]
        if mode == "LIVE":
            routes += [hook["path"] + tail for hook in hooks.values() for tail in ("", "/deliveries?limit=100")]
        for site in sites.values():
            routes += [f"{site.path}/scans", f"{site.path}/declarations"]
            routes += [f"/scans/{scan['id']}/findings" for scan in key.list(f"{site.path}/scans")]
            routes += routes_of_barriers(key, site) if VERSION != "0.1.0" else []
        answers[mode] = {route: key.get(route) for route in routes}
    db.engine().dispose()
    db.engine.cache_clear()
    return {
        "at": past.now().isoformat(),
        "org_id": org_id,
        "keys": secrets,
        "people": people,
        "invitation": invitation,
        "hooks": hooks,
        "sites": {name: {"id": site.id, "token": site.credential} for name, site in sites.items()},
        "unchanged": unchanged,
        "answers": answers,
    }


def write(engine, url, dump, past):
    os.environ["DATABASE_URL"] = url
    config.settings.cache_clear()
    (HERE / f"{engine}.json").write_text(json.dumps(fill(past), ensure_ascii=False) + "\n")
    (HERE / f"{engine}.sql").write_text(dump())


def dump_sqlite(file):
    return "\n".join(sqlite3.connect(file).iterdump()) + "\n"


def dump_postgres(server):
    command = [server.bin / "pg_dump", "--inserts", "--no-owner", "--no-privileges", server.url()]
    return re.sub(r"(?m)^(--.*|SET .*|\\(un)?restrict .*|)\n", "", subprocess.check_output(command, text=True))


def main():
    past = Past()
    clock.datetime, time.time_ns = past, lambda: int(past.now().timestamp() * 1e9)
    with Redis() as redis, Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        os.environ.update(REDIS_URL=redis.url, SECRET_KEY=SECRET_KEY, BASE_URL=BASE_URL)
        os.environ.update(BRIDGE_ALLOWED_NETWORKS="127.0.0.1/32", BRIDGE_RATE_LIMIT="0")
        write("sqlite", f"sqlite:///{folder}/bridge.db", lambda: dump_sqlite(f"{folder}/bridge.db"), past)
        write("postgresql", postgres.url(), lambda: dump_postgres(postgres), past)


if __name__ == "__main__":
    main()
