"""One e-mail to the operator's SMTP server."""

import logging
import re
import smtplib
import ssl
from contextlib import closing, suppress
from email.utils import parseaddr
from urllib.parse import urlsplit

import gevent

from bridge import logs, text
from bridge.config import Smtp, settings
from bridge.outbound import limits, mime, outcome
from bridge.outbound.connections import tls_context
from bridge.outbound.outcome import Outcome
from bridge.outbound.transport import EXCERPT_BYTES

log = logging.getLogger(__name__)

ENVELOPE_SECONDS = 60.0  # from connecting until the recipient is accepted
DATA_SECONDS = 600.0  # RFC 5321, 4.5.3.2.6: the server may have the mail by now, so giving up sooner sends copies
QUIT_SECONDS = 1.0

_LOGIN_CODES = (530, 534, 535, 538)
# Many servers judge the sender only once they know the recipient, or the whole mail.
_ABOUT_THE_SENDER = re.compile(
    r"\b5\.(1\.[78]|7\.[08])\b|relay(?! recipient)|authenticat|sender|send ?as|not verified|sending (limit|quota)", re.I
)


class _Plain(smtplib.SMTP):
    def getreply(self) -> tuple[int, bytes]:
        if self.sock and not self.file:  # a new connection, or one that has just started TLS
            self.file = limits.reader(self.sock)
        return super().getreply()


class _Tls(_Plain, smtplib.SMTP_SSL):
    pass


def send(
    to: str, subject: str, body: str, message_id: str, html: str | None = None, pdfs: dict[str, bytes] | None = None
) -> Outcome:
    """`message_id` stays the same on every attempt, so that a mail program can drop a duplicate."""
    if not (server := settings().smtp):
        return outcome.of_error("smtp_unset")
    recipient = text.ascii_address(to)
    answer = _attempt(server, recipient, mime.compose(server.sender, recipient, subject, body, message_id, html, pdfs))
    if answer.error in outcome.SMTP_FAULTS:
        log.error(logs.line("smtp_fault", error=outcome.explain(answer.error, answer.status_code)))
    return answer


def _attempt(server: Smtp, recipient: str, message: bytes) -> Outcome:
    try:
        return _converse(server, recipient, message)
    except gevent.Timeout:
        return outcome.of_error("smtp_timeout")
    except smtplib.SMTPAuthenticationError as refusal:
        return _fault("smtp_login", refusal.smtp_code)
    except smtplib.SMTPDataError as refusal:
        return _refused(refusal.smtp_code, refusal.smtp_error)
    except smtplib.SMTPResponseException as refusal:
        return _fault("smtp_service", refusal.smtp_code)
    except smtplib.SMTPServerDisconnected:
        return outcome.of_error("smtp_unreachable")
    except smtplib.SMTPException:
        return outcome.of_error("smtp_insecure")
    except OSError as error:
        return outcome.of_error("smtp_tls" if isinstance(error, ssl.SSLError) else "smtp_unreachable")


def _converse(server: Smtp, recipient: str, message: bytes) -> Outcome:
    with gevent.Timeout(ENVELOPE_SECONDS) as envelope_deadline, closing(_connect(server)) as connection:
        if server.security == "starttls":
            connection.starttls(context=tls_context())
        connection.ehlo_or_helo_if_needed()
        if server.user:
            connection.login(server.user, server.password)
        code, said = connection.mail(parseaddr(server.sender)[1])
        if code != 250:
            return _fault("smtp_login" if code in _LOGIN_CODES else "smtp_sender", code)
        code, said = connection.rcpt(recipient)
        if code not in (250, 251):
            return _refused(code, said)
        envelope_deadline.cancel()
        with gevent.Timeout(DATA_SECONDS):
            code, said = connection.data(message)
        with suppress(OSError), gevent.Timeout(QUIT_SECONDS, False):  # the answer stands, however the goodbye goes
            connection.quit()
        return Outcome(code) if code == 250 else _refused(code, said)


def _connect(server: Smtp) -> smtplib.SMTP:
    host, own_name = text.ascii_host(server.host), text.ascii_host(str(urlsplit(settings().base_url).hostname))
    if server.security == "tls":
        return _Tls(host, server.port, own_name, context=tls_context())
    return _Plain(host, server.port, own_name)


def _fault(error: str, code: int) -> Outcome:
    """Without the server's words, which can name the operator's account and would be shown to organisations."""
    return Outcome(code, error, retryable=True)


def _refused(code: int, answer: bytes | str) -> Outcome:
    """Tells a refusal of this mail or its recipient from one that would meet every mail."""
    said = answer if isinstance(answer, str) else answer.decode(errors="replace")
    if code in _LOGIN_CODES:
        return _fault("smtp_login", code)
    if _ABOUT_THE_SENDER.search(re.sub(r"\S{0,64}@\S+", "", said[:EXCERPT_BYTES])):  # an address proves nothing
        return _fault("smtp_sender", code)
    return Outcome(code, "smtp_status", retryable=code < 500, excerpt=text.clean(said)[:EXCERPT_BYTES])
