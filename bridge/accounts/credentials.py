"""What organisation keys and site tokens have in common."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bridge import ids
from bridge.accounts.organisations import Organisation
from bridge.db.model import Id, Record, belongs_to


class Credential(Record):
    __abstract__ = True

    org_id: Mapped[Id] = belongs_to(Organisation, index=True)
    mode: Mapped[str]
    name: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    last_four: Mapped[str]
    revoked_at: Mapped[datetime | None]

    def issue(self, prefix: str) -> str:
        """Makes the credential's text, which cannot be recovered afterwards."""
        secret = ids.new_credential(f"{prefix}_{self.mode.lower()}")
        self.digest, self.last_four = ids.digest(secret), secret[-4:]
        return secret
