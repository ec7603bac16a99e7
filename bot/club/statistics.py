"""A member's statistics, added up from the tally of each of their games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from bot.club.duel_records import DuelRecord, duel_records
from bot.club.tallies import Tally, added_up, tallies_of
from bot.games.catalog import GAMES
from bot.locks import KeyedLocks
from storage import Repository
from storage.stores.attempts import PracticeTotal
from storage.stores.dailies import DailyTotal
from storage.stores.history import Attempted, Played
from storage.stores.night_members import NightTotals
from storage.stores.pages import Page
from storage.stores.rankings import Standing

MOST_POINTS = 200
COUNTED_ON_DEMAND = 50  # the most untallied games that one `/stats` reads
# A second request about the same member waits for the first, and finds the tallies stored.
_counting = KeyedLocks()

Point = tuple[float, int]


@dataclass(frozen=True, slots=True)
class Statistics:
    standings: dict[str, Standing]  # by game, and under '' for all of them
    figures: dict[str, dict[str, int]]  # by game, as its `records.statistics` takes them
    winnings: list[Point]  # the running total after each game
    uncounted: int = 0  # old games that `figures` leaves out as yet
    nights: NightTotals | None = None
    dailies: DailyTotal | None = None
    duels: DuelRecord | None = None
    practised: PracticeTotal | None = None
    feats: dict[str, int] = field(default_factory=dict)  # how often each was done


async def statistics(
    repository: Repository,
    guild_id: int,
    user_id: int,
    practice: bool,
    most_counted: int | None = None,
) -> Statistics:
    """Of the games that have no tally yet, only the latest `most_counted` are read."""
    async with _counting[guild_id, user_id]:
        games = await repository.history.games(guild_id, user_id)
        games = [p for p in games if p.game in GAMES and not p.at_night]
        games = [p for p in games if practice == (p.practice and not p.counts)]
        untallied = [played.table_id for played in reversed(games) if not played.tally]
        left = set() if most_counted is None else set(untallied[most_counted:])
        counted = iter(
            await tallies_of(repository, user_id, [p for p in games if p.table_id not in left])
        )
    tallies = [Tally(p.net or 0, {}) if p.table_id in left else next(counted) for p in games]
    tallies = [t.without_chips() if p.counts else t for p, t in zip(games, tallies, strict=True)]
    by_game: dict[str, list[Mapping[str, int]]] = {}
    for played, tally in zip(games, tallies, strict=True):
        by_game.setdefault(played.game, []).append(tally.figures)
    times = [played.changed_at for played in games]
    points = list(zip(times, accumulate(tally.net for tally in tallies), strict=True))
    start = [(min(played.opened_at for played in games), 0)] if games else []
    duels = [] if practice else await repository.duels.results_of(guild_id, user_id)
    return Statistics(
        await repository.rankings.standings(guild_id, user_id, practice),
        {game: added_up(by_game[game]) for game in GAMES if game in by_game},
        downsampled(start + points),
        len(left),
        None if practice else await repository.night_members.totals(guild_id, user_id),
        None if practice else await repository.dailies.total(guild_id, user_id),
        next((record for record in duel_records(duels) if record.user_id == user_id), None),
        await repository.deal_sets.practice_total(guild_id, user_id) if practice else None,
        {} if practice else await repository.feats.of(guild_id, user_id),
    )


async def games_page(
    repository: Repository, guild_id: int, user_id: int, number: int
) -> Page[Played | Attempted]:
    """A page of `/history`. A voided game is given the net of its finished hands."""
    page = await repository.history.page(guild_id, user_id, number)
    games = (row for row in page.rows if isinstance(row, Played))
    voided = [p for p in games if p.net is None and not p.is_open and p.game in GAMES]
    tallies = await tallies_of(repository, user_id, voided)
    with_net: dict[Played | Attempted, Played] = {
        p: replace(p, net=tally.net) for p, tally in zip(voided, tallies, strict=True)
    }
    return replace(page, rows=tuple(with_net.get(played, played) for played in page.rows))


def downsampled(points: Sequence[Point]) -> list[Point]:
    """Keep at most MOST_POINTS points, including both ends, the peak and the trough."""
    if len(points) <= MOST_POINTS:
        return list(points)
    values = [value for _, value in points]
    spaced = MOST_POINTS - 2
    kept = {n * (len(points) - 1) // (spaced - 1) for n in range(spaced)}
    kept |= {values.index(max(values)), values.index(min(values))}
    return [points[index] for index in sorted(kept)]
