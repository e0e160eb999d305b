import jsonschema_rs
import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from bridge.events import catalogue
from tests.support.clients import HOME, barrier, this_month

pytestmark = pytest.mark.one_database

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def description(app):
    return app.test_client().get("/openapi.json").json


def test_real_events_and_the_examples_fit_the_webhooks_section(
    description, org, site, receiver, deliver, configure, chores
):
    configure(BRIDGE_DISABLE_AFTER="0")
    hook = org.subscribe(receiver.hook())
    org.subscribe(receiver.hook(410))
    org.subscribe(receiver.hook(503))
    org.post(f"{hook.path}/test", status=202)
    org.site().scan(finished_at="2020-01-01T00:00:00Z")
    site.scan()
    site.scan(barrier())
    site.post("/sites/current/scans", {"status": "failed"})
    site.enter()
    declaration = f"/declarations/{site.declare()['id']}"
    site.post(f"{declaration}/outdate", status=200)
    site.post(f"{declaration}/review", {"confirmed_criteria": []}, 200)
    site.delete(declaration)
    deliver()
    chores()
    deliver()
    examples = [one["example"] for one in org.list("/event-types")]
    assert {example["type"] for example in examples} == set(hook.types) == catalogue.TYPES.keys()
    for event in hook.events + examples:
        content = description["webhooks"][event["type"]]["post"]["requestBody"]["content"]["application/json"]
        jsonschema_rs.validate(content["schema"] | {"components": description["components"]}, event)


def test_generated_requests_find_no_crash_and_no_mismatch(app, org, site, receiver, deliver, unprinted):
    """Nothing is delivered after the set-up, and in this process only loopback names resolve."""
    hook = org.subscribe(receiver.hook(500))
    known = {
        "site_id": site.id,
        "scan_id": site.scan(barrier())["id"],
        "barrier_id": site.barriers()[0]["id"],
        "name": "default",
        "step": "keyboard",
        "month": this_month(),
        "declaration_id": site.declare()["id"],
        "subscription_id": hook.id,
        "delivery_id": org.log(hook)[0]["id"],
        "event_id": org.events()[0]["id"],
        "token_id": site.token_id,
    }
    deliver()
    schema = schemathesis.openapi.from_wsgi("/openapi.json", app)
    schema.validate()
    statuses = set()

    def fuzz(operation, mode):
        @settings(max_examples=5, phases=[Phase.generate])
        @given(operation.as_strategy(generation_mode=mode), st.integers(0, 3))
        def call(case, luck):
            if luck != 3:  # random ids and addresses would never get past the first check
                case.path_parameters = {name: known[name] for name in case.path_parameters or ()}
                if isinstance(case.body, dict) and "url" in case.body:
                    case.body["url"] = hook.url if "webhook" in case.path else HOME
            response = case.call_and_validate(headers={"Authorization": f"Bearer {org.credential}"}, checks=CHECKS)
            statuses.add(response.status_code)

        call()

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in sorted(operations, key=lambda one: one.method == "delete"):
        fuzz(operation, GenerationMode.POSITIVE)
        if len(operation.body) or len(operation.query):
            fuzz(operation, GenerationMode.NEGATIVE)
    assert statuses >= {200, 201, 202, 204, 404, 422}
