"""Moves what is encrypted at rest from OLD_SECRET_KEY to SECRET_KEY."""

from collections import Counter

from sqlalchemy import select

from bridge import db, vault
from bridge.accounts.idempotency import Remembered
from bridge.accounts.outbox import Mail
from bridge.accounts.second_factors import SecondFactor
from bridge.subscriptions.model import Subscription

MOVED, UNREADABLE = "moved", "unreadable"


def everything() -> Counter[str]:
    """Counts the values that it moved, and those that neither key opens."""
    counts: Counter[str] = Counter()

    def move(sealed: str) -> str:
        try:
            fresh = vault.under_newest_key(sealed)
        except vault.WrongKey:
            counts[UNREADABLE] += 1
            return sealed
        counts[MOVED] += fresh != sealed
        return fresh

    with db.transaction() as session:
        for subscription in session.scalars(
            select(Subscription).order_by(Subscription.id).with_for_update(key_share=True)
        ):
            subscription.secrets = [{**one, "sealed": move(one["sealed"])} for one in subscription.secrets]
            subscription.sealed_url = subscription.sealed_url and move(subscription.sealed_url)
    with db.transaction() as session:
        for factor in session.scalars(select(SecondFactor).with_for_update()):
            factor.sealed_secret = move(factor.sealed_secret)
    with db.transaction() as session:
        for mail in session.scalars(select(Mail).with_for_update()):
            mail.sealed_text = move(mail.sealed_text)
            mail.sealed_html = mail.sealed_html and move(mail.sealed_html)
        for answer in session.scalars(select(Remembered).with_for_update()):
            answer.sealed_body = move(answer.sealed_body)
    return counts
