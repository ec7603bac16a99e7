"""Reads leaderboards, most of them from one index. Struck members are left out on reading."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from storage.drivers.database import Transaction
from storage.stores.base import Store
from storage.stores.boards import ALL, NIGHTS
from storage.stores.dailies import DailyTotal, daily_totals, days_of
from storage.stores.pages import Page, nearest_page, page_of

PAGE_SIZE = 10
NO_PLACE = -1_000_000  # added to a rating with no place, so that one index orders the whole board


class Measure(StrEnum):
    RATING = auto()  # a current figure, with no game or period
    NET = auto()
    CHIPS = auto()  # a current figure, with no game or period
    WINS = auto()
    NIGHTS = auto()  # card nights won, which are never practice
    DAILIES = auto()  # points in the daily deals, with no choice of game or practice


@dataclass(frozen=True, slots=True)
class Ranking:
    """The choices that pick one leaderboard."""

    guild_id: int
    by: Measure = Measure.NET
    game: str = ALL
    period: str = ALL
    practice: bool = False


@dataclass(frozen=True, slots=True)
class BoardRow:
    place: int  # ties share one: 1, 2, 2, 4. A rating with no place has 0.
    user_id: int
    name: str  # empty for a member who has been forgotten
    value: int


@dataclass(frozen=True, slots=True)
class Board:
    page: Page[BoardRow]
    own: BoardRow | None
    size: int
    struck: bool = False  # whether the reader is struck from the boards


@dataclass(frozen=True, slots=True)
class Standing:
    net: int = 0
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class _Index:
    """`rows` is the SQL that picks a board's rows, given `scope` as $1."""

    rows: str
    column: str
    scope: int
    guild_id: int


def name_of(user_id: str, guild_id: str = "$1") -> str:
    """SQL for a member's name, or '' if there is none."""
    where = f"named.guild_id = {guild_id} AND named.user_id = {user_id}"
    return f"COALESCE((SELECT named.name FROM members named WHERE {where}), '')"


class RankingStore(Store):
    async def board(self, ranking: Ranking, user_id: int, page: int | None = 0) -> Board:
        """A page of a board, and the reader's own row. Page None is the one they are on."""
        return await self._database.read(lambda tx: read_board(tx, ranking, user_id, page))

    async def standings(self, guild_id: int, user_id: int, practice: bool) -> dict[str, Standing]:
        """A member's totals for all time, by game."""
        rows = await self._database.fetch(
            f"""SELECT b.game, s.net, s.games, s.wins FROM boards b CROSS JOIN standings s
                WHERE b.guild_id = $1 AND b.practice = $2 AND b.period = '{ALL}'
                  AND b.game NOT LIKE '{NIGHTS}%' AND s.board_id = b.id AND s.user_id = $3""",
            guild_id,
            int(practice),
            user_id,
        )
        return {game: Standing(*totals) for game, *totals in rows}


async def set_struck(tx: Transaction, guild_id: int, user_id: int, struck: bool) -> bool:
    """Returns whether anything changed."""
    strike = "INSERT INTO strikes (guild_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    restore = "DELETE FROM strikes WHERE guild_id = $1 AND user_id = $2"
    return bool(await tx.run(f"{strike if struck else restore} RETURNING 1", guild_id, user_id))


