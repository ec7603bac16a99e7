"""A member's finished hands, with every move that it takes to play them again."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from bot.club.alone.stored import StoredAttempt, load_attempt
from bot.club.history import PastGame, records_of
from bot.club.refusals import ClubRefusal
from bot.games.coach import MadeMove, PlayedHand
from bot.games.codec import from_json
from bot.games.contract import Json
from bot.games.moves import Move
from bot.games.records import seat_in
from bot.locales.refusal import Refused
from bot.tables.schedule import Chore
from storage import Repository
from storage.stores.history import Played

MOST_HANDS = 30  # a longer game has only its last hands reviewed
RECENT_PAGES = 3  # how much of a member's history is searched for a habit


@dataclass(frozen=True, slots=True)
class _Logged:
    """An entry in a table's log. If one tap made two moves, `move` was made after `after`."""

    hand: int = 0
    move: Move | None = None
    after: Move | None = None
    chore: str = ""
    planned: bool = False

    @property
    def moves(self) -> list[MadeMove]:
        chosen = self.planned or self.chore in ("", Chore.PLANNED_MOVE.value)
        return [MadeMove(move, chosen) for move in (self.after, self.move) if move]


def check_reviewable(game: PastGame) -> None:
    if game.played.is_open:
        raise Refused(ClubRefusal.GAME_STILL_LIVE)
    if game.table.game.evaluate is None:
        raise Refused(ClubRefusal.GAME_UNREADABLE)


async def hands_to_review(game: PastGame) -> list[PlayedHand]:
    check_reviewable(game)
    dealt: list[tuple[Json, int]] = []
    async for batch in records_of(game.repository, game.played):
        seats = ((record, seat_in(record, game.played.seat)) for record in batch)
        dealt += [(r, seat) for r, seat in seats if seat is not None and r["stacks"][seat]]
        del dealt[:-MOST_HANDS]
    wanted = {record["hand"] for record, _ in dealt}
    moves: dict[int, list[MadeMove]] = defaultdict(list)
    if (row := await game.repository.tables.load(game.table.id)) is None:
        raise Refused(ClubRefusal.GAME_UNREADABLE)
    async for _, entry in game.repository.history.log(row):
        if (logged := from_json(entry, _Logged)).hand in wanted:
            moves[logged.hand] += logged.moves
    return [PlayedHand(r, game.table.secret, moves[r["hand"]], seat) for r, seat in dealt]


def hands_of_attempt(stored: StoredAttempt, now: float) -> list[PlayedHand]:
    if not stored.is_over(now):
        stored.require_finished()
    return [hand.to_review(stored.deals) for hand in stored.attempt.hands]


async def recent_games(
    repository: Repository, guild_id: int, user_id: int, game: str, now: float
) -> AsyncIterator[list[PlayedHand]]:
    """Yields the hands of each of the member's games that can be reviewed, the latest first."""
    for number in range(RECENT_PAGES):
        page = await repository.history.page(guild_id, user_id, number)
        for entry in page.rows:
            with suppress(Refused):  # still under way, or unreadable
                if not isinstance(entry, Played):
                    stored = await load_attempt(repository, entry.key, user_id)
                    if stored and stored.deals.game.key == game:
                        yield hands_of_attempt(stored, now)
                elif entry.game == game:
                    past = await PastGame.of(repository, guild_id, user_id, entry.table_id)
                    yield await hands_to_review(past)
        if number + 1 == page.pages:
            return
