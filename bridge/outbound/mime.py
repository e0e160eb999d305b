"""An e-mail as the bytes that SMTP carries."""

from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr

from bridge import clock, text

_POLICY = policy.SMTP.clone(refold_source="none")
_LONGEST_PLAIN_SUBJECT = 900  # a line may have 998 characters


def compose(
    sender: str,
    to: str,
    subject: str,
    body: str,
    message_id: str,
    html: str | None = None,
    pdfs: dict[str, bytes] | None = None,
) -> bytes:
    """`pdfs` are attached, by their names."""
    message = EmailMessage(_POLICY)
    message.set_raw("From", sender)
    message.set_raw("To", to)
    message.set_raw("Subject", _encoded(subject))
    message.set_raw("Message-ID", f"<{message_id}@{parseaddr(sender)[1].partition('@')[2]}>")
    message["Date"] = format_datetime(clock.now())
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(body, cte="quoted-printable")
    if html:
        message.add_alternative(html, subtype="html", cte="quoted-printable")
    for name, content in (pdfs or {}).items():
        message.add_attachment(content, maintype="application", subtype="pdf", filename=name)
    return message.as_bytes()


def _encoded(subject: str) -> str:
    """Encodes all of it or nothing: EmailMessage's own folding can lose the space between two encoded words."""
    # A mail program would decode "=?utf-8?…?=", line breaks and all.
    line = text.one_line(subject).replace("=?", "= ?")
    if line.isascii() and line.isprintable() and len(line) <= _LONGEST_PLAIN_SUBJECT:
        return line
    return Header(line, "utf-8", header_name="Subject").encode()
