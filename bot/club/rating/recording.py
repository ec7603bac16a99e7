"""Rates a game in the transaction that ends it, under its server's lock."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from itertools import permutations

from bot.club.rating import model
from bot.club.rating.model import Rating, Rivalry
from bot.club.rating.results import LEFT, Places, duel_result, table_result
from bot.club.wallets import DAY
from bot.tables.table import RatingMove, Table
from storage.drivers.database import Transaction
from storage.records import FORGOTTEN
from storage.stores.duels import Duel
from storage.stores.ratings import (
    Meeting,
    StoredRating,
    queue_behind_others,
    read_rating,
    read_rivalry,
    write_rating,
)
from storage.stores.tombstones import find_tombstone


async def rate_table(tx: Transaction, table: Table, at: float) -> Table:
    """Gives the table with each member's new rating, for its podium."""
    meetings = await _rate_or_queue(tx, table.guild_id, table.id, table_result(table), at)
    moves = rating_moves(meetings)
    players = (replace(p, rating=moves.get(p.user_id)) for p in table.players)
    return replace(table, players=tuple(players))


async def rate_duel(tx: Transaction, duel: Duel, at: float) -> None:
    await _rate_or_queue(tx, duel.guild_id, duel.id, duel_result(duel), at)


def rating_moves(meetings: Sequence[Meeting]) -> dict[int, RatingMove]:
    """One game's meetings, summed up for each member."""
    moves = {}
    for user_id in dict.fromkeys(meeting.user_id for meeting in meetings):
        own = [meeting for meeting in meetings if meeting.user_id == user_id]
        moves[user_id] = RatingMove(
            own[0].rating,
            change=sum(meeting.points for meeting in own),
            bound=max(meeting.bound for meeting in own),
            recent=max(meeting.recent for meeting in own),
            has_left=bool(own[0].has_left),
        )
    return moves


def rating_from(stored: StoredRating | None) -> Rating:
    return Rating(*astuple(stored)[:-1]) if stored else Rating()


async def rate_game(
    tx: Transaction, guild_id: int, game_id: str, places: Places, at: float
) -> list[Meeting]:
    members, order = list(places), list(places.values())
    before = [rating_from(await read_rating(tx, guild_id, member)) for member in members]
    rivalries = {
        (own, other): await _rivalry(tx, guild_id, members[own], members[other], at)
        for own, other in permutations(range(len(members)), 2)
    }
    every = []
    for own, change in enumerate(model.rate(before, order, lambda *pair: rivalries[pair])):
        after = change.after
        meetings = [
            Meeting(
                user_id=members[own],
                number=after.games,
                line=line,
                game_id=game_id,
                at=at,
                opponent=members[other],
                opponent_rating=before[other].points,
                outcome=(order[own] < order[other]) - (order[own] > order[other]),
                points=points,
                rating=after.points,
                recent=rivalries[own, other].recent,
                bound=change.bounds.get(other, 0),
                has_left=int(order[own] == LEFT),
            )
            for line, (other, points) in enumerate(change.by_opponent.items())
        ]
        until = None if after.is_provisional else at + model.DAYS_A_PLACE_LASTS * DAY
        stored = StoredRating(after.points, after.sigma, after.games, after.opponents, until)
        await write_rating(tx, guild_id, stored, meetings)
        every += meetings
    return every


async def _rate_or_queue(
    tx: Transaction, guild_id: int, game_id: str, places: Places, at: float
) -> list[Meeting]:
    """Order matters, so a game waits behind any older ones that are not rated yet."""
    if not places or await queue_behind_others(tx, guild_id, game_id, at):
        return []
    return await rate_game(tx, guild_id, game_id, places, at)


async def _rivalry(tx: Transaction, guild_id: int, own: int, other: int, at: float) -> Rivalry:
    since = at - model.RECENT_DAYS * DAY
    rivalry = Rivalry(*await read_rivalry(tx, guild_id, own, other, since))
    if await find_tombstone(tx, guild_id, other, at) is None:
        return rivalry
    # Otherwise a second account could lose up to the cap, ask to be forgotten, and lose again.
    *_, points = await read_rivalry(tx, guild_id, own, FORGOTTEN, since)
    return replace(rivalry, points=rivalry.points + max(points, 0))
