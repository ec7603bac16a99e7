"""The ways to play at a table. To add one, write a `TableFormat` and list it here."""

from bot.tables.formats.base import TableFormat
from bot.tables.formats.drop_in import DropInFormat
from bot.tables.formats.fixed import FixedFormat
from bot.tables.table import Table

_FIXED, _DROP_IN = FixedFormat(), DropInFormat()


def format_of(table: Table) -> TableFormat:
    return _DROP_IN if table.settings.drop_in else _FIXED
