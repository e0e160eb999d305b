"""Fills a database with copies of a real subscription and a real event, as posting a million takes too long."""

from datetime import timedelta
from functools import partial

from bench.rig import sql
from bridge import clock, ids
from tests.support.clients import barrier
from tests.support.receiver import Hook
from tests.support.service import Service


class Seed:
    def __init__(self, service: Service, urls: list[str]) -> None:
        self.sql, self.org = partial(sql, service), service.org()
        self.org.site().scan(barrier(), barrier("label", "4.1.2"))
        self.hook = self.org.subscribe(Hook(urls[0], ()))
        [(self.document,)] = self.sql("SELECT document FROM events")
        columns = """created_at, org_id, mode, description, format, language, only_regressions, events, max_in_flight,
            secrets, state, failures"""
        copies = f"SELECT id2, url2, {columns} FROM subscriptions, unnest(%s::text[], %s::text[]) AS copy (id2, url2)"
        self.sql(f"INSERT INTO subscriptions (id, url, {columns}) {copies}", [ids.new() for _ in urls[1:]], urls[1:])

    def deliveries(self, events: int, *, finished: bool = False) -> None:
        """One for each subscription and event: due now, or delivered yesterday."""
        prefix = ids.first_at(clock.now() - timedelta(days=finished))[:10]
        self.sql(
            f"""INSERT INTO events (id, created_at, org_id, mode, type, site_id, document, message)
            SELECT '{prefix}' || lpad(n::text, 16, '0'), created_at, org_id, mode, type, site_id,
            document, message FROM (SELECT * FROM events LIMIT 1) AS one, generate_series(1, {events}) AS n"""
        )
        state = "'succeeded', 1, NULL, NULL" if finished else "'pending', 0, now(), now() + interval '3 days'"
        self.sql(
            f"""INSERT INTO deliveries
            (id, created_at, subscription_id, event_id, event_type, step, progress, attempt_count, due_at, expires_at)
            SELECT '{prefix}' || lpad((row_number() OVER (ORDER BY e.id))::text, 16, '0'), now(), s.id, e.id, e.type, 0,
            {state} FROM events AS e, subscriptions AS s WHERE starts_with(e.id, '{prefix}000')"""
        )
        if finished:
            self.sql(
                f"""INSERT INTO attempts (delivery_id, number, started_at, duration_ms, status_code, response_excerpt)
                SELECT id, 1, now(), 100, 200, 'ok' FROM deliveries WHERE starts_with(id, '{prefix}000')"""
            )
        self.sql("VACUUM ANALYZE")
        self.sql("CHECKPOINT")
