"""What a game must provide to be played at a table. `S` is a hand's state, `V` a seat's view."""

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Generic, Protocol, TypeVar

from bot.games.cards import Cards, Deck
from bot.games.moves import Move, Offer
from bot.games.options import (
    RULE_SET,
    Choice,
    GameOption,
    OptionValue,
    OptionValues,
    RuleSet,
    as_arguments,
    with_defaults,
)
from bot.games.scene import HandScene, RulesPage, TableScene
from bot.locales.text import Text

S = TypeVar("S")
V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)

Json = dict[str, Any]
Policy = Callable[[V, random.Random], Move]


@dataclass(frozen=True, slots=True)
class Deal:
    """How a hand starts. A seat whose stack is 0 is not dealt in."""

    ante: int
    options: OptionValues
    dealer: int
    stacks: tuple[int, ...]
    carried: int
    seed: str = field(repr=False)
    overruled: tuple[str, ...] = ()  # the table's house rules that give way so that the game ends


@dataclass(frozen=True, slots=True)
class Outcome:
    """`carried` stays on the table for the next hand.

    Where somebody won and chips are carried too, `carried_by` says what each seat paid of them.
    Where nobody won it may be left out: the earlier pot stays, and every loss joins it.
    """

    stacks: tuple[int, ...]
    carried: int = 0
    carried_by: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Text


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a move was a mistake, in one sentence. Its habit is worded as `<game>-habit-<habit>`."""

    reason: Text
    habit: str


@dataclass(frozen=True, slots=True)
class MoveValue:
    """`chips` is the seat's expected net result for the whole hand, if it makes this move.

    `error` is the standard error of the gap between that and the best move's `chips`.
    `share` is how often the expert makes this move, where it mixes its play.
    """

    move: Move
    chips: float
    error: float = 0.0
    share: float = 0.0

    def is_close_to(self, best: "MoveValue") -> bool:
        """Whether the gap between the two may be only the error of the estimate."""
        return best.chips - self.chips <= 2.5 * self.error


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The moves that were weighed in one position. The first is the best of the expert's own."""

    values: tuple[MoveValue, ...]

    @classmethod
    def from_samples(cls, nets: Mapping[Move, Sequence[float]]) -> "Evaluation":
        """From each move's results on the same random deals. The earlier move wins a tie."""
        ranked = sorted(nets, key=lambda move: -fmean(nets[move]))
        best = nets[ranked[0]]
        return cls(tuple(MoveValue(m, fmean(nets[m]), _gap_error(best, nets[m])) for m in ranked))

    @property
    def best(self) -> MoveValue:
        return self.values[0]

    def choose(self, rng: random.Random) -> Move:
        """The expert's move: drawn by the shares if there are any, and otherwise the best."""
        if not any(shares := [value.share for value in self.values]):
            return self.best.move
        return rng.choices(self.values, shares)[0].move

    def value_of(self, move: Move) -> MoveValue:
        return {value.move: value for value in self.values}[move]

    def cost_of(self, move: Move) -> float:
        """The expected chips that a move gives up against the best."""
        return self.best.chips - self.value_of(move).chips


def _gap_error(first: Sequence[float], second: Sequence[float]) -> float:
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    mean, count = fmean(gaps), len(gaps)
    return math.sqrt(sum((gap - mean) ** 2 for gap in gaps) / (count * max(count - 1, 1)))


class Evaluator(Protocol[V_contra]):
    def __call__(
        self, view: V_contra, rng: random.Random, /, also: Sequence[Move] = ()
    ) -> Evaluation:
        """For the seat on turn: the moves worth weighing, and `also` these, which are on offer."""


class Rules(Protocol[S, V]):
    def start(self, deal: Deal, /) -> S: ...

    def to_act(self, state: S, /) -> int | None:
        """None when the hand is over, or while it waits for `advance`."""

    def advance(self, state: S, /) -> S:
        """Take the next step that needs no decision, such as dealing."""

    def view(self, state: S, seat: int | None, /) -> V:
        """All that a seat may see; None is an onlooker. Hidden cards leave by no other way."""

    def offer(self, view: V, /) -> Offer: ...

    def apply(self, state: S, move: Move, /) -> S:
        """Make a move that is on offer to the seat on turn."""

    def safe_move(self, view: V, /) -> Move:
        """The move made for someone who has run out of time, or has left."""

    def is_formality(self, view: V, /) -> bool:
        """Whether the safe move is always made unasked, as a last card is."""

    def outcome(self, state: S, /) -> Outcome | None: ...

    def events(self, state: S, /) -> list[Json]:
        """The hand record's events so far."""


