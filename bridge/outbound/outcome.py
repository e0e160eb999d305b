"""What came of an attempt. A receiver's failure is a normal result, never an exception."""

from dataclasses import dataclass

from bridge import vault
from bridge.language import Phrase

SMTP_UNSET = Phrase("E-mail cannot be sent until the operator sets SMTP_URL and MAIL_FROM.")
_SENTENCES = {
    "timeout": Phrase("The endpoint did not answer within 15 seconds."),
    "connect_timeout": Phrase("No connection came about within 5 seconds."),
    "dns": Phrase("The host name could not be resolved."),
    "refused": Phrase("The host refused the connection."),
    "network": Phrase("The connection failed before a valid answer arrived."),
    "oversized": Phrase("The endpoint’s answer had too many headers or interim answers."),
    "certificate_expired": Phrase("The endpoint’s TLS certificate has expired."),
    "certificate_name": Phrase("The endpoint’s TLS certificate is for another host name."),
    "certificate": Phrase("The endpoint’s TLS certificate is not signed by a trusted authority."),
    "tls": Phrase("The TLS handshake failed."),
    "internal_address": Phrase("The address points to an internal network, so it was not called."),
    "secret_key": vault.WRONG_KEY,
    "crashed": Phrase("The fault is ours, and it is in the service’s log."),
    "smtp_unset": SMTP_UNSET,
    "smtp_unreachable": Phrase("The mail server could not be reached."),
    "smtp_insecure": Phrase("The mail server does not offer STARTTLS, or no way to sign in."),
    "smtp_tls": Phrase("The mail server’s TLS certificate is not valid, or the handshake failed."),
    "smtp_timeout": Phrase("The mail server did not answer in time."),
    "smtp_login": Phrase("The mail server does not accept the user name and password in SMTP_URL."),
    "smtp_sender": Phrase("The mail server does not let the service send as MAIL_FROM."),
    "smtp_service": Phrase("The mail server refuses to serve us."),
}
# Only the operator can mend these, so they say nothing about a recipient.
SMTP_FAULTS = frozenset(code for code in _SENTENCES if code.startswith("smtp_"))


@dataclass(frozen=True, slots=True)
class Outcome:
    status_code: int | None = None
    error: str | None = None  # a code that `explain` knows; None means delivered
    retryable: bool = False
    retry_after: str | None = None
    excerpt: str = ""


def of_status(status: int, retry_after: str | None = None, excerpt: str = "") -> Outcome:
    if 200 <= status < 300:
        return Outcome(status, excerpt=excerpt)
    error = "gone" if status == 410 else "redirect" if 300 <= status < 400 else "status"
    return Outcome(status, error, status in (408, 429) or status >= 500, retry_after, excerpt)


def of_error(error: str) -> Outcome:
    return Outcome(error=error, retryable=error != "internal_address")


def explain(error: str | None, status: int | None) -> Phrase | None:
    match error:
        case None:
            return None
        case "gone":
            return Phrase("The endpoint answered %(status)d: it is gone for good.", status=status)
        case "redirect":
            return Phrase("The endpoint answered %(status)d, a redirect. Enter the final address.", status=status)
        case "status":
            return Phrase("The endpoint answered with status %(status)d.", status=status)
        case "smtp_status":
            return Phrase("The mail server refused the e-mail with code %(status)d.", status=status)
        case _:
            return _SENTENCES[error]
