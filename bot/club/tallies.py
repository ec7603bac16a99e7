"""What one seat did in one game, read from its hand records once and then stored."""

import asyncio
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot import incidents
from bot.club.history import records_of
from bot.games.catalog import GAMES
from bot.games.codec import from_json, to_json
from bot.games.contract import Json
from bot.games.records import net_in, seat_in
from bot.locks import KeyedLocks
from bot.tables import snapshot
from bot.tables.events import TableChanged
from bot.tables.formats import format_of
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage import Repository
from storage.errors import Unavailable
from storage.records import Shards
from storage.stores.history import Played

_STORED_AT_ONCE = 100
# The pause after a batch is this many times as long as the batch, so that no game is slowed.
_PAUSE_FACTOR = 4
# One game is read at a time. Many at once would keep the database and the CPU from the tables.
_reading = KeyedLocks()


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat in one game. Its fields are the stored format."""

    net: int
    figures: dict[str, int]

    def without_chips(self) -> "Tally":
        """The chips of a ranked game with free stacks do not count as winnings."""
        return Tally(0, {name: 0 if name == "best_pot" else n for name, n in self.figures.items()})


class TallyCounter:
    """Counts games ahead of `/stats`, which counts for itself any that this has missed."""

    def __init__(self, repository: Repository, tasks: BackgroundTasks) -> None:
        self._repository = repository
        self._tables = Worker(tasks, self._count_table, "counting table {}")

    def on_closed(self, change: TableChanged) -> None:
        if change.table.match:
            self._tables.wake(change.table.id)

    async def catch_up(self, shards: Shards) -> None:
        """Count the games that an earlier release, or a crash, left uncounted."""
        after = ""
        while tables := await self._repository.history.untallied_tables(after):
            began = time.monotonic()
            for table_id, guild_id in tables:
                if shards.own(guild_id):
                    await self._count_table(table_id)
            after, _ = tables[-1]
            await asyncio.sleep((time.monotonic() - began) * _PAUSE_FACTOR)

    async def _count_table(self, table_id: str) -> None:
        try:
            with suppress(Unavailable):
                for user_id, played in await self._repository.history.untallied_seats(table_id):
                    if played.game in GAMES:
                        await tallies_of(self._repository, user_id, [played])
        except Exception as error:  # one damaged record must not stop the rest
            incidents.report(error, f"counting table {table_id}")


async def tallies_of(repository: Repository, user_id: int, games: Sequence[Played]) -> list[Tally]:
    tallies, fresh = [], []
    for played in games:
        if played.tally:
            tallies.append(from_json(played.tally, Tally))
            continue
        async with _reading[repository]:
            tallies.append(await _count(repository, played))
        if not played.is_open:
            fresh.append((played.table_id, to_json(tallies[-1])))
        if len(fresh) == _STORED_AT_ONCE:
            await repository.history.keep_tallies(user_id, fresh)
            fresh = []
    await repository.history.keep_tallies(user_id, fresh)
    return tallies


def added_up(tallies: Iterable[Mapping[str, int]]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for tally in tallies:
        for name, figure in tally.items():
            so_far = totals.get(name, 0)
            totals[name] = max(so_far, figure) if name.startswith("best_") else so_far + figure
    return totals


async def _count(repository: Repository, played: Played) -> Tally:
    reader = GAMES[played.game].records

    def figures_of(hands: list[tuple[Json, int]]) -> dict[str, int]:
        return added_up(reader.tally(record, seat) for record, seat in hands)

    parts, net = [], 0
    async for records in records_of(repository, played):
        hands = [(r, seat) for r in records if (seat := seat_in(r, played.seat)) is not None]
        parts.append(await asyncio.to_thread(figures_of, hands))
        net += sum(net_in(record, seat) for record, seat in hands)
    # The records miss what moves between hands, so they serve only if the snapshot is lost.
    if table := snapshot.readable(await repository.tables.load(played.table_id)):
        net = format_of(table).net(table, played.seat)
    return Tally(net, added_up(parts))
