import pytest

from bridge import queue

pytestmark = pytest.mark.one_database


@pytest.mark.parametrize("redis_is_up", [True, False])
def test_each_credential_has_its_own_limit(org, site, configure, redis_server, monkeypatch, request, redis_is_up):
    monkeypatch.setattr(queue, "_skipped_until", 0)
    configure(BRIDGE_RATE_LIMIT="3")
    if not redis_is_up:
        redis_server.stop()
        request.addfinalizer(redis_server.start)
    for _ in range(3):
        site.scan()
    refusal = site.request("POST", "/sites/current/scans", {"status": "failed"})
    assert refusal.status_code == 429 and 1 <= int(refusal.headers["Retry-After"]) <= 60
    assert len(org.list(f"{site.path}/scans")) == 3
