from alembic import context

from bridge.db.model import Model, Moment, Shaped

STORED_AS = {Moment: "sa.DateTime(timezone=True)", Shaped: "sa.JSON(none_as_null=True)"}

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Model.metadata,
    render_item=lambda kind, item, _: STORED_AS.get(type(item), False),
)
with context.begin_transaction():
    context.run_migrations()
