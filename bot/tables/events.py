"""What the table service tells its listeners, about this process's own tables."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.tables.draft import Draft
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class TableChanged:
    """The table as it is now stored. `draft` is the change, or None if it has only been read."""

    table: Table
    draft: Draft | None = None

    @property
    def is_new(self) -> bool:
        """Whether this change opened it, so that no earlier process has posted anything for it."""
        return self.draft is not None and self.table.version == 1


@dataclass(slots=True)
class TableListeners:
    changed: list[Callable[[TableChanged], None]] = field(default_factory=list)
    closed: list[Callable[[TableChanged], None]] = field(default_factory=list)  # after `changed`
    # Given the id of a table whose last write may or may not have landed. It must be read again.
    in_doubt: list[Callable[[str], None]] = field(default_factory=list)
