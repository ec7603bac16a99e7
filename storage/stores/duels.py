"""Duels: who challenged whom, how each ended, and the messages that tell of it."""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto

from storage.drivers.database import Row, Transaction
from storage.records import Shards
from storage.stores.attempts import close_set
from storage.stores.base import Store, reading
from storage.stores.members import storable
from storage.stores.rankings import name_of

ANYONE = 0  # the opponent's id in a duel that is still open to anyone


class DuelEnding(StrEnum):
    PLAYED = auto()  # both finished
    FORFEIT = auto()  # one finished, and the other began and ran out of time
    LAPSED = auto()
    DECLINED = auto()
    WITHDRAWN = auto()
    RESTORED = auto()  # it was open in a backup that has been restored
    OUTDATED = auto()  # the experts changed while it was under way, and it was dealt again


@dataclass(frozen=True, slots=True)
class Duellist:
    user_id: int
    name: str
    has_begun: bool = False
    has_finished: bool = False
    score: int | None = None  # None until the duel ends, and for someone who did not finish


@dataclass(frozen=True, slots=True)
class Duel:
    id: str
    guild_id: int
    channel_id: int
    language: str
    game: str
    edition: int
    opened_at: float
    ends_at: float
    ended_at: float | None
    ending: DuelEnding | None
    challenger: Duellist
    opponent: Duellist
    is_dealt_again: bool = False

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.opponent

    @property
    def awaited(self) -> tuple[int, ...]:
        """The members whom the duel's mention names, and who have yet to begin."""
        told = self.sides if self.is_dealt_again else (self.opponent,)
        waiting = (side.user_id for side in told if not side.has_begun)
        return () if self.ending else tuple(member for member in waiting if member != ANYONE)

    @property
    def has_result(self) -> bool:
        return self.ending in (DuelEnding.PLAYED, DuelEnding.FORFEIT)

    @property
    def winner(self) -> Duellist | None:
        """A draw has no winner, and nor has a duel with no result."""
        if not self.has_result or self.challenger.score == self.opponent.score:
            return None
        return max(self.sides, key=lambda side: (side.score is not None, side.score or 0))

    def is_open(self, now: float) -> bool:
        return self.ending is None and now < self.ends_at

    def side_of(self, user_id: int) -> Duellist | None:
        return next((side for side in self.sides if side.user_id == user_id), None)

    def rival_of(self, user_id: int) -> Duellist:
        return self.opponent if user_id == self.challenger.user_id else self.challenger


@dataclass(frozen=True, slots=True)
class DuelPosts:
    message_id: int | None = None
    replaced_id: int | None = None
    shown: str = ""
    mention_id: int | None = None  # None while the mention is owed, and 0 once it is done with
    unrecorded: int = 0  # 1 while a post may have landed and not be on record here
    wrapped_up: int = 0


def _side(column: str, unenrolled_name: str = "''") -> str:
    attempt = f"FROM set_attempts WHERE set_id = d.id AND user_id = d.{column}"
    name = f"COALESCE(NULLIF({name_of(f'd.{column}', 'd.guild_id')}, ''), {unenrolled_name})"
    return f"""d.{column}, {name}, (SELECT COUNT(*) {attempt}), (SELECT COUNT(score) {attempt}),
               d.{column}_score"""


_DUELS = f"""
    SELECT d.id, d.guild_id, d.channel_id, d.language, s.game, s.edition, s.dealt_at, s.ends_at,
           d.ended_at, d.ending, {_side("challenger")}, {_side("opponent", "d.called_name")},
           d.dealt_again
    FROM duels d JOIN deal_sets s ON s.id = d.id"""
_WITH_RESULT = f"d.ending IN ('{DuelEnding.PLAYED}', '{DuelEnding.FORFEIT}')"
_POSTS = "message_id, replaced_id, shown, mention_id, unrecorded, wrapped_up"


def _duel(row: Row) -> Duel:
    def side(user_id: int, name: str, begun: int, finished: int, score: int | None) -> Duellist:
        return Duellist(user_id, name, bool(begun), bool(finished), score)

    sides = side(*row[10:15]), side(*row[15:20])
    columns: Row = (*row[:9], row[9] and DuelEnding(row[9]), *sides, bool(row[20]))
    return Duel(*columns)


async def read_duel(tx: Transaction, duel_id: str) -> Duel | None:
    rows = await tx.run(f"{_DUELS} WHERE d.id = $1", duel_id)
    return _duel(rows[0]) if rows else None


