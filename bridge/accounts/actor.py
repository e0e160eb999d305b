"""Who is acting. Every subject function takes an Actor and sees only what that Actor may see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from bridge.errors import Forbidden, MissingScopes
from bridge.language import Phrase

LIVE, TEST = MODES = ("LIVE", "TEST")
OWNER, ADMIN, MEMBER, CLIENT = ROLES = ("owner", "admin", "member", "client")
ADMINS = (OWNER, ADMIN)
STAFF = (*ADMINS, MEMBER)
READ_SCOPES = ("scans:read", "declarations:read")
SITE_SCOPES = ("scans:read", "scans:write", "declarations:read", "declarations:write")
SCOPES = ("sites:manage", "webhooks:manage", *SITE_SCOPES)


@dataclass(frozen=True)
class Actor:
    org_id: str
    mode: str
    scopes: frozenset[str]
    kind: Literal["person", "key", "token", "scanner", "command", "service"]
    id: str  # for a scanner, its scan's
    name: str
    site_ids: frozenset[str] | None = None  # a token's, scanner's or client's; None is all, and empty is none
    role: str | None = None  # keys and tokens have none, and so cannot manage people
    attempt: int | None = None  # a scanner's, at its scan

    @classmethod
    def command(cls, org_id: str, mode: str = LIVE) -> Self:
        return cls(org_id, mode, frozenset(SCOPES), "command", "", "a11y-bridge", role=OWNER)

    @classmethod
    def service(cls, org_id: str, mode: str) -> Self:
        """For the audit log, where the service acts by itself."""
        return cls(org_id, mode, frozenset(), "service", "", "a11y-bridge")

    @classmethod
    def person(
        cls, org_id: str, mode: str, role: str, person_id: str, email: str, site_ids: Iterable[str] = ()
    ) -> Self:
        """`site_ids` count for a client alone."""
        scopes = frozenset(SCOPES if role in ADMINS else READ_SCOPES)
        reached = None if role in STAFF else frozenset(site_ids)
        return cls(org_id, mode, scopes, "person", person_id, email, reached, role)

    @property
    def is_admin(self) -> bool:
        """Owners are admins too."""
        return self.role in ADMINS

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF

    @property
    def is_client(self) -> bool:
        return self.role == CLIENT

    @property
    def own_site_id(self) -> str | None:
        """The one site that a token or a scanner's credential was made for."""
        return min(self.site_ids) if self.site_ids and self.kind in ("token", "scanner") else None

    def reaches(self, org_id: str, mode: str) -> bool:
        """For what belongs to the whole organisation, which only someone who reaches all its sites does."""
        return (org_id, mode) == (self.org_id, self.mode) and self.site_ids is None

    def refuse_token(self, why: str) -> None:
        if self.kind == "token":
            raise Forbidden(why)

    def require_role(self, roles: tuple[str, ...]) -> None:
        if self.role not in roles:
            raise Forbidden(Phrase("Your role does not allow this."))

    def require_any(self, *scopes: str) -> None:
        if self.scopes.isdisjoint(scopes):
            raise MissingScopes(scopes, f"This credential needs one of the scopes {', '.join(scopes)}.")

    def require(self, *scopes: str) -> None:
        if missing := set(scopes) - self.scopes:
            raise MissingScopes(missing)
