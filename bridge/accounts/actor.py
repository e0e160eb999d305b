"""Who is acting. Every subject function takes an Actor and sees only what that Actor may see."""

from dataclasses import dataclass
from typing import Literal, Self

from bridge.errors import Forbidden, MissingScopes

LIVE, TEST = MODES = ("LIVE", "TEST")
OWNER, ADMIN, MEMBER = ROLES = ("owner", "admin", "member")
READ_SCOPES = ("scans:read", "declarations:read")
SITE_SCOPES = ("scans:read", "scans:write", "declarations:read", "declarations:write")
SCOPES = ("sites:manage", "webhooks:manage", *SITE_SCOPES)


@dataclass(frozen=True)
class Actor:
    org_id: str
    mode: str
    scopes: frozenset[str]
    kind: Literal["person", "key", "token", "scanner", "command"]
    id: str  # for a scanner, its scan's
    name: str
    site_id: str | None = None  # a token reaches this site alone
    role: str | None = None  # keys and tokens have none, and so cannot manage people
    attempt: int | None = None  # a scanner's, at its scan

    @classmethod
    def command(cls, org_id: str, mode: str = LIVE) -> Self:
        return cls(org_id, mode, frozenset(SCOPES), "command", "", "a11y-bridge", role=OWNER)

    @classmethod
    def person(cls, org_id: str, mode: str, role: str, person_id: str, email: str) -> Self:
        return cls(
            org_id, mode, frozenset(READ_SCOPES if role == MEMBER else SCOPES), "person", person_id, email, role=role
        )

    @property
    def is_admin(self) -> bool:
        """Owners are admins too."""
        return self.role in (OWNER, ADMIN)

    def reaches(self, org_id: str, mode: str) -> bool:
        """For what belongs to the whole organisation, which a token never reaches."""
        return (org_id, mode) == (self.org_id, self.mode) and self.kind != "token"

    def refuse_token(self, why: str) -> None:
        if self.kind == "token":
            raise Forbidden(why)

    def require_any(self, *scopes: str) -> None:
        if self.scopes.isdisjoint(scopes):
            raise MissingScopes(scopes, f"This credential needs one of the scopes {', '.join(scopes)}.")

    def require(self, *scopes: str) -> None:
        if missing := set(scopes) - self.scopes:
            raise MissingScopes(missing)
