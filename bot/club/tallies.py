"""What one seat did in one game, read from its hand records once and then stored."""

import asyncio
import logging
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot import incidents
from bot.club.history import records_of, stored_table
from bot.games.catalog import GAMES
from bot.games.codec import from_json, to_json
from bot.games.contract import Json
from bot.games.lineup import seat_in
from bot.tables import guests
from bot.tables.events import TableChanged, TableEvent
from bot.tasks import BackgroundTasks
from storage import Repository
from storage.errors import Unavailable
from storage.records import Shards
from storage.stores.history import Played

log = logging.getLogger(__name__)

_STORED_AT_ONCE = 100
_REST = 4  # times as long as it has worked, so that catching up slows no game


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat in one game. Its fields are the stored format."""

    net: int
    figures: dict[str, int]


class TallyCounter:
    """Counts games ahead of `/stats`, which counts for itself any that this has missed."""

    def __init__(self, repository: Repository, tasks: BackgroundTasks) -> None:
        self._repository = repository
        self._tasks = tasks
        self._has_begun = False

    def hear(self, event: TableEvent) -> None:
        if isinstance(event, TableChanged) and event.table.match and not event.table.is_active:
            self._tasks.spawn(self._count_table(event.table.id), "counting a game")

    def begin(self, shards: Shards) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._tasks.spawn(self.catch_up(shards), "counting old games")

    async def catch_up(self, shards: Shards) -> None:
        """Count the games that an earlier release, or a crash, left uncounted."""
        after = ""
        try:
            while tables := await self._repository.history.untallied_tables(after):
                began = time.monotonic()
                for table_id, guild_id in tables:
                    if shards.own(guild_id):
                        await self._count_table(table_id)
                after, _ = tables[-1]
                await asyncio.sleep((time.monotonic() - began) * _REST)
        except Unavailable as error:
            log.warning("Counting old games must wait for the next start: %s", error)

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
        net += sum(record["stacks_after"][seat] - record["stacks"][seat] for record, seat in hands)
    # The records miss what moves between hands, so they serve only if the snapshot is lost.
    table = await stored_table(repository, played.table_id)
    if table and table.is_drop_in:
        net = guests.net_of(table, table.guests[played.seat])
    elif table and (match := table.match):
        net = match.final_chips(played.seat) + match.carried_by[played.seat] - match.terms.buy_in
    return Tally(net, added_up(parts))
