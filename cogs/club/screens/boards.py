"""The leaderboards and the hall of fame."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, replace
from datetime import tzinfo

from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from cogs.club.screens.daily import play_button
from cogs.club.screens.duel import duel_button
from cogs.messaging.screen import GOLD, Block, Button, Menu, Option, Screen, lines, tap_id
from cogs.screens.common import MEDALS, dotted, small
from cogs.screens.lists import date, named_together, page_buttons, page_note, share_button
from cogs.screens.rating import rating_button
from storage.stores.boards import ALL, SEASON, week_of
from storage.stores.pages import Page
from storage.stores.rankings import Board, BoardRow, Measure, Ranking
from storage.stores.seasons import GAMES_FOR_THE_PODIUM, Season

EVERY_GAME = "all"
RANKED, PRACTICE = "ranked", "practice"
PERIODS = ("week", "season", "ever")
OWN_PAGE = "own"


@dataclass(frozen=True, slots=True)
class BoardChoice:
    """A board as a member asks for it. Its fields, in order, go into the ids of its controls."""

    by: str = Measure.RATING.value
    game: str = EVERY_GAME
    period: str = "season"
    tables: str = RANKED

    @staticmethod
    def values() -> dict[str, tuple[str, ...]]:
        return {
            "by": tuple(measure.value for measure in Measure),
            "game": (EVERY_GAME, *GAMES),
            "period": PERIODS,
            "tables": (RANKED, PRACTICE),
        }

    @property
    def has_practice(self) -> bool:
        return self.by in (Measure.NET, Measure.WINS)

    @property
    def is_current(self) -> bool:
        """Whether the measure is a current figure, which has no period."""
        return self.by in (Measure.RATING, Measure.CHIPS)

    @property
    def menus(self) -> tuple[str, ...]:
        """The choices that bear on this measure."""
        if self.is_current:
            return ("by",)
        return ("by", "period") if self.by == Measure.DAILIES else ("by", "period", "game")

    def ranking(self, guild_id: int, now: float, zone: tzinfo) -> Ranking:
        period = {"week": week_of(now, zone), "season": SEASON, "ever": ALL}[self.period]
        game = ALL if self.game == EVERY_GAME else self.game
        return Ranking(guild_id, Measure(self.by), game, period, self.tables == PRACTICE)


def board_screen(
    board: Board,
    choice: BoardChoice,
    season: int,
    say: Localizer,
    season_ends: float | None,
    note: str,
) -> Screen:
    """The `note` is about the rating."""
    page, own = board.page, board.own
    paging = page_buttons(page, say, "board", *astuple(choice))
    if own and own not in page.rows:
        paging += (Button(say("button-find-me"), tap_id("board", *astuple(choice), OWN_PAGE)),)
    if page.rows:
        paging += (share_button(say, "board", *astuple(choice), page.number),)
    place = say("board-struck" if board.struck else "board-not-placed")
    if own:
        place = say("board-own", place=own.place, size=board.size) if own.place else ""
    elif note and not board.struck:
        place = ""  # the note says how to get on the board
    return Screen(
        (
            _heading(choice, season, season_ends, say),
            _rows(board, choice, say),
            lines(place, note, page_note(page, say)),
            paging,
            *_controls(choice, say),
        ),
        GOLD,
    )


def public_board_screen(
    board: Board, choice: BoardChoice, season: int, say: Localizer, season_ends: float | None
) -> Screen:
    """A shared board has no controls, and no text about its reader."""
    return Screen((_heading(choice, season, season_ends, say), _rows(board, choice, say)), GOLD)


def hall_screen(page: Page[Season], say: Localizer) -> Screen:
    board = Button(say("button-leaderboard"), tap_id("board", *astuple(BoardChoice()), 0))
    seasons = [season_text(season, say) for season in page.rows] or [say("hall-empty")]
    buttons = (*page_buttons(page, say, "hall"), board)
    if page.rows:
        buttons += (share_button(say, "hall", page.number),)
    return Screen((say("hall-title"), *seasons, page_note(page, say), buttons), GOLD)


def season_text(season: Season, say: Localizer) -> str:
    podium = podium_lines(season.podium, _names(season.podium, say), say, bool(season.by_rating))
    if season.by_rating:
        about = "hall-by-rating" if podium else "hall-no-podium"
        podium.append(small(say(about, games=GAMES_FOR_THE_PODIUM)))
    if best := season.most_points:
        members = tuple(_names(best, say).values())
        podium.append(say("hall-most-points", members=members, points=best[0].value))
    return lines(say("hall-season", season=season.number, date=date(season.closed_at)), podium)


def podium_lines(
    rows: Iterable[BoardRow],
    names: Mapping[int, Typed | Text],
    say: Localizer,
    by_rating: bool = False,
) -> list[str]:
    figure = (lambda points: Text("number", n=points)) if by_rating else Signed
    return [_line(MEDALS[row.place], names[row.user_id], figure(row.value), say) for row in rows]


def _heading(choice: BoardChoice, season: int, season_ends: float | None, say: Localizer) -> str:
    scope = _scope(choice, season, say)
    if season_ends and choice.period == "season" and choice.by != Measure.CHIPS:
        scope = dotted(scope, say("board-season-ends", at=f"{season_ends:.0f}"))
    return lines(f"## {say(f'board-by-{choice.by}')}", small(scope))


def _rows(board: Board, choice: BoardChoice, say: Localizer) -> str:
    page, own = board.page, board.own
    names = _names([*page.rows, *filter(None, [own])], say)
    rows = [_row(row, names[row.user_id], choice.by, say, row == own) for row in page.rows]
    if unplaced := sum(not row.place for row in page.rows):
        rows.insert(-unplaced, small(say("board-no-place")))
    if own and own not in page.rows:
        own_row = _row(own, names[own.user_id], choice.by, say, is_own=True)
        rows = [own_row, "⋮", *rows] if _comes_before(own, page.rows[0]) else [*rows, "⋮", own_row]
    return lines(rows) or say("board-empty")


def _comes_before(row: BoardRow, other: BoardRow) -> bool:
    one, another = ((not each.place, -each.value, each.user_id) for each in (row, other))
    return one < another


def _names(rows: Iterable[BoardRow], say: Localizer) -> dict[int, Typed | Text]:
    return named_together({row.user_id: row.name for row in rows}, say)


def _row(row: BoardRow, name: Typed | Text, by: str, say: Localizer, is_own: bool) -> str:
    value = {
        Measure.RATING: Text("number", n=row.value),
        Measure.NET: Signed(row.value),
        Measure.CHIPS: Text("chips", chips=row.value),
        Measure.WINS: Text("board-wins", wins=row.value),
        Measure.NIGHTS: Text("board-nights", nights=row.value),
        Measure.DAILIES: Text("night-points", points=row.value),
    }[Measure(by)]
    medal = MEDALS.get(row.place) if row.value else None
    line = _line(medal or (f"`{row.place}.`" if row.place else "▫️"), name, value, say)
    return f"{line} 👈" if is_own else line


def _line(place: str, name: Typed | Text, value: object, say: Localizer) -> str:
    return dotted(f"{place} **{say.phrase(name)}**", str(say.phrase(value)))


def _scope(choice: BoardChoice, season: int, say: Localizer) -> str:
    if choice.by == Measure.CHIPS:
        return say("board-chips-note")
    if choice.by == Measure.RATING:
        return say("board-season", season=season)
    period = say("board-season", season=season) if choice.period == "season" else ""
    return dotted(
        period or _label("period", choice.period, say),
        _label("game", choice.game, say) if "game" in choice.menus else "",
        say("board-tables-practice") if choice.tables == PRACTICE and choice.has_practice else "",
    )


def _controls(choice: BoardChoice, say: Localizer) -> Iterable[Block]:
    for name in choice.menus:
        options = tuple(
            Option(_label(name, value, say), value, chosen=value == getattr(choice, name))
            for value in BoardChoice.values()[name]
        )
        menu_id = tap_id("board-pick", *astuple(choice), name)
        yield Menu(say(f"leaderboard-{name}-description"), menu_id, options)
    hall = Button(say("button-hall"), tap_id("hall", 0))
    other = replace(choice, tables=RANKED if choice.tables == PRACTICE else PRACTICE)
    switch = Button(_label("tables", other.tables, say), tap_id("board", *astuple(other), 0))
    if choice.by == Measure.DAILIES:
        yield (play_button(say), hall)
    elif choice.by == Measure.RATING:
        yield (duel_button(say), rating_button(say), hall)
    else:
        yield (switch, hall) if choice.has_practice else (hall,)


def _label(name: str, value: str, say: Localizer) -> str:
    return say(f"{value}-name" if name == "game" and value in GAMES else f"board-{name}-{value}")
