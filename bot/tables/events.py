"""What the table service tells its listeners, about this process's own tables."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tables.draft import Draft
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class TableChanged:
    """The table as it is now stored. `draft` is the change, unless it has only been read."""

    table: Table
    draft: Draft | None = None


@dataclass(frozen=True, slots=True)
class TableInDoubt:
    """A write may or may not have landed, so the table must be read again soon."""

    table_id: str


TableEvent = TableChanged | TableInDoubt
TableListener = Callable[[TableEvent], None]
