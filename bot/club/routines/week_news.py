"""What the weekly post tells. Practice games and struck members are no part of it."""

import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from bot.club.calendar import start_of
from bot.club.duel_records import DuelRecord, duel_records
from bot.club.nights.night import Night
from bot.club.nights.service import open_nights
from bot.club.routines.schedule import ONE_DAY, WEEK, post_time
from bot.club.settings import ServerSettings
from bot.games.catalog import GAMES
from bot.games.records import net_in, seat_in
from storage import Repository
from storage.stores.boards import week_of
from storage.stores.dailies import DailyTotal, Days
from storage.stores.rankings import BoardRow, Measure, Ranking
from storage.stores.routines import RoutineKind
from storage.stores.seasons import PODIUM_PLACES, Season
from storage.stores.weeks import RankedHands, SeatedMember


@dataclass(frozen=True, slots=True)
class BiggestPot:
    chips: int
    game: str
    winner: SeatedMember


@dataclass(frozen=True, slots=True)
class WeekNews:
    kind: ClassVar = RoutineKind.WEEKLY_POST
    guild_id: int
    monday: date
    winners: tuple[BoardRow, ...]  # by net winnings
    most_wins: tuple[BoardRow, ...]  # ranked games with computers count too
    champions: tuple[BoardRow, ...]  # of card nights
    pot: BiggestPot | None
    dailies: tuple[DailyTotal, ...]  # the most points first
    duels: int
    duellists: tuple[DuelRecord, ...]  # the best first
    season: Season | None  # the latest to close since the post before
    nights: tuple[Night, ...]  # still to come, the soonest first

    @property
    def names(self) -> dict[int, str]:
        """The name of each member who has a result in the post."""
        named: list[BoardRow | DailyTotal | DuelRecord | SeatedMember] = [
            *self.dailies,
            *self.duellists,
        ]
        named += [*self.winners, *self.most_wins, *self.champions]
        named += [self.pot.winner] if self.pot else []
        return {each.user_id: each.name for each in named}

    @property
    def has_results(self) -> bool:
        return bool(self.names)

    @property
    def is_empty(self) -> bool:
        return not (self.has_results or self.season or self.nights)


async def week_news(
    repository: Repository, guild_id: int, monday: date, settings: ServerSettings, now: float
) -> WeekNews:
    start, end = start_of(monday, settings.zone), start_of(monday + WEEK, settings.zone)
    week = week_of(start, settings.zone)

    async def leaders(by: Measure) -> tuple[BoardRow, ...]:
        board = await repository.rankings.board(Ranking(guild_id, by, period=week), user_id=0)
        return tuple(row for row in board.page.rows if row.value > 0)

    since, until = post_time(monday - WEEK, settings), post_time(monday, settings)
    seasons = (await repository.seasons.hall_of_fame(guild_id)).rows
    closed = (season for season in seasons if since <= season.closed_at < until)
    sunday = monday + WEEK - ONE_DAY
    duels = await repository.duels.results(guild_id, start, end)
    nights = await open_nights(repository, guild_id)
    return WeekNews(
        guild_id,
        monday,
        tuple(row for row in await leaders(Measure.NET) if row.place <= PODIUM_PLACES),
        tuple(row for row in await leaders(Measure.WINS) if row.place <= PODIUM_PLACES),
        await leaders(Measure.NIGHTS),
        await _biggest_pot(repository, guild_id, start, end),
        tuple(await repository.dailies.totals(guild_id, Days.between(monday, sunday))),
        len(duels),
        tuple(duel_records(duels)),
        next((s for s in closed if s.podium or s.most_points), None),
        tuple(night for night in nights if not night.has_started and night.starts_at > now),
    )


async def _biggest_pot(
    repository: Repository, guild_id: int, start: float, end: float
) -> BiggestPot | None:
    pots: list[BiggestPot] = []
    async for hands in repository.weeks.hands(guild_id, start, end):
        if hands.game in GAMES:
            pots += await asyncio.to_thread(list, _pots(hands))
            pots = sorted(pots, key=lambda pot: -pot.chips)[:1]
    return pots[0] if pots else None


def _pots(hands: RankedHands) -> Iterator[BiggestPot]:
    """Pots are counted as in `/stats`, but only for members who gained chips in the hand."""
    reader = GAMES[hands.game].records
    for record in map(json.loads, hands.records):
        for member in hands.members:
            if (seat := seat_in(record, member.seat)) is None:
                continue
            if net_in(record, seat) > 0 and (chips := reader.tally(record, seat).get("best_pot")):
                yield BiggestPot(chips, hands.game, member)
