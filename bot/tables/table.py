"""A table's whole state. Its fields are the snapshot format: add with a default, never rename."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from bot.games.cards import Deck
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import AnyGame
from bot.games.match import Match, Terms
from bot.games.moves import Move
from bot.games.records import HUMAN
from bot.locales.catalogue import DEFAULT_LANGUAGE


@dataclass(frozen=True, slots=True)
class TableSettings:
    terms: Terms
    deck: Deck
    turn_seconds: int = 60
    language: str = DEFAULT_LANGUAGE
    drop_in: bool = False  # "open table" to players; see `formats`


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()
    LEAVING = auto()  # when this hand ends
    GONE = auto()


@dataclass(frozen=True, slots=True)
class PlannedMove:
    """A move chosen ahead of its turn."""

    hand: int
    move: Move = field(repr=False)


@dataclass(frozen=True, slots=True)
class Tapped:
    """A member's latest move, by which a second tap on it is known."""

    turn: int
    move: Move = field(repr=False)
    at: float


@dataclass(frozen=True, slots=True)
class Takeover:
    """How a member came by a computer's seat."""

    kind: str  # of the computer
    hand: int  # the member's first
    chips: int  # the seat's by then, with its share of a carried pot


@dataclass(frozen=True, slots=True)
class RatingMove:
    """What a game did to a member's rating, and what held that back."""

    points: int  # afterwards
    change: int
    bound: int  # a limit that was reached with some opponent, or 0
    recent: int  # the most games lately against any one of them
    has_left: bool


@dataclass(frozen=True, slots=True)
class Feat:
    name: str
    hand: int


@dataclass(frozen=True, slots=True)
class Player:
    """A member, or a computer: that has a `kind` of its own and no id."""

    user_id: int = 0
    name: str = ""
    kind: str = HUMAN
    nonce: str = ""  # the id of the interaction that seated them
    locale: str = DEFAULT_LANGUAGE
    auto_play: bool = False
    presence: Presence = Presence.HERE
    misses: int = 0
    away_since: int = 0  # a hand's number
    plans_safe_move: bool = False  # they chose the safe move ahead of their turn
    sat_down_free: bool = False  # at a practice table, so never agreed to stake their chips
    timed_out_in: int = 0  # a hand's number
    away_too_long: bool = False  # and so made to leave
    plan: PlannedMove | None = None  # any other move chosen ahead
    tapped: Tapped | None = None
    attended: bool = False  # has shown, at some time in this game, that they are here
    ready_after: int = 0  # the last hand whose result they have finished with
    takeover: Takeover | None = None
    would_end_after: int = 0  # their vote to end early: the last hand of the round that it was for
    rating: RatingMove | None = None  # once a rated game has ended
    feats: tuple[Feat, ...] = ()  # the latest

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    @property
    def is_seated_human(self) -> bool:
        return self.is_human and self.presence is not Presence.GONE


class GuestStatus(StrEnum):
    """Whether a guest wants cards in the next hand. The values are stored."""

    PLAYING = "play"
    SITTING_OUT = "rest"
    LEFT = "go"


@dataclass(frozen=True, slots=True)
class Guest:
    """A member who has ever sat down at an open table. Its `players` are those of one hand."""

    player: Player
    number: int  # their index among the guests, by which records and history know them
    wish: GuestStatus = GuestStatus.PLAYING
    chips: int = 0  # beside any that are in the match
    carried: int = 0  # their part of the match's `carried_earlier`
    bought: int = 0
    taken_home: int = 0
    ticket: int = 0  # the table's version when they asked to be dealt in
    resting_since: float = 0
    first_hand: int = 0
    left_with: int = 0  # the last time
    left_at: float = 0


class Ending(StrEnum):
    FINISHED = auto()
    DESERTED = auto()  # everyone left the lobby
    IDLE = auto()
    ABANDONED = auto()  # the bot lost the channel
    VOIDED = auto()


class Abandonment(StrEnum):
    """Why computers finish a table's hand."""

    CHANNEL_GONE = auto()  # or its server
    NOBODY_REACHED = auto()


class Stakes(StrEnum):
    WALLET = auto()  # buy-ins leave the members' wallets, and results are ranked
    PRACTICE = auto()  # free stacks, and a board of their own
    NIGHT = auto()  # free stacks, and results that count only towards their card night
    PLACES = auto()  # free stacks, and ranked by the members' places among themselves

    @property
    def uses_wallets(self) -> bool:
        return self is Stakes.WALLET

    @property
    def is_for_fun(self) -> bool:
        """Nothing rides on it, so hints are allowed and leaving needs no warning."""
        return self is Stakes.PRACTICE

    @property
    def is_standalone(self) -> bool:
        """False at a card night, which fills and ends its tables and keeps them off the boards."""
        return self is not Stakes.NIGHT


