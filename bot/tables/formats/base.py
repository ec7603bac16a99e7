"""All that differs between a game of fixed length and an open table."""

from collections.abc import Sequence
from typing import Protocol

from bot.tables.draft import Draft
from bot.tables.pace import Pace
from bot.tables.table import Ending, Player, Table
from storage.records import SeatRow


class TableFormat(Protocol):
    """A member's `number` is how records and history know them at this table."""

    name: str
    has_end: bool  # whether it has a last hand, a podium, and a forfeit for leaving early

    def seat_first(self, draft: Draft, host: Player, computers: Sequence[str]) -> None: ...

    def sit_down(self, draft: Draft, player: Player) -> None: ...

    def leave(self, draft: Draft, user_id: int) -> None: ...

    def has_room(self, table: Table) -> bool:
        """Whether one tap seats a member at this active table, or puts them in its queue."""

    def seats_taken(self, table: Table) -> int: ...

    def wait_for_players(self, table: Table, pace: Pace) -> float | None:
        """How long the table waits for players before it closes, or None if it is not waiting."""

    def next_hand(self, draft: Draft) -> None:
        """Deal, or end the game."""

    def after_hand(self, draft: Draft) -> None: ...

    def close(self, draft: Draft, ending: Ending) -> None: ...

    def guest_numbers(self, table: Table) -> list[int] | None:
        """The `number` of each seat's player in the latest hand, or None if it is the seat."""

    def first_hand(self, table: Table, number: int) -> int: ...

    def net(self, table: Table, number: int) -> int: ...

    def seat_rows(self, table: Table) -> tuple[SeatRow, ...]: ...
