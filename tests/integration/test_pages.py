import re

import pytest
from sqlalchemy import event

from bridge import db
from bridge.delivery import heartbeat
from bridge.web import deliveries
from tests.support.clients import HOME, Caller, barrier, image
from tests.support.visitor import secret_on

pytestmark = pytest.mark.one_database


def page_of(hook):
    return f"webhooks/{hook.id}"


def test_the_overview_puts_trouble_and_the_worst_first_with_no_query_per_row(org, owner, receiver, deliver):
    def queries():
        statements = []
        event.listen(db.engine(), "before_cursor_execute", count := lambda *args: statements.append(args[2]))
        page = owner.get("")
        event.remove(db.engine(), "before_cursor_execute", count)
        return len(statements), page

    org.subscribe(receiver.hook(410), description="Old CRM")
    org.site(name="Clean").scan()
    before, _ = queries()
    for count in (1, 5, 0, 3):
        site = org.site(name=f"Has {count}")
        site.scan(*map(image, "abcde"[:count]))
        site.declare(known_criteria=["1.1.1"])
    deliver()
    after, page = queries()
    assert re.findall(r"Old CRM|Has \d", page) == ["Old CRM", "Has 5", "Has 3", "Has 1", "Has 0"]
    assert after == before


def test_a_refused_site_form_keeps_its_values_and_links_to_each_mistake(owner):
    refused = owner.post("sites/new", 422, name="Bäckerei", url="javascript:x()", review_interval_days="0")
    assert 'value="Bäckerei"' in refused and 'href="#url"' in refused and 'href="#review_interval_days"' in refused


def test_the_site_form_tidies_what_was_typed(org, owner):
    owner.post("sites/new", name="Bäckerei", url="site.example", timezone="europe/berlin")
    (made,) = org.list("/sites")
    assert (made["url"], made["timezone"], made["review_interval_days"]) == (
        "https://site.example",
        "Europe/Berlin",
        None,
    )


def test_a_token_from_the_pages_posts_a_scan_whose_report_keeps_its_text_inert(org, owner):
    site = Caller(org.send, secret_on(owner.post(f"sites/{org.site().id}/tokens", name="CI")))
    site.scan(pages=[HOME])
    scan = site.scan(barrier("own-rule", title="<i>Alt</i>", help_url="javascript:x()"))
    assert "1 new" in owner.get(scan["report_url"])
    findings = owner.get(f"scans/{scan['id']}/findings?rule=own-rule")
    assert "&lt;i&gt;Alt" in findings and 'href="javascript' not in findings


def test_a_declaration_is_reviewed_and_outdated_by_its_buttons(site, owner):
    declaration = f"declarations/{site.declare()['id']}"
    assert "Reviewed on" in owner.post(f"{declaration}/review")
    assert "Someone marked it outdated" in owner.post(f"{declaration}/outdate")


def test_deleting_a_site_in_the_pages_ends_its_tokens(site, owner):
    owner.post(f"sites/{site.id}/delete")
    site.scan(status=401)


def test_saving_a_webhook_unchanged_keeps_its_family_and_its_deleted_site(org, site, owner, receiver):
    hook = org.subscribe(receiver.hook(), events=["scan.*"], site_ids=[site.id])
    org.delete(site.path)
    before, form = org.get(hook.path), {}
    for name, value in re.findall(r'name="(\w+)" value="([^"]+)"[^>]* checked', owner.get(page_of(hook))):
        form.setdefault(name, []).append(value)
    owner.post(page_of(hook), url=hook.url, max_in_flight=8, **form)
    assert org.get(hook.path) == before


def test_taking_over_a_revoked_keys_webhook_resumes_it(org, site, owner, new_key, receiver, deliver):
    key = new_key(org, "webhooks:manage", "scans:read")
    hook = key.subscribe(receiver.hook())
    owner.post(f"keys/{key.id}/revoke")
    site.scan()
    owner.post(f"{page_of(hook)}/state", 409, state="ACTIVE")
    owner.post(f"{page_of(hook)}/take-over")
    site.declare()
    deliver()
    assert sorted(hook.types) == ["declaration.published", "scan.completed"]


def test_the_log_shows_why_and_sends_again(org, site, owner, receiver, deliver, monkeypatch):
    monkeypatch.setattr(deliveries, "RESULT_WAIT_SECONDS", 0)
    hook = org.subscribe(receiver.hook(404, 404, 200))
    site.scan()
    site.scan()
    deliver()
    assert owner.get(f"{page_of(hook)}/deliveries?status=failed").count("answered with status 404") == 2
    owner.post(f"deliveries/{org.log(hook)[0]['id']}/retry")
    assert "queued again: 1" in owner.post(f"{page_of(hook)}/replay", days=1)
    deliver()
    assert org.statuses(hook) == ["succeeded"] * 2


def test_a_key_gets_the_pages_mode_and_the_chosen_scopes(org, owner):
    keys = owner.home.replace("live", "test") + "/keys"
    assert "at least one scope" in owner.post(keys, 422, name="CRM")
    key = Caller(org.send, secret_on(owner.post(keys, name="CRM", scopes=["scans:read"])))
    assert key.credential.startswith("a11y_key_test_")
    key.get("/events")
    key.get("/tokens", 403)


def test_the_audit_log_has_page_and_api_and_no_secret(org, owner, receiver):
    hook = org.subscribe(receiver.hook(tail="hook?password=hunter2"))
    assert secret_on(owner.post(f"{page_of(hook)}/secret")) == hook.secret
    log = owner.get("audit")
    assert re.search(rf"{owner.email}.*\n.*Signing secret revealed", log)
    assert re.search(r"CRM.*with an API key.*\n.*Webhook created", log)
    assert hook.secret not in log and "hunter2" not in log


def test_a_banner_shows_while_no_worker_runs(owner, travel):
    with db.transaction() as session:
        heartbeat.beat(session)
    assert "No worker is running" not in owner.get("")
    travel(seconds=21)
    assert "No worker is running" in owner.get("")


def test_the_reference_lists_every_route_and_loads_nothing_from_elsewhere(app, owner):
    page = owner.get("/docs")
    assert all(path in page for path in app.test_client().get("/openapi.json").json["paths"])
    assert re.findall(r'(?:src|href)="[^/#]', page) == []