async def read_duels_of(tx: Transaction, user_id: int, since: float) -> list[Duel]:
    """The member's duels on any server that had not ended by `since`, the oldest first."""
    query = f"""{_DUELS} WHERE (d.challenger = $1 OR d.opponent = $1)
                AND (d.ended_at IS NULL OR d.ended_at > $2) ORDER BY s.dealt_at, d.id"""
    return [_duel(row) for row in await tx.run(query, user_id, since)]


async def add_duel(tx: Transaction, duel: Duel) -> None:
    """The duel's set of deals must be stored first."""
    await tx.run(
        """INSERT INTO duels (id, guild_id, channel_id, language, challenger, opponent,
                              called_name, dealt_again)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8)""",
        duel.id,
        duel.guild_id,
        duel.channel_id,
        duel.language,
        duel.challenger.user_id,
        duel.opponent.user_id,
        storable(duel.opponent.name),
        int(duel.is_dealt_again),
    )


async def set_opponent(tx: Transaction, duel_id: str, user_id: int) -> None:
    await tx.run("UPDATE duels SET opponent = $2 WHERE id = $1", duel_id, user_id)


async def end_duel(tx: Transaction, duel_id: str, ending: DuelEnding, at: float) -> Duel:
    """Every duel ends here, once, under its server's lock."""
    score = "(SELECT score FROM set_attempts WHERE set_id = $1 AND user_id = duels.{})"
    [_] = await tx.run(
        f"""UPDATE duels SET ending = $2, ended_at = $3,
                             challenger_score = {score.format("challenger")},
                             opponent_score = {score.format("opponent")}
            WHERE id = $1 AND ending IS NULL RETURNING 1""",
        duel_id,
        ending.value,
        at,
    )
    await close_set(tx, duel_id, at)
    [row] = await tx.run(f"{_DUELS} WHERE d.id = $1", duel_id)
    return _duel(row)


async def refuses_duels(tx: Transaction, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM duel_refusals WHERE guild_id = $1 AND user_id = $2"
    return bool(await tx.run(query, guild_id, user_id))


async def set_refusing(tx: Transaction, guild_id: int, user_id: int, refuses: bool) -> None:
    sql = "DELETE FROM duel_refusals WHERE guild_id = $1 AND user_id = $2"
    if refuses:
        sql = "INSERT INTO duel_refusals (guild_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await tx.run(sql, guild_id, user_id)


class DuelStore(Store):
    find = reading(read_duel)
    is_refusing = reading(refuses_duels)

    async def results_of(self, guild_id: int, user_id: int) -> list[Duel]:
        """A member's duels that were won, lost or drawn, in the order in which they ended."""
        query = f"""{_DUELS} WHERE (d.challenger = $2 OR d.opponent = $2) AND d.guild_id = $1
                    AND {_WITH_RESULT} ORDER BY d.ended_at, d.id"""
        return [_duel(row) for row in await self._database.fetch(query, guild_id, user_id)]

    async def results(self, guild_id: int, start: float, end: float) -> list[Duel]:
        """The duels with a result from `start` until before `end`, except struck members'."""
        query = f"""
            {_DUELS} WHERE d.guild_id = $1 AND d.ended_at >= $2 AND d.ended_at < $3
            AND {_WITH_RESULT} AND NOT EXISTS (
                SELECT 1 FROM strikes WHERE guild_id = $1 AND user_id IN (d.challenger, d.opponent))
            ORDER BY d.ended_at, d.id"""
        return [_duel(row) for row in await self._database.fetch(query, guild_id, start, end)]

    async def open_for(self, user_id: int, now: float) -> list[Duel]:
        """The member's open duels on every server, the oldest first."""
        duels = await self._database.read(lambda tx: read_duels_of(tx, user_id, now))
        return [duel for duel in duels if duel.is_open(now)]

    async def unfinished(self, shards: Shards) -> list[str]:
        """The ids of open duels, and of ended ones whose card does not say so yet."""
        rows = await self._database.fetch("SELECT id, guild_id FROM duels WHERE wrapped_up = 0")
        return sorted(duel_id for duel_id, guild_id in rows if shards.own(guild_id))

    async def posts(self, duel_id: str) -> DuelPosts:
        query = f"SELECT {_POSTS} FROM duels WHERE id = $1"
        return await self._first(DuelPosts, query, duel_id) or DuelPosts()

    async def set_posts(self, duel_id: str, posts: DuelPosts) -> None:
        sql = f"""UPDATE duels SET ({_POSTS}) = ($2, $3, $4, $5, $6, $7)
                  WHERE id = $1 AND wrapped_up = 0"""
        await self._write(sql, duel_id, *astuple(posts))
