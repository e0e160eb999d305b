import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from bridge import clock, db
from bridge.cli import main
from bridge.delivery import heartbeat
from tests.support.service import SECRET_KEY

NEW_KEY, TOKEN = "another key, which is long enough too", "a token for the operator's eyes only"


def test_metrics_need_the_operators_token(app, org, configure):
    def status(token):
        return app.test_client().get("/metrics", headers={"Authorization": f"Bearer {token}"}).status_code

    assert (status(""), status("None")) == (401, 401)
    configure(BRIDGE_METRICS_TOKEN=TOKEN)
    assert (status(org.credential), status(TOKEN)) == (401, 200)


def test_metrics_tell_what_waits_and_for_how_long(app, org, site, receiver, configure, travel):
    configure(BRIDGE_METRICS_TOKEN=TOKEN)
    paused, active = org.subscribe(receiver.hook(), state="PAUSED"), org.subscribe(receiver.hook())
    site.scan()
    org.post(f"{active.path}/test", status=202)
    with db.transaction() as session:
        heartbeat.beat(session)
    travel(hours=1)
    page = app.test_client().get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    assert {family.name: family.samples[0].value for family in text_string_to_metric_families(page)} == {
        "a11y_bridge_oldest_queued_scan_age_seconds": 0,
        "a11y_bridge_queued_scans": 0,
        "a11y_bridge_running_scans": 0,
        "a11y_bridge_scanner_heartbeat_timestamp_seconds": 0,
        "a11y_bridge_backlog_deliveries": 2,
        "a11y_bridge_queued_mails": 0,
        "a11y_bridge_smtp_failing": 0,
        "a11y_bridge_held_deliveries": len(org.log(paused)),
        "a11y_bridge_oldest_due_delivery_age_seconds": pytest.approx(3600, abs=60),
        "a11y_bridge_worker_heartbeat_timestamp_seconds": pytest.approx(clock.now().timestamp() - 3600, abs=60),
    }


def test_a_wrong_key_is_reported_and_a_changed_one_loses_nothing(org, site, receiver, configure, deliver, travel):
    hook, chat = org.subscribe(receiver.hook()), org.subscribe(receiver.hook(), format="mattermost")
    configure(SECRET_KEY=NEW_KEY)
    site.scan()
    deliver()
    assert hook.requests == chat.requests == [] and "SECRET_KEY" in org.get(hook.path)["last_error"]
    assert "3 stored secrets cannot be read" in CliRunner().invoke(main, "migrate").output

    configure(OLD_SECRET_KEY=SECRET_KEY)
    assert "Moved 3" in CliRunner().invoke(main, "migrate").output
    assert "Moved 0" in CliRunner().invoke(main, "migrate").output
    configure(OLD_SECRET_KEY="")
    travel(minutes=1)
    deliver()
    assert hook.verified() and len(chat.requests) == 1


def test_a_proxys_host_is_never_believed(app, site):
    forged = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "evil.example", "Host": "evil.example"}
    assert site.post("/sites/current/scans", {"status": "failed"}, headers=forged)["report_url"].startswith(
        "https://bridge."
    )
    redirect = app.test_client().get("/account", headers=forged)
    assert redirect.location.startswith("/sign-in") and "Strict-Transport-Security" in redirect.headers
