"""What goes into the repository and what comes out. Times are Unix seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

UNPLACED = 0  # the place of a guest at an open table, or of one who took over a computer's seat
NOT_DEALT_IN = -1  # the seat of a member who has had no cards at a table
FIRST_RATING = 1000
FORGOTTEN = -1  # stands where the id of a member who asked to be forgotten was


class AccountKind(StrEnum):
    MINT = auto()  # issues chips, and alone may go below zero
    WALLET = auto()
    SEAT = auto()
    CARRIED = auto()  # one member's share of a carried pot, so that it can be given back
    FEE = auto()  # one member's entry fee; its `table_id` is a card night's


@dataclass(frozen=True, slots=True, order=True)
class Account:
    """An account within one server."""

    kind: AccountKind
    owner: int = 0
    table_id: str = ""


class Cause(StrEnum):
    """Why chips moved."""

    WELCOME = auto()
    BUY_IN = auto()
    HAND = auto()  # the only cause that counts as winnings
    FORFEIT = auto()
    CASH_OUT = auto()
    REFUND = auto()
    DAILY = auto()
    TOP_UP = auto()
    GIFT = auto()
    GRANT = auto()  # by a moderator
    TAKE = auto()
    CLOSED = auto()  # a forgotten member's wallet, back to the mint
    ENTRY_FEE = auto()
    PRIZE = auto()


def minted(user_id: int, chips: int) -> dict[Account, int]:
    """The entries that issue chips to a wallet or, if negative, take them back."""
    return {Account(AccountKind.MINT): -chips, Account(AccountKind.WALLET, user_id): chips}


@dataclass(frozen=True, slots=True)
class Transfer:
    """Entries that sum to zero. A key is applied once in its server, however often it is sent."""

    key: str
    cause: Cause
    entries: Mapping[Account, int]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Funds:
    wallet: int
    at_tables: int

    @property
    def total(self) -> int:
        return self.wallet + self.at_tables


@dataclass(frozen=True, slots=True)
class Claims:
    """When a member last claimed the daily chips, and a top-up."""

    daily_at: float | None = None
    top_up_at: float | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    guild_id: int
    channel_id: int
    game: str
    version: int  # 1 when first stored, then one more each time
    is_open: bool
    practice: bool
    due: float | None  # when its next chore is due, for inspection; alarms come from the snapshot
    snapshot: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class SeatRow:
    """A member's part in a table. `place` and `net` are known once the game has ended."""

    user_id: int
    seat: int
    seated: bool
    place: int | None = None
    net: int | None = None
    counts: bool = False  # the game is ranked, though its stacks are free


@dataclass(frozen=True, slots=True)
class HandRow:
    number: int
    record: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Score:
    """What to add to a member's standing."""

    user_id: int
    net: int = 0
    games: int = 0
    wins: int = 0
    counts: bool = False  # it goes on the ranked boards, though the stacks are free


class CallReason(StrEnum):
    """Why a member is owed a mention."""

    WANTED = auto()  # they asked to hear of tables that want players
    INVITED = auto()  # they played the game before
    NEXT_GAME = auto()
    ENOUGH = auto()  # others have come to their lobby
    STAKES = auto()  # the stakes were raised, which unseated them


@dataclass(frozen=True, slots=True)
class Call:
    user_id: int
    reason: CallReason
    by: int = field(default=0, compare=False)  # whose budget pays for it; not stored


@dataclass(frozen=True, slots=True)
class TableWrite:
    """One change to a table and all that comes with it, stored whole or not at all."""

    row: TableRow
    at: float
    move: str = field(repr=False)  # for the log: what happened, as JSON
    transfers: tuple[Transfer, ...] = ()
    hands: tuple[HandRow, ...] = ()
    scores: tuple[Score, ...] = ()
    seats: tuple[SeatRow, ...] | None = None  # replaces the table's seats; None leaves them
    calls: tuple[Call, ...] = ()
    feats: tuple[tuple[int, str], ...] = ()  # pairs of a member's id and a feat


@dataclass(frozen=True, slots=True)
class Post:
    """A Discord message that a table keeps up to date, or must take down."""

    slot: str
    channel_id: int
    message_id: int
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Preferences:
    hands_by_dm: bool = False
    pictures: bool = True
    language: str | None = None
    auto_play: bool = False
    lessons: frozenset[str] = frozenset()  # kinds of decision that need no more guidance


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers that a process looks after, by Discord's own formula."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def own(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids


@dataclass(frozen=True, slots=True)
class Audit:
    """The books at one instant. `tables` pairs each open table with its non-zero balances."""

    granted: int
    in_wallets: int
    at_tables: int
    problems: tuple[str, ...]
    tables: tuple[tuple[TableRow, Mapping[Account, int]], ...] = field(repr=False)
    purging: tuple[int, ...] = ()  # servers left out, because they are partly deleted

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def open_tables(self) -> int:
        return len(self.tables)
