"""Walks every API route, so that a new one cannot forget its access rule."""

import re

import pytest

from bridge.ids import new as new_id
from tests.support.clients import HOME, Caller, barrier, this_month
from tests.support.reports import axe
from tests.support.scanner import next_attempt, request

pytestmark = pytest.mark.one_database

# Valid bodies, so that a refusal is about access and nothing else.
BODIES = {
    "scans": {"status": "failed"},
    "scan-reports": axe(),
    "progress": {"done": 0, "total": 0},
    "declarations": {"markdown": "Text"},
    "dismiss": {"reason": "accepted"},
    "barriers": {"title": "Menü", "page_urls": [HOME]},
    "assignments": {"ids": [new_id()]},
    "keyboard": {"result": "passed"},
    "replay": {"since": 0},
}
OF_A_PAGE = {("DELETE", "pages"), ("GET", "page-report")}
FOR_TOKENS = re.compile(
    r"GET /v1/(sites/<site_id>|event-types)$"
    r"|(?!DELETE .*/scan)\w+ (/api/|/v1/(sites/<site_id>/)?(scan|declaration|barrier|manual|summary|page|reports))"
)


@pytest.fixture
def walk(app, org, site, receiver, unprinted):
    hook = org.subscribe(receiver.hook())
    ids = {
        "site_id": site.id,
        "token_id": site.token_id,
        "scan_id": site.scan(barrier())["id"],
        "barrier_id": site.barriers()[0]["id"],
        "rule": "image-alt",
        "name": "default",
        "month": this_month(),
        "step": "keyboard",
        "declaration_id": site.declare()["id"],
        "subscription_id": hook.id,
        "delivery_id": org.log(hook)[0]["id"],
        "event_id": org.events()[0]["id"],
    }
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(("/v1/", "/api/"))]
    assert len(rules) >= 30

    def statuses(caller):
        found = {}
        for rule in sorted(rules, key=lambda rule: ("DELETE" in rule.methods, rule.rule.endswith("/start"))):
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: ids[name[1]], rule.rule).removeprefix("/v1")
            body = BODIES.get(path.rpartition("/")[2], {})
            query = f"?url={HOME}" if (method, path.rpartition("/")[2]) in OF_A_PAGE else ""
            found[f"{method} {rule.rule}"] = caller.request(method, path + query, body).status_code
        assert {route: got for route, got in found.items() if got >= 500} == {}
        return found

    return statuses


def other_than(status, statuses, among=lambda _: True):
    return {route: got for route, got in statuses.items() if among(route) and got != status}


@pytest.mark.parametrize("credential", ["", "a11y_key_live_0000", "a11y_site_live_0000"])
def test_every_route_needs_a_credential(walk, org, credential):
    assert other_than(401, walk(Caller(org.send, credential))) == {}


def test_a_site_token_gets_into_scans_and_declarations_alone(walk, site):
    statuses = walk(site)
    assert other_than(403, statuses, lambda route: not FOR_TOKENS.match(route)) == {}
    assert [route for route, got in statuses.items() if FOR_TOKENS.match(route) and got in (401, 403)] == []


def test_another_organisations_objects_do_not_exist(walk, outsider):
    assert other_than(404, walk(outsider), lambda route: "<" in route) == {}
    assert [
        outsider.list(path) for path in ("/sites", "/tokens", "/events", "/webhook-subscriptions", "/barriers")
    ] == [[]] * 5


def test_another_sites_objects_do_not_exist_for_a_token(walk, org):
    assert other_than(404, walk(org.site()), lambda route: "<" in route and FOR_TOKENS.match(route)) == {}


def test_the_other_modes_objects_do_not_exist(walk, org, new_key):
    statuses = walk(new_key(org, mode="TEST"))
    assert other_than(404, statuses, lambda route: "<" in route and "<site_id>" not in route) == {}


def test_a_key_without_the_scope_is_refused(walk, org, new_key):
    statuses = walk(new_key(org, "scans:write"))
    allowed = re.compile(r"GET /v1/event-types|(POST|PUT|PATCH|DELETE) .*/(scan|verify|barriers|assign|manual|page)")
    assert other_than(403, statuses, lambda route: not allowed.match(route)) == {}


def test_a_scanners_credential_reaches_only_its_attempt(walk, site):
    request(site)
    statuses = walk(next_attempt(site))
    allowed = re.compile(r".* /v1/attempt/")
    assert other_than(403, statuses, lambda route: not allowed.match(route)) == {}
