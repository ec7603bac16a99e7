"""What a game shows, in terms that fit any game. Messages and pictures are made from these."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.games.cards import Card, Cards
from bot.games.moves import Amount, Move, Offer, SomeCards
from bot.locales.text import Text


@dataclass(frozen=True, slots=True)
class SeatScene:
    """A seat that was dealt in. `status` and `caption` are a few plain words each."""

    seat: int
    stack: int
    status: Text | None = None  # "2 tricks", "passed", "bet 10"
    cards: tuple[Card | None, ...] = ()  # on the felt before this seat; None lies face down
    caption: Text | None = None  # names those cards: "Flush"
    sitting_out: bool = False
    winning: bool = False
    net: int | None = None  # once the hand is over
    brief: Text | None = None  # the status in about ten letters, if it is longer
    place: int = 0  # a result lists the lower first
    played: Cards = ()  # at a result, one for each trick; those among `cards` took theirs
    before: Card | None = None  # its card in the last trick, once that has left the felt


@dataclass(frozen=True, slots=True)
class TableScene:
    """The table as anyone may see it. Its text alone must tell the whole story."""

    seats: tuple[SeatScene, ...]
    dealer: int
    turn: int | None
    pot: int
    turn_up: Card | None = None  # its suit is trump
    turn_up_taken: bool = False
    facts: tuple[Text, ...] = ()  # one short line, joined with dots: trump, pot, house rule
    lines: tuple[Text, ...] = ()  # this trick and the last; the betting; the showdown
    waiting_for: Text | None = None  # "Ana to lead"
    result: tuple[Text, ...] = ()  # who paid what and why, once the hand is over
    verdict: tuple[Text, ...] = ()  # the result in a line or two
    notice: Text | None = None  # a rule that is not as it was in earlier hands
    news: Text | None = None  # what has just happened
    pot_name: Text | None = None  # if the game has a word of its own
    so_far: tuple[Text, ...] = ()  # a few short lines for a player who waits, and sees no table
    took_last: int | None = None  # the seat that took the last trick, once that has left the felt


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    RISK = auto()


@dataclass(frozen=True, slots=True)
class MoveButton:
    """Enabled only while its move is on offer. A label that is a card shows that card."""

    move: Move
    label: Text | Card
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class CardPicker:
    """Its button reads as the verb and then the cards. The `usual` ones take a single tap."""

    offer: SomeCards
    verb: Text
    usual: Cards = ()


@dataclass(frozen=True, slots=True)
class AmountButton:
    """Opens a box to type in. Its title, by default the label, has 45 characters at most."""

    offer: Amount
    label: Text
    title: Text | None = None
    pot: int | None = None  # what typing "pot" stands for


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card | None  # None lies face down
    marked: bool = False  # a trump, or the stock card
    dimmed: bool = False  # may not be played now


@dataclass(frozen=True, slots=True)
class Lesson:
    """One line of guidance, shown until its reader has made this kind of decision."""

    name: str
    text: Text


@dataclass(frozen=True, slots=True)
class HandScene:
    """A seat's private panel. The table is shown with it."""

    cards: tuple[HeldCard, ...]
    mark: Text | None = None  # one word for what a marked card is
    lines: tuple[Text, ...] = ()  # what is at risk, or why the hand went as it did
    prompt: Text | None = None  # on turn: what to do, and why some buttons are off
    rows: tuple[tuple[MoveButton | AmountButton, ...] | CardPicker, ...] = ()  # five to a row
    all_in: Move | None = None  # the move that stakes every chip, which must be confirmed
    lesson: Lesson | None = None
    ahead: Text | None = None  # labels the safe move while it may be chosen ahead of the turn
    captions: tuple[Text, ...] = ()  # a plain line or two, drawn above the cards
    worth: Text | None = None  # what the cards make, for a player who waits and sees no caption
    before_picking: Move | None = None  # picking cards makes this move first, in the same step
    plans: Offer = field(default_factory=Offer)  # the picks that may be chosen ahead of the turn
    has_moved: bool = False  # in this hand

    @property
    def picker(self) -> CardPicker | None:
        return next((row for row in self.rows if isinstance(row, CardPicker)), None)

    def picks(self, chosen: Move) -> bool:
        """Whether the picker stands for this move."""
        return (picker := self.picker) is not None and chosen in Offer(some_cards=picker.offer)

    def moves_for(self, chosen: Move) -> tuple[Move, ...]:
        """The moves of the rules that a control stands for."""
        first = self.before_picking
        return (first, chosen) if first and self.picks(chosen) else (chosen,)


@dataclass(frozen=True, slots=True)
class CardRow:
    caption: Text
    cards: Cards


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: Text
    body: Text
    picture: tuple[CardRow, ...] = ()
