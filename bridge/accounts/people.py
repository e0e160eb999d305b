"""People, their passwords and their sign-ins."""

from datetime import datetime, timedelta
from functools import cache
from unicodedata import normalize

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import delete, false, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, db, ids
from bridge.accounts import throttle
from bridge.db.model import Id, Model, Record, belongs_to

SIGNED_IN_FOR, CODE_AWAITED_FOR = timedelta(days=14), timedelta(minutes=30)

# 19 MiB a hash, not the library's 64: eight sign-ins at once must fit into a 512 MB dyno.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Person(Record):
    __tablename__ = "people"

    email: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    language: Mapped[str]  # of e-mails
    chose_language: Mapped[bool] = mapped_column(default=False, server_default=false())
    wants_digest: Mapped[bool] = mapped_column(default=True, server_default=false())  # off for accounts older than it


class SignIn(Model):
    """The cookie only names this row, so a sign-in can be ended from here."""

    __tablename__ = "sign_ins"

    id: Mapped[str] = mapped_column(primary_key=True)  # the digest of the cookie's token
    person_id: Mapped[Id] = belongs_to(Person, index=True)
    expires_at: Mapped[datetime]
    awaits_code: Mapped[bool] = mapped_column(server_default=false())  # it opens nothing but the page that asks for it


def find(session: Session, email: str) -> Person | None:
    return session.scalar(select(Person).where(Person.email == email))


def create(session: Session, email: str, password: str, language: str) -> Person:
    person = Person(email=email, password_hash=_hash(password), language=language)
    session.add(person)
    session.flush()
    return person


def note_language(person: Person, language: str, *, chosen: bool) -> None:
    """A browser's setting counts only until they have chosen one in the pages."""
    if chosen or not person.chose_language:
        person.language, person.chose_language = language, chosen


def set_password(session: Session, person: Person, password: str) -> None:
    person.password_hash = _hash(password)
    sign_out_everywhere(session, person.id)


def with_password(session: Session, email: str, password: str, address: str) -> Person | None:
    """Takes as long, and is throttled alike, whether the account exists or not. `address` is the visitor's IP."""
    folded = email.casefold()  # accounts made under IDNA 2003 have "ss" for a domain's "ß"
    person = find(session, email) or find(session, folded)
    password_hash = person.password_hash if person else _decoy()
    # Guesses count against one password, so a reset ends the lock-out from every address.
    account = f"{folded} {password_hash if person else ''}"
    # One address alone cannot use up an account's attempts and so lock its owner out.
    limits = {f"sign-in {account} from {address}": 10, f"sign-in {account}": 30}
    for name, most in limits.items():
        throttle.count(name, most, minutes=15)
    throttle.count(f"sign-in from {address}", 300, minutes=15)
    try:
        _hasher.verify(password_hash, normalize("NFKC", password))
    except VerifyMismatchError:
        return None
    for name, most in limits.items():
        throttle.reset(name, most, minutes=15)
    return person


def sign_in(session: Session, person: Person, *, awaits_code: bool) -> str:
    token = ids.new_credential("session")
    ends = clock.now() + (CODE_AWAITED_FOR if awaits_code else SIGNED_IN_FOR)
    session.add(SignIn(id=ids.digest(token), person_id=person.id, expires_at=ends, awaits_code=awaits_code))
    return token


def signed_in(session: Session, token: str, *, awaits_code: bool = False) -> Person | None:
    valid = (SignIn.id == ids.digest(token), SignIn.awaits_code == awaits_code, SignIn.expires_at > clock.now())
    return session.scalar(select(Person).join(SignIn).where(*valid))


def sign_out(session: Session, token: str) -> None:
    session.execute(delete(SignIn).where(SignIn.id == ids.digest(token)))


def sign_out_everywhere(session: Session, person_id: str) -> None:
    session.execute(delete(SignIn).where(SignIn.person_id == person_id))


def forget_old_sign_ins(session: Session) -> bool:
    return db.delete_batch(session, SignIn, select(SignIn.id).where(SignIn.expires_at <= clock.now()))


def _hash(password: str) -> str:
    return _hasher.hash(normalize("NFKC", password))  # keyboards differ in how they compose an umlaut


@cache
def _decoy() -> str:
    return _hash(ids.new_credential("decoy"))
