"""An SMTP server on loopback."""

import asyncio
import email
import email.policy
from contextlib import contextmanager

from aiosmtpd.controller import Controller

from bridge.cli.processes import free_port


class Mailbox:
    def __init__(self):
        self.port, self.messages, self.refusals = free_port(), [], []
        self.recipient_refusal = self.sender_refusal = None
        self.accepts_after = 0
        self.settings = {"SMTP_URL": f"smtp://127.0.0.1:{self.port}", "MAIL_FROM": "Bridge <bridge@agency.example>"}

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = None if self.sender_refusal else address
        return self.sender_refusal or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.recipient_refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.pop(0)
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients = envelope.rcpt_tos
        message.sender = envelope.mail_from
        self.messages.append(message)
        await asyncio.sleep(self.accepts_after)
        return "250 Queued"


def plain(message):
    return message.get_body(("plain",)).get_content().replace("\r\n", "\n")


def html(message):
    return message.get_body(("html",)).get_content()


@contextmanager
def mailbox(**options):
    box = Mailbox()
    server = Controller(box, hostname="127.0.0.1", port=box.port, server_hostname="localhost", **options)
    server.start()
    try:
        yield box
    finally:
        server.stop()
