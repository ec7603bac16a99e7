"""Members' wins, draws and losses in duels."""

from collections.abc import Iterable
from dataclasses import dataclass

from storage.records import FORGOTTEN
from storage.stores.duels import Duel


@dataclass(slots=True)
class DuelRecord:
    user_id: int
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0


def duel_records(results: Iterable[Duel]) -> list[DuelRecord]:
    """The most wins first, and then the fewest losses."""
    records: dict[int, DuelRecord] = {}
    for duel in results:
        for side in duel.sides:
            record = records.setdefault(side.user_id, DuelRecord(side.user_id, side.name))
            record.won += duel.winner is side
            record.drawn += duel.winner is None
            record.lost += duel.winner is not None and duel.winner is not side
    records.pop(FORGOTTEN, None)
    return sorted(records.values(), key=lambda record: (-record.won, record.lost, record.user_id))
