"""A member's statistics. A closed game is read from its hand records once, when first asked for."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from bot.club.history import records_of, stored_table
from bot.games.catalog import GAMES
from bot.games.codec import from_json, to_json
from bot.games.contract import Json
from storage import Repository
from storage.stores.history import Played
from storage.stores.rankings import Standing

MOST_POINTS = 200
_TALLIES_AT_ONCE = 100

Point = tuple[float, int]


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat in one game. Its fields are the stored format."""

    net: int
    figures: dict[str, int]


@dataclass(frozen=True, slots=True)
class Statistics:
    standings: dict[str, Standing]  # by game, and under '' for all of them
    figures: dict[str, dict[str, int]]  # by game, for its own `records.statistics`
    winnings: list[Point]  # so far, after each game


async def statistics(
    repository: Repository, guild_id: int, user_id: int, practice: bool
) -> Statistics:
    games = await repository.history.games(guild_id, user_id)
    games = [played for played in games if played.practice == practice and played.game in GAMES]
    tallies = await _tallies(repository, user_id, games)
    by_game: dict[str, list[Mapping[str, int]]] = {}
    for played, tally in zip(games, tallies, strict=True):
        by_game.setdefault(played.game, []).append(tally.figures)
    times = [played.changed_at for played in games]
    points = list(zip(times, accumulate(tally.net for tally in tallies), strict=True))
    start = [(min(played.opened_at for played in games), 0)] if games else []
    return Statistics(
        await repository.rankings.standings(guild_id, user_id, practice),
        {game: added_up(by_game[game]) for game in GAMES if game in by_game},
        thinned(start + points),
    )


def added_up(tallies: Iterable[Mapping[str, int]]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for tally in tallies:
        for name, figure in tally.items():
            so_far = totals.get(name, 0)
            totals[name] = max(so_far, figure) if name.startswith("best_") else so_far + figure
    return totals


def thinned(points: Sequence[Point]) -> list[Point]:
    """At most MOST_POINTS, among them both ends, the peak and the trough."""
    if len(points) <= MOST_POINTS:
        return list(points)
    values = [value for _, value in points]
    spaced = MOST_POINTS - 2
    kept = {n * (len(points) - 1) // (spaced - 1) for n in range(spaced)}
    kept |= {values.index(max(values)), values.index(min(values))}
    return [points[index] for index in sorted(kept)]


async def _tallies(repository: Repository, user_id: int, games: list[Played]) -> list[Tally]:
    tallies, fresh = [], []
    for played in games:
        if played.tally:
            tallies.append(from_json(played.tally, Tally))
            continue
        tallies.append(await _count(repository, played))
        if not played.is_open:
            fresh.append((played.table_id, to_json(tallies[-1])))
        if len(fresh) == _TALLIES_AT_ONCE:
            await repository.history.keep_tallies(user_id, fresh)
            fresh = []
    await repository.history.keep_tallies(user_id, fresh)
    return tallies


async def _count(repository: Repository, played: Played) -> Tally:
    seat, reader = played.seat, GAMES[played.game].records

    def figures_of(records: list[Json]) -> dict[str, int]:
        return added_up(reader.tally(record, seat) for record in records)

    parts, net = [], 0
    async for records in records_of(repository, played):
        parts.append(await asyncio.to_thread(figures_of, records))
        net += sum(record["stacks_after"][seat] - record["stacks"][seat] for record in records)
    # The records miss what moves between hands, so they serve only if the snapshot is lost.
    if (table := await stored_table(repository, played.table_id)) and (match := table.match):
        net = match.final_chips(seat) + match.carried_by[seat] - match.terms.buy_in
    return Tally(net, added_up(parts))
