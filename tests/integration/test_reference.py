"""/docs and /openapi.json say what the API does."""

import json
import re
import shlex
from itertools import pairwise
from string import Template

import pytest

from tests.support.clients import TRAP, question, this_month
from tests.support.pictures import pictured
from tests.support.visitor import BASE_URL, rows

pytestmark = pytest.mark.one_database

HOME = "https://baeckerei.example/"


@pytest.fixture
def description(app):
    return app.test_client().get("/openapi.json").json


@pytest.fixture
def page(app):
    return app.test_client().get("/docs").text


@pytest.fixture
def known(org, receiver, unprinted):
    site, hook = org.site(url=HOME), org.subscribe(receiver.hook())
    return {
        "site_id": site.id,
        "scan_id": site.report(pictured(question("plan", HOME), url=HOME), "scanner=nightly")["id"],
        "barrier_id": site.barriers(needs_review="true")[0]["id"],
        "month": this_month(),
        "name": "nightly",
        "declaration_id": site.declare()["id"],
        "subscription_id": hook.id,
        "delivery_id": org.log(hook)[0]["id"],
        "event_id": org.events()[0]["id"],
        "token_id": site.token_id,
    }


def operations(description):
    for path, methods in description["paths"].items():
        yield from ((method, path, one) for method, one in methods.items() if method != "parameters")


def test_every_object_belongs_to_a_route_or_event(description):
    used = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(description)))
    assert used == description["components"]["schemas"].keys()


def test_errors_are_http_statuses(page):
    assert all(400 <= int(status) < 600 for status, _ in rows(page, "Errors"))


def test_the_base_address_is_the_installations(description, page):
    assert description["servers"] == [{"url": BASE_URL}]
    assert f"<code>{BASE_URL}</code>" in page


@pytest.mark.parametrize(
    ("table", "row"),
    [
        ("Parameters of: List events", ["limit", "integer 1 to 100 default: 25"]),
        ("Parameters of: Send a test event", ["Idempotency-Key header", "string"]),
        ("SiteIn", ["name required", "string up to 200 characters"]),
        ("SiteIn", ["review_interval_days", "integer or null 1 to 3,650 default: 365"]),
        ("SubscriptionIn", ["max_in_flight", "integer 1 to 64"]),
        ("SiteOut", ["next_scan_at", "date-time or null"]),
        ("EventOut", ["previous not always there", "object"]),
    ],
)
def test_the_page_gives_ranges_defaults_and_nulls(page, table, row):
    assert row in [cells[:2] for cells in rows(page, table)]


def test_every_example_request_is_accepted(app, description, org, known, receiver):
    variables = {name.upper(): value for name, value in known.items()} | {"KEY": org.credential, "STEP": "keyboard"}
    # What is deleted goes last, and the site after its parts.
    deletions = ["/pages", "/scanners/{name}", "/scans/{scan_id}", "/sites/{site_id}"]

    def turn(operation):
        method, path, _ = operation
        return method == "delete", [path.endswith(end) for end in reversed(deletions)]

    refused, entered = (
        {},
        {"BARRIER_ID": org.post(f"/sites/{known['site_id']}/barriers", TRAP | {"page_urls": ["/"]})["id"]},
    )
    for method, path, operation in sorted(operations(description), key=turn):
        if path.startswith("/v1/attempt/"):
            continue
        if method == "delete" and path.endswith("{scan_id}"):
            variables["SCAN_ID"] = org.post(f"/sites/{known['site_id']}/scans", {"status": "failed"})["id"]
        by_hand = entered if operation["operationId"] in ("edit_barrier", "resolve_barrier") else {}
        command = Template(operation["x-codeSamples"][0]["source"]).safe_substitute(variables | by_hand)
        command = command.replace("https://crm.example/hooks", receiver.hook().url).replace("\\\n", "")
        arguments = shlex.split(command.replace("$(openssl rand -hex 16)", operation["operationId"]))
        options = list(pairwise(arguments))
        answer = app.test_client().open(
            next(one for one in arguments if one.startswith(BASE_URL)),
            method=dict(options).get("-X", "GET"),
            headers=dict(value.split(": ") for option, value in options if option == "-H"),
            data=dict(options).get("-d"),
        )
        if answer.status_code >= 300:
            refused[path] = answer.json["code"]
        elif method == "post" and path.endswith("/declarations"):
            variables["DECLARATION_ID"] = answer.json["id"]
    assert refused == {"/v1/sites/{site_id}/scan-requests": "no_scanner", "/v1/sites/{site_id}/assignments": "invalid"}


def test_every_list_refuses_an_unknown_parameter(description, org, known):
    lists = [
        path.removeprefix("/v1").format(**known)
        for method, path, operation in operations(description)
        if method == "get" and re.search("ListOut|text/csv", json.dumps(operation["responses"]))
    ]
    assert {"/events", "/event-types", "/sites"} < set(lists)
    for path in lists:
        assert "typ" in org.get(f"{path}?typ=scan.failed", 422)["errors"]


def test_a_list_that_comes_whole_takes_a_limit(org):
    assert org.get("/event-types?limit=100") == org.get("/event-types")
