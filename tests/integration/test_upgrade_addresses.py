"""Addresses that the release stored in punycode."""

import pytest
from sqlalchemy import text

from bridge import db
from bridge.accounts import people
from bridge.accounts.schemas import EmailIn
from bridge.usecases.upgrade import upgrade
from tests.support.browser import PASSWORD


@pytest.fixture
def release():
    return "0.1.0"


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(
    ("stored", "typed"), [("a@xn--mller-kva.example", "a@müller.example"), ("a@xn--ls8h.example", "A@xn--ls8h.example")]
)
def test_their_owners_still_sign_in(stored, typed):
    with db.transaction() as session:
        session.execute(text("UPDATE people SET email = :to WHERE id = (SELECT min(id) FROM people)"), {"to": stored})
    upgrade()
    with db.transaction() as session:
        assert people.with_password(session, EmailIn().load({"email": typed})["email"], PASSWORD, "127.0.0.1")
