"""The daily deals: each day's secret, and each member's one attempt."""

from dataclasses import astuple, dataclass, field

from storage.drivers.database import Store, Transaction
from storage.errors import VersionConflict
from storage.stores.rankings import BoardRow, name_of
from storage.stores.tombstones import find_tombstone

_DAY = "guild_id = $1 AND day = $2"
_CHALLENGE = f"SELECT guild_id, day, secret, dealt_at, ends_at, par FROM challenges WHERE {_DAY}"


@dataclass(frozen=True, slots=True)
class ChallengeRow:
    guild_id: int
    day: str
    secret: str = field(repr=False)
    dealt_at: float
    ends_at: float
    par: int | None = None


@dataclass(frozen=True, slots=True)
class AttemptRow:
    guild_id: int
    day: str
    user_id: int
    version: int  # 1 when first stored
    score: int | None
    choices: str = field(repr=False)
    state: str = field(repr=False)


class ChallengeStore(Store):
    async def find(self, guild_id: int, day: str) -> ChallengeRow | None:
        rows = await self._database.fetch(_CHALLENGE, guild_id, day)
        return ChallengeRow(*rows[0]) if rows else None

    async def add(self, challenge: ChallengeRow) -> ChallengeRow:
        """The one that stands, which is another if somebody else dealt that day first."""

        async def work(tx: Transaction) -> ChallengeRow:
            await tx.run(
                """INSERT INTO challenges (guild_id, day, secret, dealt_at, ends_at, par)
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING""",
                *astuple(challenge),
            )
            return ChallengeRow(*(await tx.run(_CHALLENGE, challenge.guild_id, challenge.day))[0])

        return await self._database.write(work)

    async def set_par(self, guild_id: int, day: str, par: int) -> None:
        sql = f"UPDATE challenges SET par = $3 WHERE {_DAY} AND par IS NULL"
        await self._write(sql, guild_id, day, par)

    async def attempt(self, guild_id: int, day: str, user_id: int) -> AttemptRow | None:
        rows = await self._database.fetch(
            f"""SELECT guild_id, day, user_id, version, score, choices, state FROM attempts
                WHERE {_DAY} AND user_id = $3""",
            guild_id,
            day,
            user_id,
        )
        return AttemptRow(*rows[0]) if rows else None

    async def save(self, attempt: AttemptRow) -> None:
        """Raises VersionConflict unless it follows the stored version."""
        sql = f"""UPDATE attempts SET version = $4, score = $5, choices = $6, state = $7
                  WHERE {_DAY} AND user_id = $3 AND version + 1 = $4 RETURNING 1"""
        if attempt.version == 1:
            sql = """INSERT INTO attempts (guild_id, day, user_id, version, score, choices, state)
                     VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING 1"""
        if not await self._write(sql, *astuple(attempt)):
            raise VersionConflict("the attempt has moved on")

    async def has_tombstone(self, guild_id: int, user_id: int, at: float) -> bool:
        """Whether the member has one that lasts beyond this time."""
        found = await self._database.read(lambda tx: find_tombstone(tx, guild_id, user_id, at))
        return found is not None

    async def board(self, guild_id: int, day: str) -> list[BoardRow]:
        """Everyone who has finished and is not struck, best first."""
        rows = await self._database.fetch(
            f"""SELECT RANK() OVER (ORDER BY score DESC), user_id, {name_of("a.user_id")}, score
                FROM attempts a WHERE {_DAY} AND score IS NOT NULL
                  AND user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $1)
                ORDER BY score DESC, user_id""",
            guild_id,
            day,
        )
        return [BoardRow(*row) for row in rows]

    async def scores(self, guild_id: int, user_id: int) -> dict[str, int]:
        """A member's finished attempts, by day."""
        query = """SELECT day, score FROM attempts
                   WHERE user_id = $2 AND guild_id = $1 AND score IS NOT NULL"""
        return dict(await self._database.fetch(query, guild_id, user_id))

    async def last_ended(self, guild_id: int, user_id: int, now: float) -> str | None:
        """The latest day that the member played and that is over."""
        [(day,)] = await self._database.fetch(
            """SELECT MAX(a.day) FROM attempts a
               JOIN challenges c ON c.guild_id = a.guild_id AND c.day = a.day
               WHERE a.user_id = $2 AND a.guild_id = $1 AND c.ends_at <= $3""",
            guild_id,
            user_id,
            now,
        )
        return None if day is None else str(day)
