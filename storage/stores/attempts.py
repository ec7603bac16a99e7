"""A member's attempt at a set of deals, and the sets of practice games and duels."""

from dataclasses import astuple, dataclass, field

from storage.drivers.database import Transaction
from storage.errors import VersionConflict
from storage.stores.base import Store, reading

PROGRESS = "version, edition, hands, score, par, charged, choices, state"


@dataclass(frozen=True, slots=True)
class Progress:
    version: int  # 1 when first stored
    edition: int  # the edition of the experts in the other seats
    hands: int  # how many are finished
    score: int | None  # None until all the hands are finished
    par: int | None  # the expert's score
    charged: int | None  # what the coach found that the mistakes cost
    choices: str = field(repr=False)
    state: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class DealSet:
    id: str
    guild_id: int
    game: str
    terms: str
    secret: str = field(repr=False)
    edition: int
    dealt_at: float
    ends_at: float | None = None


@dataclass(frozen=True, slots=True)
class PracticeTotal:
    games: int
    net: int
    charged: int


async def write_progress(
    tx: Transaction, table: str, key: dict[str, object], progress: Progress
) -> None:
    """Raises VersionConflict unless `progress` is the next version after the stored one."""
    own = "$1, $2, $3, $4, $5, $6, $7, $8"
    keys = {column: f"${number}" for number, column in enumerate(key, 9)}
    where = " AND ".join(f"{column} = {value}" for column, value in keys.items())
    sql = f"UPDATE {table} SET ({PROGRESS}) = ({own}) WHERE {where} AND version + 1 = $1"
    if progress.version == 1:
        sql = f"""INSERT INTO {table} ({PROGRESS}, {", ".join(keys)})
                  VALUES ({own}, {", ".join(keys.values())}) ON CONFLICT DO NOTHING"""
    if not await tx.run(f"{sql} RETURNING 1", *astuple(progress), *key.values()):
        raise VersionConflict("the attempt has moved on")


async def write_set_progress(
    tx: Transaction, set_id: str, user_id: int, progress: Progress
) -> None:
    await write_progress(tx, "set_attempts", {"set_id": set_id, "user_id": user_id}, progress)


async def read_states(tx: Transaction, set_id: str) -> dict[int, str]:
    """The stored state of every attempt at these deals, by member."""
    return dict(await tx.run("SELECT user_id, state FROM set_attempts WHERE set_id = $1", set_id))


async def add_set(tx: Transaction, deals: DealSet) -> None:
    await tx.run(
        """INSERT INTO deal_sets (id, guild_id, game, terms, secret, edition, dealt_at, ends_at)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8)""",
        *astuple(deals),
    )


async def set_edition(tx: Transaction, set_id: str, edition: int) -> None:
    await tx.run("UPDATE deal_sets SET edition = $2 WHERE id = $1", set_id, edition)


async def close_set(tx: Transaction, set_id: str, at: float) -> None:
    sql = "UPDATE deal_sets SET ends_at = $2 WHERE id = $1 AND (ends_at IS NULL OR ends_at > $2)"
    await tx.run(sql, set_id, at)


async def read_practice(
    tx: Transaction, user_id: int, guild_id: int | None, game: str | None
) -> str | None:
    """The id of the member's latest practice under way. None stands for any server, or game."""
    rows = await tx.run(
        """SELECT s.id, s.guild_id, s.game FROM set_attempts a CROSS JOIN deal_sets s
           WHERE a.user_id = $1 AND a.score IS NULL AND s.id = a.set_id AND s.ends_at IS NULL
           ORDER BY s.dealt_at DESC, s.id""",
        user_id,
    )
    found = (row[0] for row in rows if guild_id in (None, row[1]) and game in (None, row[2]))
    return next(found, None)


class DealSetStore(Store):
    practice = reading(read_practice)

    async def find(self, set_id: str) -> DealSet | None:
        query = """SELECT id, guild_id, game, terms, secret, edition, dealt_at, ends_at
                   FROM deal_sets WHERE id = $1"""
        return await self._first(DealSet, query, set_id)

    async def attempt(self, set_id: str, user_id: int) -> Progress | None:
        query = f"SELECT {PROGRESS} FROM set_attempts WHERE set_id = $1 AND user_id = $2"
        return await self._first(Progress, query, set_id, user_id)

    async def practice_total(self, guild_id: int, user_id: int) -> PracticeTotal | None:
        """Returns None if the member has finished no practice game."""
        [(games, net, charged)] = await self._database.fetch(
            """SELECT COUNT(*), SUM(a.score), COALESCE(SUM(a.charged), 0)
               FROM set_attempts a CROSS JOIN deal_sets s
               WHERE a.user_id = $2 AND a.score IS NOT NULL AND s.id = a.set_id AND s.guild_id = $1
                 AND NOT EXISTS (SELECT 1 FROM duels WHERE id = s.id)""",
            guild_id,
            user_id,
        )
        return PracticeTotal(games, int(net), int(charged)) if games else None
