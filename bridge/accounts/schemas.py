"""What people type about themselves, and about keys."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from bridge.accounts.actor import ROLES, SCOPES
from bridge.accounts.organisations import SECOND_FACTOR_FOR
from bridge.fields import Choice, Email, Items, Text, Timezone
from bridge.language import Phrase
from bridge.schemas import In

SHORTEST_PASSWORD = 12


class NameIn(In):
    name = Text(200, required=True)


class SettingsIn(NameIn):
    timezone = Timezone(64, required=True)
    second_factor_for = Choice(tuple(SECOND_FACTOR_FOR))


class OrganisationIn(In):
    organisation = Text(200)


class EmailIn(In):
    email = Email(required=True)


class RoleIn(In):
    role = Choice(ROLES, required=True)


class InvitationIn(EmailIn, RoleIn):
    pass


class NewPasswordIn(In):
    password = fields.String()
    repeated = fields.String()

    @validates_schema
    def _long_and_alike(self, values: dict[str, Any], **_: Any) -> None:
        if len(values["password"]) < SHORTEST_PASSWORD:
            raise ValidationError(Phrase("Use at least %(least)d characters.", least=SHORTEST_PASSWORD), "password")
        if values["password"] != values["repeated"]:
            raise ValidationError(Phrase("The two passwords differ."), "repeated")


class KeyIn(NameIn):
    scopes = Items(Choice(SCOPES), len(SCOPES))

    @validates_schema
    def _some_scope(self, values: dict[str, Any], **_: Any) -> None:
        if not values["scopes"]:
            raise ValidationError(Phrase("Choose at least one scope."), "scopes")
