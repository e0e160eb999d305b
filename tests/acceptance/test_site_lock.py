"""Waiting for one site holds up no other."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import create_engine, text

from tests.support.clients import image


@pytest.mark.parametrize("postgres", [True, False], ids=["PostgreSQL", "SQLite"])
def test_requests_for_a_locked_site_wait_aside_and_then_all_count(deploy, postgres):
    service = deploy(postgres=postgres, WEB_CONCURRENCY="1", BRIDGE_RATE_LIMIT="14")
    busy, other = service.org().site(), service.org("other@agency.example").site()
    engine = create_engine(service.env["DATABASE_URL"].replace("postgres:", "postgresql+psycopg:"))
    with ThreadPoolExecutor(12) as pool:
        with engine.begin() as holder:
            holder.execute(text("UPDATE sites SET name = name WHERE id = :id"), {"id": busy.id})
            waiting = [pool.submit(busy.scan, image(f"bild-{letter}")) for letter in "abcdefghijkl"]
            with pytest.raises(TimeoutError):
                waiting[-1].result(1)
            assert other.summary()["open_barriers"] == 0
            assert not postgres or other.scan(image("brot"))["open_findings"] == 1  # SQLite has one writer
            assert not any(one.done() for one in waiting)
        assert sorted(bool(one.result()["diff"]) for one in waiting) == [False] + [True] * 11
    engine.dispose()
