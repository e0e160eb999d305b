"""Finding out that e-mail is stuck on something that only the operator can mend."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bridge.accounts.outbox import QUEUED, Mail
from bridge.delivery.model import PENDING, Delivery
from bridge.language import Phrase
from bridge.outbound import outcome
from bridge.subscriptions.model import ACTIVE, EMAIL, Subscription


class Backlog(NamedTuple):
    queued: int
    fault: Phrase | None


def backlog(session: Session) -> Backlog:
    return Backlog(session.scalar(select(func.count()).where(Mail.state == QUEUED)) or 0, fault(session))


def fault(session: Session) -> Phrase | None:
    """Why a mail or an e-mail subscription's delivery waits. It ends as soon as none waits for such a reason."""
    mails = select(Mail.error_code).where(Mail.state == QUEUED, Mail.error_code.in_(outcome.SMTP_FAULTS))
    subscriptions = select(Subscription.error_code).where(
        Subscription.format == EMAIL,
        Subscription.state == ACTIVE,
        Subscription.error_code.in_(outcome.SMTP_FAULTS),
        select(Delivery.id).where(Delivery.subscription_id == Subscription.id, Delivery.progress == PENDING).exists(),
    )
    return outcome.explain(session.scalar(mails.union_all(subscriptions).limit(1)), None)
