"""A second factor: a code from an authenticator app (TOTP), or a recovery code. Each works once."""

import base64
import hmac
import re
import secrets
from datetime import datetime
from unicodedata import normalize

import pyotp
from sqlalchemy import Select, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from bridge import clock, ids, vault
from bridge.accounts import members, people, throttle
from bridge.accounts.members import Membership
from bridge.accounts.people import Person
from bridge.db.model import Id, Model, belongs_to
from bridge.errors import Conflict, Invalid, NotFound
from bridge.language import Phrase

RECOVERY_CODES = 10
STEP_SECONDS = 30
# Most guesses, by the minutes in which they count. A new password does not end the wait.
_GUESSES = {"app": {15: 5, 24 * 60: 30}, "recovery": {15: 10}}
_LOOKALIKES = str.maketrans("018", "oib")  # the codes are in base 32, which has no such digits


class SecondFactor(Model):
    __tablename__ = "second_factors"

    person_id: Mapped[Id] = belongs_to(Person, primary_key=True)
    sealed_secret: Mapped[str]
    last_step: Mapped[int]  # of the newest code that was accepted
    recovery_digests: Mapped[list[str]]
    created_at: Mapped[datetime] = mapped_column(default=lambda: clock.now())


def of(session: Session, person_id: str) -> SecondFactor | None:
    return session.get(SecondFactor, person_id)


def holders(org_id: str) -> Select[str]:
    return (
        select(SecondFactor.person_id)
        .join(Membership, Membership.person_id == SecondFactor.person_id)
        .filter_by(org_id=org_id)
    )


def new_secret() -> str:
    return pyotp.random_base32()


def address_for_apps(email: str, secret: str, issuer: str) -> str:
    return pyotp.TOTP(secret).provisioning_uri(email, issuer_name=issuer)


def turn_on(session: Session, person: Person, secret: str, code: str) -> list[str]:
    """Gives the recovery codes, which cannot be recovered afterwards. All sign-ins end."""
    session.refresh(person, with_for_update={"key_share": True})  # of two tabs, one wins
    if of(session, person.id):
        raise Conflict(Phrase("Your second factor is set up already."))
    if not (step := _step_of(secret, _tidy(code))):
        why = Phrase("This code does not fit. Add this page’s key to your app, and check your device’s clock.")
        raise Invalid.field("code", why)
    factor = SecondFactor(person_id=person.id, sealed_secret=vault.seal(secret), last_step=step)
    codes = _renew(factor)
    session.add(factor)
    people.sign_out_everywhere(session, person.id)
    members.note_everywhere(session, person, "person.second_factor_on")
    return codes


def use_code(session: Session, person: Person, typed: str) -> SecondFactor:
    """Raises unless it is right and unused. Guessing at the app's code leaves the recovery codes usable."""
    if not (factor := session.get(SecondFactor, person.id, with_for_update=True, populate_existing=True)):
        raise Conflict(Phrase("You have no second factor any more."))
    code = _tidy(typed)
    if not re.fullmatch(r"\d{6}|[a-z\d]{16}", code, re.ASCII):
        raise Invalid.field("code", Phrase("Enter the six digits from your app, or a recovery code."))
    kind = "app" if len(code) == 6 else "recovery"
    name = f"{kind} code {person.id} {clock.iso(factor.created_at)}"
    for minutes, most in _GUESSES[kind].items():
        throttle.count(name, most, minutes)
    if kind == "app":
        _use_app_code(factor, code)
    else:
        _use_recovery_code(factor, code)
        members.note_everywhere(session, person, "person.recovery_code_used")
    for minutes, most in _GUESSES[kind].items():
        throttle.reset(name, most, minutes)
    return factor


def renew_recovery_codes(session: Session, person: Person, code: str) -> list[str]:
    codes = _renew(use_code(session, person, code))
    members.note_everywhere(session, person, "person.recovery_codes_renewed")
    return codes


def turn_off(session: Session, person: Person, code: str) -> None:
    session.delete(use_code(session, person, code))
    members.note_everywhere(session, person, "person.second_factor_off")


def reset(session: Session, email: str) -> bool:
    """For the operator. False if there was none. Sign-ins end, since one may be on the device that was lost."""
    if not (person := people.find(session, email)):
        raise NotFound("person")
    if not (factor := of(session, person.id)):
        return False
    session.delete(factor)
    people.sign_out_everywhere(session, person.id)
    members.note_everywhere(session, person, "person.second_factor_off", by_operator=True)
    return True


def _use_app_code(factor: SecondFactor, code: str) -> None:
    if not (step := _step_of(vault.unseal(factor.sealed_secret), code)):
        raise Invalid.field("code", Phrase("This code is wrong. Enter the one that your app shows now."))
    if step <= factor.last_step:
        raise Invalid.field("code", Phrase("This code has been used. Wait for your app’s next one."))
    factor.last_step = step


def _use_recovery_code(factor: SecondFactor, code: str) -> None:
    if (digest := ids.digest(code.translate(_LOOKALIKES))) not in factor.recovery_digests:
        raise Invalid.field("code", Phrase("This recovery code is wrong, or has been used."))
    factor.recovery_digests = [one for one in factor.recovery_digests if one != digest]


def _step_of(secret: str, code: str) -> int | None:
    """A device's clock may be a step ahead or behind."""
    now, generator = int(clock.now().timestamp()) // STEP_SECONDS, pyotp.HOTP(secret)
    steps = (now + 1, now, now - 1)
    return next((step for step in steps if hmac.compare_digest(generator.at(step).encode(), code.encode())), None)


def _renew(factor: SecondFactor) -> list[str]:
    """With 80 bits each, they need no slow hash."""
    codes = [base64.b32encode(secrets.token_bytes(10)).decode().lower() for _ in range(RECOVERY_CODES)]
    factor.recovery_digests = list(map(ids.digest, codes))
    return ["-".join(re.findall("....", code)) for code in codes]


def _tidy(typed: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKC", typed)).lower()
