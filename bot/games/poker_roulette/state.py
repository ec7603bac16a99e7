"""A hand of Poker Roulette, and what one seat may see of it."""

from dataclasses import dataclass, field

from bot.games.cards import Cards
from bot.games.poker_roulette.betting import Betting
from bot.games.poker_roulette.dealing import Draw
from bot.games.poker_roulette.payments import Payout


@dataclass(frozen=True, slots=True)
class State:
    """The whole deal is fixed at the start; the first `dealt` of its draws have been made."""

    ante: int
    dealer: int
    with_betting: bool
    draws: tuple[Draw, ...] = field(repr=False)
    dealt: int
    betting: Betting
    lingering: bool = False  # with no betting to come, the finished deal is shown for a beat

    @property
    def is_dealing(self) -> bool:
        return self.lingering or self.dealt < len(self.draws)

    @property
    def is_over(self) -> bool:
        return not self.is_dealing and self.betting.turn is None


@dataclass(frozen=True, slots=True)
class SeenDraw:
    """A draw as the whole table sees it."""

    kind: str
    seat: int
    kept: int


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    ante: int
    dealer: int
    with_betting: bool
    is_dealing: bool
    seen_draws: tuple[SeenDraw, ...]
    betting: Betting
    own_draws: tuple[Draw, ...] = field(repr=False)
    cards: Cards = field(repr=False)  # the stock card first
    shown: tuple[tuple[int, Cards], ...] = field(repr=False)  # seats and hands, at a showdown
    payout: Payout | None

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.betting.turn

    @property
    def own_seat(self) -> int:
        assert self.seat is not None
        return self.seat

    def cards_held(self, seat: int) -> int:
        return sum(draw.kept for draw in self.seen_draws if draw.seat == seat)
