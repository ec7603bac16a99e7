"""A member's past games. A game's records leave here only once it is over."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from bot.club.refusals import ClubRefusal
from bot.games.cards import Cards
from bot.games.codec import to_json
from bot.games.contract import Json
from bot.games.records import HUMAN, by_seat, seat_in
from bot.games.scene import TableScene
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import snapshot
from bot.tables.formats import format_of
from bot.tables.table import Table
from storage import Repository
from storage.stores.history import Played

HANDS_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Replay:
    """A finished hand as one seat saw it."""

    hand: int
    steps: tuple[TableScene, ...]
    cards: Cards = field(repr=False)
    discards: Cards = field(repr=False)


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game as one of its players may look back on it."""

    repository: Repository
    played: Played
    table: Table

    @classmethod
    async def of(
        cls, repository: Repository, guild_id: int, user_id: int, table_id: str
    ) -> "PastGame":
        played = await repository.history.game(guild_id, user_id, table_id)
        if played is None:
            raise Refused(ClubRefusal.NOT_YOUR_GAME)
        if (table := snapshot.readable(await repository.tables.load(table_id))) is None:
            raise Refused(ClubRefusal.GAME_UNREADABLE)
        if not table.was_dealt_in(user_id):
            raise Refused(ClubRefusal.NOT_YOUR_GAME)
        return cls(repository, played, table)

    async def replay(self, hand: int) -> Replay:
        record = await self._record(hand)
        records = self.table.game.records
        steps, seat = tuple(records.recap(record)), seat_in(record, self.played.seat)
        cards, discards = ((), ()) if seat is None else records.own_cards(record, seat)
        return Replay(record["hand"], steps, cards, discards)

    @property
    def first_hand(self) -> int:
        """The number of the first hand that the member was dealt into."""
        return format_of(self.table).first_hand(self.table, self.played.seat)

    async def names_in(self, hand: int, names: tuple[str, ...]) -> tuple[str, ...]:
        """Pick this hand's players, in seat order, from the names of all who sat at the table."""
        return by_seat(await self._record(hand), names)

    async def every_card(self, hand: int) -> list[Text]:
        self._require_over()
        return list(self.table.game.records.narrate(await self._record(hand)))

    async def lines(
        self, names: tuple[str, ...] = (), first_names: tuple[str, ...] = ()
    ) -> AsyncIterator[str]:
        """The hand records, with the secret that lets them be verified.

        `first_names` name the seats as they were before any member took over from a computer.
        """
        self._require_over()
        async for records in records_of(self.repository, self.played):
            for record in records:
                added: Json = {"secret": self.table.secret}
                if names:
                    added["names"] = [
                        name if record["players"][seat] == HUMAN else (first_names or names)[seat]
                        for seat, name in enumerate(by_seat(record, names))
                    ]
                yield to_json(record | added) + "\n"

    async def _record(self, hand: int) -> Json:
        hand = min(max(hand, 1), self.played.hands)
        [record] = await self.repository.history.records(self.table.id, hand, hand)
        return dict(json.loads(record))

    def _require_over(self) -> None:
        if self.played.is_open:
            raise Refused(ClubRefusal.GAME_STILL_LIVE)


async def records_of(repository: Repository, played: Played) -> AsyncIterator[list[Json]]:
    for first in range(1, played.hands + 1, HANDS_AT_ONCE):
        last = min(first + HANDS_AT_ONCE - 1, played.hands)
        stored = await repository.history.records(played.table_id, first, last)
        yield [json.loads(record) for record in stored]
