"""Standings, kept added up so that a leaderboard never reads the history."""

from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo

from storage.drivers.database import Transaction
from storage.records import Score, TableRow
from storage.stores.servers import read_zone

ALL = ""  # as a board's game or period
SEASON = "season"  # the open season, whose boards are renamed when it closes
NIGHTS = "nights:"  # prefixes the game of a board that counts card nights

_ADD = """
    INSERT INTO standings (board_id, user_id, net, games, wins) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (board_id, user_id) DO UPDATE SET net = standings.net + $3"""
# This is a separate statement, because SQLite rewrites the index of wins whenever it is set.
_ADD_WITH_GAME = f"{_ADD}, games = standings.games + $4, wins = standings.wins + $5"


def week_of(at: float, zone: tzinfo = UTC) -> str:
    year, week, _ = datetime.fromtimestamp(at, zone).isocalendar()
    return f"{year}-W{week:02}"


async def add_scores(tx: Transaction, table: TableRow, scores: Sequence[Score], at: float) -> None:
    await tx.lock(table.guild_id)
    for practice in (False, True):
        if theirs := [s for s in scores if practice == (table.practice and not s.counts)]:
            boards = await _boards_of(tx, table.guild_id, practice, (ALL, table.game), at)
            await tx.run_many(
                _ADD_WITH_GAME if any(s.games or s.wins for s in theirs) else _ADD,
                [(board, s.user_id, s.net, s.games, s.wins) for board in boards for s in theirs],
            )


async def add_night_scores(
    tx: Transaction, guild_id: int, game: str, scores: Sequence[Score], at: float
) -> None:
    boards = await _boards_of(tx, guild_id, False, (NIGHTS + ALL, NIGHTS + game), at)
    await tx.run_many(
        _ADD_WITH_GAME, [(board, s.user_id, 0, s.games, s.wins) for board in boards for s in scores]
    )


async def _boards_of(
    tx: Transaction, guild_id: int, practice: bool, games: tuple[str, str], at: float
) -> list[int]:
    scope, week = (guild_id, int(practice)), week_of(at, await read_zone(tx, guild_id))
    rows = await tx.run(
        f"""SELECT game, period, id FROM boards WHERE guild_id = $1 AND practice = $2
            AND game IN ($3, $4) AND period IN ('{ALL}', '{SEASON}', $5)""",
        *scope,
        *games,
        week,
    )
    boards = {(game, period): board for game, period, board in rows}
    for game in games:
        for period in (ALL, SEASON, week):
            if (game, period) not in boards:
                [(boards[game, period],)] = await tx.run(
                    """INSERT INTO boards (guild_id, practice, game, period)
                       VALUES ($1, $2, $3, $4) RETURNING id""",
                    *scope,
                    game,
                    period,
                )
    return list(boards.values())
