"""A card night's whole state. Its fields are stored: add with a default, never rename.

A member is named only by a `Player`, which is what their export and erasure look for.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.tables.table import Player, TableSettings

FEWEST_ENTRANTS = 2
USUAL_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Weekly:
    """A weekday, from 0 for Monday, and a time on the clocks of a zone."""

    weekday: int
    hour: int
    minute: int
    zone: str


@dataclass(frozen=True, slots=True)
class NightSettings:
    table: TableSettings
    rounds: int = USUAL_ROUNDS
    entry: int = 0
    weekly: Weekly | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int  # in order of signing up; a `NightTable` lists its entrants by it
    player: Player
    present: bool = True  # wants a seat in the next round
    asked_in: int = 0  # the round during which they last asked for a seat
    removed: bool = False  # a moderator removed them, and they have not signed up again


@dataclass(frozen=True, slots=True)
class NightTable:
    """One game of a round. `places` and `nets` come when it ends, in the order of `entrants`."""

    id: str
    entrants: tuple[int, ...]
    channel_id: int | None = None
    called: bool = False  # its players have been mentioned there
    opened: bool = False
    places: tuple[int, ...] = ()
    nets: tuple[int, ...] = ()
    cut_short: bool = False
    silent: tuple[int, ...] = ()  # the entrants who never tapped here

    @property
    def is_scored(self) -> bool:
        return bool(self.places)


Round = tuple[NightTable, ...]


class NightEnding(StrEnum):
    FINISHED = auto()  # with a champion, though perhaps early
    CANCELLED = auto()
    TOO_FEW = auto()
    NO_SHOWS = auto()  # fewer than two ever tapped at a table
    MISSED = auto()  # the bot was not running at the time
    NO_ROOM = auto()  # there was nowhere to put the tables
    RESTORED = auto()  # it was under way in a backup that has been restored


class RoleOutcome(StrEnum):
    """What became of the champion's role."""

    NO_ROLE = auto()
    GIVEN = auto()
    REFUSED = auto()
    UNANSWERED = auto()  # Discord was busy or down for as long as it was tried


@dataclass(frozen=True, slots=True)
class Night:
    id: str
    guild_id: int
    channel_id: int
    settings: NightSettings
    host: Player
    secret: str = field(repr=False)  # draws the first round
    starts_at: float
    since: float  # when it was opened, or this round or break began
    remind_at: float | None = None  # None once the reminder is sent, or if the night is unscheduled
    planned_for: float | None = None  # the first `starts_at`; None if the night is unscheduled
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    threads_refused: bool = False
    empty_weeks: int = 0  # how many weeks in a row went unplayed before this one
    ending: NightEnding | None = None
    cancelled_by: Player | None = None
    role: RoleOutcome | None = None
    wrapped_up: bool = False  # its tables are closed, and its end has been announced

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.table.terms.game]

    @property
    def is_active(self) -> bool:
        return self.ending is None

    @property
    def has_started(self) -> bool:
        return bool(self.rounds)

    @property
    def has_dealt(self) -> bool:
        """A table deals as soon as its players have been mentioned, so that counts too."""
        return any(table.called or table.opened for table in self.all_tables)

    @property
    def have_played(self) -> set[int]:
        """The numbers of the entrants who tapped in a game that has been scored."""
        scored = (table for table in self.all_tables if table.is_scored)
        return {n for table in scored for n in table.entrants if n not in table.silent}

    @property
    def all_tables(self) -> list[NightTable]:
        return [table for tables in self.rounds for table in tables]

    @property
    def tables(self) -> Round:
        """The tables of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def is_on_break(self) -> bool:
        return self.is_active and self.has_started and all(t.is_scored for t in self.tables)

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) >= self.settings.rounds

    @property
    def present(self) -> tuple[Entrant, ...]:
        return tuple(entrant for entrant in self.entrants if entrant.present)

    @property
    def pool(self) -> int:
        return self.settings.entry * len(self.entrants)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player.user_id == user_id), None)

    def seated_at(self, table: NightTable) -> tuple[Entrant, ...]:
        by_number = {entrant.number: entrant for entrant in self.entrants}
        return tuple(by_number[number] for number in table.entrants)

    def table_of(self, entrant: Entrant) -> NightTable | None:
        """The entrant's table in the latest round."""
        return next((table for table in self.tables if entrant.number in table.entrants), None)

    def has_had_a_seat(self, entrant: Entrant) -> bool:
        return any(entrant.number in table.entrants for table in self.all_tables)

    def with_entrant(self, number: int, **changes: Any) -> "Night":
        entrants = (replace(e, **changes) if e.number == number else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_table(self, table_id: str, **changes: Any) -> "Night":
        tables = tuple(replace(t, **changes) if t.id == table_id else t for t in self.tables)
        return replace(self, rounds=(*self.rounds[:-1], tables)) if tables else self
