import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from werkzeug.test import create_environ

from bridge import db
from bridge.app import REFUSAL
from bridge.server import admission, deadlines


@pytest.mark.parametrize(("size", "turns"), [(admission.LARGE + 1, 1), (1, db.POOL_SIZE)])
def test_a_request_that_gets_no_turn_is_told_to_retry(monkeypatch, size, turns):
    for name in ("LARGE_WAIT_SECONDS", "TURN_WAIT_SECONDS"):
        monkeypatch.setattr(admission, name, 0.5)
    monkeypatch.setattr(deadlines, "_running", {})
    refused = threading.Event()

    def app(environ, _start_response):
        if refusal := environ.get(REFUSAL):
            refused.set()
            return [(refusal.status, refusal.members)]
        refused.wait(30)
        return [len(environ["wsgi.input"].read())]

    def send(_):
        with socket.socket() as client:
            return admit(create_environ(method="POST", data=b" " * size) | {"gunicorn.socket": client}, None)[0]

    admit = admission.Admission(app)
    with ThreadPoolExecutor(turns + 1) as pool:
        answers = list(pool.map(send, range(turns + 1)))
    assert answers.count(size) == turns and (503, {"retry_after": 10}) in answers


def test_pdfs_that_wait_leave_the_turns_to_other_requests(monkeypatch):
    monkeypatch.setattr(deadlines, "_running", {})
    printing, page_served = threading.Event(), threading.Event()

    def app(environ, _start_response):
        if environ["PATH_INFO"] == "/":
            return [page_served.set()]
        printing.set()
        return [page_served.wait(5)]

    def send(path):
        with socket.socket() as client:
            return admit(create_environ(path) | {"gunicorn.socket": client}, None)[0]

    admit = admission.Admission(app)
    with ThreadPoolExecutor(10) as pool:
        pdfs = pool.map(send, ["/2026-12.pdf"] * 10)
        printing.wait(), time.sleep(0.1), send("/")
    assert all(pdfs)


def test_past_too_many_waiting_clients_the_one_due_first_is_cut_off(monkeypatch):
    monkeypatch.setattr(deadlines, "MOST_WAITED_FOR", 1)
    first, second = socket.socketpair()
    with first, second, deadlines.within(first, 50), deadlines.within(second, 60):
        deadlines.enforce()
        first.sendall(b"still read")
        assert (first.recv(10), second.recv(10)) == (b"", b"still read")