class Wording(Protocol[V_contra]):
    def table(self, view: V_contra, /) -> TableScene:
        """The public table, from an onlooker's view."""

    def hand(self, view: V_contra, /) -> HandScene: ...

    def rules_pages(self) -> Sequence[RulesPage]:
        """A body may select on any house rule by its name. A switch is `on` or `off`."""


class Records(Protocol):
    """Readings of finished hands. They use the record alone, so old hands outlive rule changes."""

    def recap(self, record: Json, /) -> Sequence[TableScene]:
        """The hand step by step, as the whole table saw it."""

    def own_cards(self, record: Json, seat: int, /) -> tuple[Cards, Cards]:
        """The cards that a seat played the hand with, and those that it saw and put down."""

    def narrate(self, record: Json, /) -> Sequence[Text]:
        """The hand line by line with every card shown."""

    def tally(self, record: Json, seat: int, /) -> Mapping[str, int]:
        """A seat's figures. Over many hands those named `best_…` keep their maximum; others add."""

    def statistics(self, totals: Mapping[str, int], /) -> Sequence[Text]: ...

    def was_dealt_from(self, record: Json, seed: str, /) -> bool:
        """Whether every card in the record is the one that this seed gives."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """Its name, command and options are worded under `<key>-…` in the catalogue."""

    key: str
    fewest_players: int
    most_players: int
    best_from: int
    options: tuple[GameOption, ...] = ()  # its house rules
    rule_sets: tuple[RuleSet, ...] = ()  # the first is the defaults
    closing_options: OptionValues = field(default_factory=dict)  # hold from the last hand on
    decks: tuple[Deck, ...]  # the first is the default
    dodged_deal_antes: int = 0  # forfeited by leaving with one's deal still to come
    state_type: type[S]  # a frozen dataclass; its fields are the snapshot's JSON
    rules: Rules[S, V]
    wording: Wording[V]
    records: Records
    computers: Mapping[str, Policy[V]]  # at least `casual`; every game also has `random`
    expert_edition: int = 1  # raised whenever the expert's moves change
    hint: Callable[[V, random.Random], Hint] | None = None
    evaluate: Evaluator[V] | None = None
    explain: Callable[[V, Move, Move], Explanation] | None = None  # the better move, then the made
    since: Callable[[V, V], Iterable[Text]] | None = None  # what others did between two views
    # Chooses deals played apart, from a seat's view once the cards are out. It is published.
    is_worth_playing: Callable[[V], bool] = lambda view: True
    # Whether choices matter under these house rules. If not, the game is not rated.
    takes_skill: Callable[[OptionValues], bool] = lambda options: True
    # Seats and the feats that they did in a recorded hand, each worded as `feat-<name>`.
    feats: Callable[[Json], Iterable[tuple[int, str]]] = lambda record: ()

    @property
    def computer_kinds(self) -> tuple[str, ...]:
        return ("random", *self.computers)

    @property
    def offered_options(self) -> tuple[GameOption, ...]:
        """What a host may choose: a set, if the game has any, and each house rule."""
        names = tuple(rule_set.name for rule_set in self.rule_sets)
        return (Choice(RULE_SET, names), *self.options) if names else self.options

    def resolve_options(self, *layers: OptionValues) -> dict[str, OptionValue]:
        """A value for every house rule, from layers such as a server's choices and then a host's.

        A layer that names a set starts afresh from it, and its other entries override the set.
        """
        sets = {rule_set.name: rule_set.values for rule_set in self.rule_sets}
        chosen: OptionValues = {}
        for layer in layers:
            chosen = {**sets.get(str(layer.get(RULE_SET)), chosen), **layer}
        return with_defaults(self.options, chosen)

    def describe_options(self, given: OptionValues) -> tuple[Text, ...]:
        """The nearest set unless it is the defaults, then each rule that differs from it."""
        values = self.resolve_options(given)

        def against(rule_set: RuleSet) -> tuple[Text, ...]:
            usual = self.resolve_options(rule_set.values)
            changed = (o for o in self.options if values[o.name] != usual[o.name])
            texts = tuple(option.describe(self.key, values[option.name]) for option in changed)
            if not rule_set.values:
                return texts
            return (self.offered_options[0].describe(self.key, rule_set.name), *texts)

        return min(map(against, self.rule_sets or (RuleSet("", {}),)), key=len)

    def rules_pages(self, given: OptionValues) -> tuple[RulesPage, ...]:
        """The rules as a table with these options plays them."""
        args = as_arguments(self.resolve_options(given))
        return tuple(
            replace(page, body=Text(page.body.key, **dict(page.body.args) | args))
            for page in self.wording.rules_pages()
        )

    def decide(self, kind: str, view: V, rng: random.Random) -> Move:
        if kind == "random":
            return self.rules.offer(view).any_move(rng)
        return self.computers[kind](view, rng)


AnyGame = Game[Any, Any]
