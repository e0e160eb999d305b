"""The data of migration 0002. It is frozen: it reads schema 0001, writes 0002, and uses none of the models."""
