"""No part of an endpoint's answer can go on for ever, and no connection bypasses the address guard."""

import gzip

import pytest
from urllib3.connection import HTTPSConnection

from bridge.outbound import connections, transport
from tests.support.receiver import answer, flood

pytestmark = pytest.mark.one_database

OK, CHUNKED = b"HTTP/1.1 200 OK\r\n", b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.mark.parametrize(
    ("start", "repeated", "error"),
    [
        pytest.param(b"", b"HTTP/1.1 100 Continue\r\n\r\n", "oversized", id="continue"),
        pytest.param(b"", b"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n", "oversized", id="hints"),
        pytest.param(OK, b"X: " + b"x" * 9000 + b"\r\n", "oversized", id="headers"),
        pytest.param(CHUNKED, b"1;" + b"x" * 9000 + b"\r\na\r\n", None, id="chunk-extensions"),
        pytest.param(CHUNKED + b"0\r\n", b"X: y\r\n", None, id="trailers"),
        pytest.param(CHUNKED + b"-1\r\n", b"x", None, id="negative-chunk"),
        pytest.param(OK + b"\r\n", b"x", None, id="body"),
    ],
)
def test_a_flood_is_cut_off(receiver, start, repeated, error):
    result = transport.post(receiver.hook(flood(repeated, start)).url, {}, b"{}")
    assert (result.error, len(result.excerpt) <= transport.EXCERPT_BYTES) == (error, True)


def test_a_compressed_body_is_not_unpacked(receiver):
    hook = receiver.hook(answer(200, gzip.compress(b"unpacked" * 100_000), {"Content-Encoding": "gzip"}))
    assert "unpacked" not in transport.post(hook.url, {}, b"{}").excerpt


def test_each_answer_on_a_connection_has_its_own_allowance(receiver):
    hook = receiver.hook(answer(200, headers={"X": "x" * 60_000}))
    assert [transport.post(hook.url, {}, b"{}").error for _ in range(4)] == [None] * 4


def test_the_guard_is_in_place():
    assert transport.is_guarded()


def test_a_urllib3_that_dials_by_itself_is_noticed(monkeypatch):
    monkeypatch.setattr(connections._Connection, "_new_conn", HTTPSConnection._new_conn)
    assert not transport.is_guarded()
