"""A new password for someone who has lost theirs."""

from sqlalchemy.orm import Session

from bridge.accounts import links, members, outbox, people
from bridge.accounts.links import RESET, Link
from bridge.accounts.people import Person
from bridge.errors import NotFound
from bridge.language import Phrase


def link_for(session: Session, email: str) -> str:
    """For the operator. The link opens the account, so each of the person's organisations learns of it."""
    if not (person := people.find(session, email)):
        raise NotFound("person")
    members.note_everywhere(session, person, "person.reset", by_operator=True)
    _, url = links.issue(session, RESET, email=email)
    return url


def mail_link(session: Session, email: str) -> None:
    """Does nothing for an unknown address, and does not say so."""
    if person := people.find(session, email):
        advice = Phrase("This link sets a new password. It works once, within an hour. If you did not ask, ignore it.")
        subject = Phrase("A new password for a11y-bridge")
        link, url = links.issue(session, RESET, email=email)
        outbox.add(session, email, person.language, subject, advice, url, link=link)


def redeem(session: Session, token: str, password: str) -> Person:
    person = people.find(session, str(links.get(session, RESET, token, lock=True).email))
    assert person, "people are never deleted"
    change_password(session, person, password, "person.password_reset")
    return person


def change_password(session: Session, person: Person, password: str, action: str = "person.password_changed") -> None:
    members.note_everywhere(session, person, action)
    links.cancel(session, Link.purpose == RESET, Link.email == person.email)
    people.set_password(session, person, password)
