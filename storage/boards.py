"""Standings, kept added up so that a leaderboard never reads the history."""

from collections.abc import Sequence
from datetime import UTC, datetime

from storage.database import Database, Transaction
from storage.records import Board, BoardRow, Score, TableRow

ALL = ""  # as a board's game or period

_FIND = "SELECT id FROM boards WHERE guild_id = $1 AND practice = $2 AND game = $3 AND period = $4"
_NAMED = """
    SELECT s.user_id,
           COALESCE((SELECT name FROM members WHERE guild_id = $2 AND user_id = s.user_id), ''),
           s.net
    FROM standings s WHERE s.board_id = $1"""


def week_of(at: float) -> str:
    year, week, _ = datetime.fromtimestamp(at, UTC).isocalendar()
    return f"{year}-W{week:02}"


async def add_scores(tx: Transaction, table: TableRow, scores: Sequence[Score], at: float) -> None:
    await tx.lock(table.guild_id)
    boards = [
        await _board_id(tx, table.guild_id, int(table.practice), game, period)
        for game in (ALL, table.game)
        for period in (ALL, week_of(at))
    ]
    await tx.run_many(
        """INSERT INTO standings (board_id, user_id, net, games, wins) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (board_id, user_id) DO UPDATE
           SET net = standings.net + $3, games = standings.games + $4,
               wins = standings.wins + $5""",
        [(board, s.user_id, s.net, s.games, s.wins) for board in boards for s in scores],
    )


async def _board_id(tx: Transaction, *key: object) -> int:
    rows = await tx.run(_FIND, *key) or await tx.run(
        """INSERT INTO boards (guild_id, practice, game, period) VALUES ($1, $2, $3, $4)
           RETURNING id""",
        *key,
    )
    return int(rows[0][0])


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def winnings(self, guild_id: int, user_id: int, limit: int = 10) -> Board:
        """Net winnings at ranked tables, for all games and all time."""
        return await self._database.read(lambda tx: _winnings(tx, guild_id, user_id, limit))


async def _winnings(tx: Transaction, guild_id: int, user_id: int, limit: int) -> Board:
    found = await tx.run(_FIND, guild_id, 0, ALL, ALL)
    if not found:
        return Board((), None, 0)
    [(board,)] = found
    top = await tx.run(f"{_NAMED} ORDER BY s.net DESC, s.user_id LIMIT $3", board, guild_id, limit)
    places: dict[int, int] = {}
    rows = tuple(
        BoardRow(places.setdefault(net, place), member, name, net)
        for place, (member, name, net) in enumerate(top, start=1)
    )
    own = await tx.run(f"{_NAMED} AND s.user_id = $3", board, guild_id, user_id)
    # Two ranges that cover the index once give both the place and the size.
    [(above, others)] = await tx.run(
        """SELECT (SELECT COUNT(*) FROM standings WHERE board_id = $1 AND net > $2),
                  (SELECT COUNT(*) FROM standings WHERE board_id = $1 AND net <= $2)""",
        board,
        own[0][2] if own else 0,
    )
    return Board(rows, BoardRow(above + 1, *own[0]) if own else None, above + others)
