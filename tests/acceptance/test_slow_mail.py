"""A real worker beside a slow mail server and a flooding endpoint."""

import signal

from tests.support.mailbox import mailbox
from tests.support.receiver import flood
from tests.support.servers import until


def test_sigterm_waits_for_a_mail_that_takes_16_seconds_and_not_for_a_flood(deploy, receiver):
    with mailbox() as box:
        box.accepts_after = 16
        service = deploy(postgres=False, **box.settings)
        org = service.org()
        flooding = org.subscribe(receiver.hook(flood(b"HTTP/1.1 100 Continue\r\n\r\n")))
        by_mail = org.post("/webhook-subscriptions", {"url": "team@agency.example", "format": "email"})
        org.site().scan()
        flooding.wait()
        until(lambda: box.messages)
        assert service.processes["worker"].stop(signal.SIGTERM) == 0
    (delivery,) = org.list(f"/webhook-subscriptions/{by_mail['id']}/deliveries")
    assert (delivery["status"], len(box.messages)) == ("succeeded", 1)