async def read_board(tx: Transaction, ranking: Ranking, user_id: int, page: int | None) -> Board:
    if ranking.by is Measure.DAILIES:
        return await _daily_board(tx, ranking, user_id, page)
    index = await _index_of(tx, ranking)
    value_of = f"SELECT {index.column} FROM {index.rows} AND user_id ="
    strikes: dict[int, int | None] = dict(
        await tx.run(
            f"SELECT k.user_id, ({value_of} k.user_id) FROM strikes k WHERE k.guild_id = $2",
            index.scope,
            index.guild_id,
        )
    )
    hidden = [(-value, member) for member, value in strikes.items() if value is not None]
    [(value, name)] = await tx.run(
        f"SELECT ({value_of} $2), {name_of('$2', '$3')}", index.scope, user_id, index.guild_id
    )
    # Ranges that cover the index once give the reader's place, their line and the board's size.
    count = f"SELECT COUNT(*) FROM {index.rows} AND {index.column}"
    [(above, tied_before, tied_after, below)] = await tx.run(
        f"""SELECT ({count} > $2), ({count} = $2 AND user_id < $3),
                   ({count} = $2 AND user_id >= $3), ({count} < $2)""",
        index.scope,
        value or 0,
        user_id,
    )
    size = above + tied_before + tied_after + below - len(hidden)
    own, own_line = None, 0
    if value is not None and user_id not in strikes:
        place = 1 + above - sum(key < -value for key, _ in hidden)
        own = BoardRow(place, user_id, name, value)
        own_line = above + tied_before - sum(key < (-value, user_id) for key in hidden)
    number, pages = nearest_page(own_line // PAGE_SIZE if page is None else page, size, PAGE_SIZE)
    rows = await _rows(tx, index, number * PAGE_SIZE, size, hidden)
    if ranking.by is Measure.RATING:
        rows, own = tuple(map(_as_rating, rows)), own and _as_rating(own)
    return Board(Page(rows, number, pages), own, size, user_id in strikes)


def _as_rating(row: BoardRow) -> BoardRow:
    return replace(row, place=0, value=row.value - NO_PLACE) if row.value < NO_PLACE / 2 else row


def by_points(totals: Sequence[DailyTotal]) -> list[BoardRow]:
    places: dict[int, int] = {}
    return [
        BoardRow(places.setdefault(total.points, line), total.user_id, total.name, total.points)
        for line, total in enumerate(totals, 1)
    ]


async def _daily_board(tx: Transaction, ranking: Ranking, user_id: int, page: int | None) -> Board:
    guild_id = ranking.guild_id
    rows = by_points(await daily_totals(tx, guild_id, await days_of(tx, guild_id, ranking.period)))
    own = next((row for row in rows if row.user_id == user_id), None)
    own_page = rows.index(own) // PAGE_SIZE if own else 0

    struck = "SELECT 1 FROM strikes WHERE guild_id = $1 AND user_id = $2"
    shown = page_of(rows, own_page if page is None else page, PAGE_SIZE)
    return Board(shown, own, len(rows), bool(await tx.run(struck, guild_id, user_id)))


async def _index_of(tx: Transaction, ranking: Ranking) -> _Index:
    guild_id = ranking.guild_id
    if ranking.by is Measure.RATING:
        return _Index("ratings WHERE guild_id = $1", "standing", guild_id, guild_id)
    if ranking.by is Measure.CHIPS:
        return _Index("members WHERE guild_id = $1", "chips", guild_id, guild_id)
    if ranking.by is Measure.NIGHTS:
        ranking = Ranking(guild_id, Measure.WINS, NIGHTS + ranking.game, ranking.period)
    found = await tx.run(
        "SELECT id FROM boards WHERE guild_id = $1 AND practice = $2 AND game = $3 AND period = $4",
        guild_id,
        int(ranking.practice),
        ranking.game,
        ranking.period,
    )
    board_id = found[0][0] if found else 0
    return _Index("standings WHERE board_id = $1", ranking.by.value, board_id, guild_id)


async def _rows(
    tx: Transaction, index: _Index, start: int, size: int, hidden: list[tuple[int, int]]
) -> tuple[BoardRow, ...]:
    length = min(PAGE_SIZE, size - start)
    from_the_end = size - start - length
    order = "DESC, user_id" if start <= from_the_end else "ASC, user_id DESC"
    shown = "AND user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $2)" if hidden else ""
    rows = await tx.run(
        f"""SELECT page.user_id, {name_of("page.user_id", "$2")}, page.value FROM (
                SELECT user_id, {index.column} AS value FROM {index.rows} {shown}
                ORDER BY {index.column} {order} LIMIT $3 OFFSET $4
            ) page ORDER BY page.value DESC, page.user_id""",
        index.scope,
        index.guild_id,
        length,
        min(start, from_the_end),
    )
    places: dict[int, int] = {}
    if start:  # the first row may be tied with the page before
        first, _, value = rows[0]
        [(tied,)] = await tx.run(
            f"SELECT COUNT(*) FROM {index.rows} AND {index.column} = $2 AND user_id < $3",
            index.scope,
            value,
            first,
        )
        places[value] = start + 1 - tied + sum(k == -value and m < first for k, m in hidden)
    return tuple(
        BoardRow(places.setdefault(value, line), member, name, value)
        for line, (member, name, value) in enumerate(rows, start + 1)
    )
