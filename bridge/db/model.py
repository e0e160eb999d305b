"""What every table shares."""

from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated, Any

from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, MetaData, String, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column

from bridge import clock, ids
from bridge.db.packing import build

Id = Annotated[str, "id"]


class Moment(TypeDecorator[datetime]):
    """Always UTC and always aware, also on SQLite, which stores no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Shaped(TypeDecorator[Any]):
    """A dataclass as JSON; with `many`, a list of them. Members that it does not have are passed over."""

    impl = JSON(none_as_null=True)
    cache_ok = True

    def __init__(self, shape: type, *, many: bool = False) -> None:
        super().__init__()
        self.shape, self.many = shape, many

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return value and ([asdict(one) for one in value] if self.many else asdict(value))

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return value and ([build(self.shape, one) for one in value] if self.many else build(self.shape, value))


class Model(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {
        # Byte order, whatever the database's locale: ids sort by time only that way.
        Id: String(26).with_variant(String(26, collation="C"), "postgresql"),
        str: Text,
        datetime: Moment,
        list[str]: JSON(none_as_null=True),
        dict[str, int]: JSON(none_as_null=True),
        dict[str, Any]: JSON(none_as_null=True),
    }


class Record(Model):
    __abstract__ = True

    id: Mapped[Id] = mapped_column(primary_key=True, default=ids.new, sort_order=-2)
    created_at: Mapped[datetime] = mapped_column(default=lambda: clock.now(), sort_order=-1)


def belongs_to(owner: type[Record], **options: Any) -> MappedColumn[Any]:
    return mapped_column(ForeignKey(f"{owner.__tablename__}.id", ondelete="CASCADE"), **options)
