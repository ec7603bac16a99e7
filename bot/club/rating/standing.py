"""Where a member stands: their rating, their place, and their record against another."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.club.rating.model import Rating
from bot.club.rating.recording import rating_from, rating_moves
from bot.club.rating.results import duel_result
from bot.club.statistics import Point, downsampled
from bot.tables.table import RatingMove
from storage import Repository
from storage.stores.duels import Duel
from storage.stores.rankings import Board, Measure, Ranking


@dataclass(frozen=True, slots=True)
class RatingStanding:
    rating: Rating
    place: int  # 0 for none
    struck: bool
    unrated: int  # the server's games that wait to be rated


@dataclass(frozen=True, slots=True)
class RatingRecord:
    standing: RatingStanding
    over_time: list[Point]
    outcomes: Sequence[int] | None  # the reader's against this member; None on one's own record


@dataclass(frozen=True, slots=True)
class DuelRating:
    moves: dict[int, RatingMove]  # by member; empty while the duel waits to be rated
    outcomes: Sequence[int]  # the challenger's against this opponent, up to this duel


async def rating_standing(
    repository: Repository, guild_id: int, user_id: int, board: Board
) -> RatingStanding:
    """`board` must be the rating leaderboard, read for this member."""
    return RatingStanding(
        rating_from(await repository.ratings.of(guild_id, user_id)),
        board.own.place if board.own else 0,
        board.struck,
        await repository.ratings.unrated(guild_id),
    )


async def rating_record(
    repository: Repository, guild_id: int, user_id: int, reader: int, now: float
) -> RatingRecord:
    store = repository.ratings
    await store.lapse(guild_id, now)
    board = await repository.rankings.board(Ranking(guild_id, Measure.RATING), user_id)
    met = await store.outcomes(guild_id, reader, user_id)
    return RatingRecord(
        await rating_standing(repository, guild_id, user_id, board),
        downsampled(await store.over_time(guild_id, user_id)),
        None if reader == user_id else [outcome for _, outcome in met],
    )


async def duel_rating(repository: Repository, duel: Duel) -> DuelRating | None:
    if not duel_result(duel):
        return None
    meetings, (own, other) = await repository.ratings.in_game(duel.id), duel.sides
    last = max((m.number for m in meetings if m.user_id == own.user_id), default=0)
    outcomes = await repository.ratings.outcomes(duel.guild_id, own.user_id, other.user_id)
    return DuelRating(rating_moves(meetings), [each for n, each in outcomes if n <= last])