@dataclass(frozen=True, slots=True)
class NightRound:
    """The card night that a table is part of."""

    id: str
    channel_id: int
    number: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    guild_id: int
    channel_id: int
    settings: TableSettings
    host_id: int
    secret: str = field(repr=False)
    since: float  # when this turn or pause began, or the lobby last changed
    players: tuple[Player, ...] = ()
    match: Match | None = None
    version: int = 0
    turn: int = 0  # counts moves and deals; a move's button is refused once it changes
    reminded: bool = False  # the reminder has fallen due, sent or not
    attended_hand: int = 0  # the last in which a member decided anything
    rejoin_needed: bool = False
    abandoned: bool = False  # computers finish the hand, and then it closes
    ending: Ending | None = None
    stakes: Stakes = Stakes.WALLET
    abandoned_for: Abandonment | None = None
    rejoins_awaited: int = 0  # seats given up when the table turned from practice to chips
    ends_unattended: bool = False  # shortened, because no member had anything to decide
    ends_by_agreement: bool = False
    night: NightRound | None = None
    guests: tuple[Guest, ...] = ()
    parent_id: int = 0  # the channel of its thread, if that is public
    waits_long: bool = False  # as a lobby
    barred: tuple[int, ...] = ()  # removed from the lobby by its host
    latecomers: tuple[Player, ...] = ()  # who take computers' seats at the next deal
    restored: bool = False  # and so voided: it came back with a backup
    newcomers_act_first: bool = False  # how an open table's latest hand was seated
    had_removal_by_player: bool = False  # by a moderator with a seat, so it is not rated

    def __post_init__(self) -> None:
        # A computer has no wallet, so playing it for chips would mint them. A snapshot from
        # before `stakes` gets its own by the same rule.
        if self.stakes.uses_wallets and self.has_computers:
            object.__setattr__(self, "stakes", Stakes.PRACTICE)
        # No id is kept for longer than it is needed.
        if self.barred and not (self.is_lobby or (self.is_active and self.has_computers)):
            object.__setattr__(self, "barred", ())
        if self.latecomers and not self.is_active:
            object.__setattr__(self, "latecomers", ())

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.terms.game]

    @property
    def is_active(self) -> bool:
        """Whether it has yet to end."""
        return self.ending is None

    @property
    def is_lobby(self) -> bool:
        return self.is_active and self.match is None and not self.settings.drop_in

    @property
    def came_to_nothing(self) -> bool:
        """Whether it closed before any deal, with nobody but its host left to tell."""
        was_alone = self.with_everyone_seated().member_count <= 1
        is_unwanted = self.ending is Ending.DESERTED or (self.ending is Ending.IDLE and was_alone)
        return self.match is None and is_unwanted

    @property
    def home_id(self) -> int:
        """The channel whose members may come across it."""
        return self.parent_id or self.channel_id

    @property
    def seated_guests(self) -> tuple[Guest, ...]:
        """By their seats in the latest hand."""
        return tuple(guest for player in self.players if (guest := self.guest(player.user_id)))

    @property
    def has_computers(self) -> bool:
        return not all(player.is_human for player in self.players)

    @property
    def member_count(self) -> int:
        return sum(player.is_human for player in self.players)

    @property
    def free_seats(self) -> int:
        return self.game.most_players - len(self.players)

    @property
    def commitment(self) -> str:
        return Shoe(self.secret).commitment

    @property
    def to_act(self) -> int | None:
        return self.match.to_act if self.match and self.is_active else None

    @property
    def deadline(self) -> float:
        return self.since + self.settings.turn_seconds

    def seat_of(self, user_id: int) -> int | None:
        """Their seat, also after they have left a game that had begun."""
        seats = (seat for seat, p in enumerate(self.players) if p.is_human and p.user_id == user_id)
        return next(seats, None)

    def guest(self, user_id: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.player.user_id == user_id), None)

    def latecomer(self, user_id: int) -> Player | None:
        return next((player for player in self.latecomers if player.user_id == user_id), None)

    def member(self, user_id: int) -> Player | None:
        """Whoever has a seat or is a guest, also after they have left, or is about to have one."""
        if (seat := self.seat_of(user_id)) is not None:
            return self.players[seat]
        return guest.player if (guest := self.guest(user_id)) else self.latecomer(user_id)

    def was_dealt_in(self, user_id: int) -> bool:
        """Only such members may see every card, and the secret, once the table has closed."""
        if guest := self.guest(user_id):
            return guest.first_hand > 0
        return self.match is not None and self.seat_of(user_id) is not None

    def is_present(self, user_id: int) -> bool:
        if guest := self.guest(user_id):
            return guest.wish is not GuestStatus.LEFT
        return (player := self.member(user_id)) is not None and player.is_seated_human

    def timed_out(self, seat: int) -> bool:
        """Whether their time ran out in this hand, and they have done nothing since."""
        player = self.players[seat]
        return bool(self.match and player.misses and player.timed_out_in == self.match.number)

    def plan_of(self, seat: int) -> Move | None:
        plan = self.players[seat].plan
        return plan.move if plan and self.match and plan.hand == self.match.number else None

    def with_player(self, seat: int, **changes: Any) -> "Table":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_guest(self, guest: Guest) -> "Table":
        guests = (guest if other.number == guest.number else other for other in self.guests)
        return replace(self, guests=tuple(guests))

    def before_takeovers(self, hand: int = 1) -> "Table":
        """A copy for naming seats, with the computers that still sat there in this hand."""
        players = tuple(
            Player(kind=p.takeover.kind) if p.takeover and hand < p.takeover.hand else p
            for p in self.players
        )
        return replace(self, players=players)

    def with_everyone_seated(self) -> "Table":
        """A copy for naming people, in which each guest has the seat of their number."""
        players = tuple(guest.player for guest in self.guests)
        return replace(self, players=players) if players else self
