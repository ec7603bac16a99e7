"""A third game, tiny but whole, to keep everything else free of the real games' names.

Everyone antes and gets two hidden cards. Once each, from the dealer's left, a player stands,
trades cards, or buys points at a chip apiece. The best score takes the pot; a tie carries it.
"""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bot.games.cards import NATURALS, RANKS, Cards, Deck, parse_cards
from bot.games.catalog import GAMES
from bot.games.chance import shuffled
from bot.games.contract import Game, Hint, Outcome
from bot.games.moves import Amount, Move, Offer, SomeCards
from bot.games.options import Choice, Number, Switch, with_defaults
from bot.games.scene import (
    AmountButton,
    CardPicker,
    CardRow,
    HandScene,
    HeldCard,
    Lesson,
    MoveButton,
    RulesPage,
    SeatScene,
    TableScene,
    Tone,
)
from bot.locales import catalogue, localizer
from bot.locales.text import Signed, Text, Who

LOCALES = Path(__file__).with_name("toy_locales")
OPTIONS = (Switch("lowball"), Choice("felt", ("green", "dark_red")), Number("lamps", 1, 0, 3))
STAND = Move("stand")


@dataclass(frozen=True)
class Seat:
    number: int
    stack: int
    paid: int
    dealt: Cards
    thrown: Cards = ()
    drawn: Cards = ()
    bought: int = 0

    @property
    def cards(self):
        return tuple(card for card in self.dealt + self.drawn if card not in self.thrown)


@dataclass(frozen=True)
class State:
    seats: tuple[Seat, ...]  # in the order of play, the dealer last
    stock: Cards
    table_size: int
    carried: int
    lowball: bool
    acted: int = 0
    shown: bool = False


@dataclass(frozen=True)
class View:
    seat: int | None
    cards: Cards
    table: TableScene


def points(cards, lowball=False):
    return sum(RANKS[:: -1 if lowball else 1].index(card.rank) for card in cards)


def _pot(state):
    return state.carried + sum(seat.paid for seat in state.seats)


def _winner(state):
    scores = {seat.number: points(seat.cards, state.lowball) + seat.bought for seat in state.seats}
    best, *tied = (seat for seat, score in scores.items() if score == max(scores.values()))
    return None if tied else best


def _net(state, seat):
    return _pot(state) * (seat.number == _winner(state)) - seat.paid


def _to_act(state):
    return state.seats[state.acted].number if state.acted < len(state.seats) else None


def _table(state):
    seats, result, turn = sorted(state.seats, key=lambda seat: seat.number), (), _to_act(state)
    if state.shown:
        result = tuple(
            Text("toy-net", player=Who(s.number), cards=s.cards, net=Signed(_net(state, s)))
            for s in seats
        )
    return TableScene(
        seats=tuple(
            SeatScene(s.number, s.stack + _net(state, s), cards=s.cards, net=_net(state, s))
            if state.shown
            else SeatScene(s.number, s.stack - s.paid, Text("toy-bought", n=s.bought), (None, None))
            for s in seats
        ),
        dealer=state.seats[-1].number,
        turn=turn,
        pot=_pot(state),
        facts=(Text("toy-pot", pot=_pot(state)),),
        waiting_for=None if turn is None else Text("toy-waiting", player=Who(turn)),
        result=result,
    )


class Rules:
    def start(self, deal):
        return _dealt(deal.dealer, deal.stacks, deal.carried, deal.ante, deal.options, deal.seed)

    to_act = staticmethod(_to_act)

    def advance(self, state):
        return replace(state, shown=True)

    def view(self, state, seat):
        cards = next((held.cards for held in state.seats if held.number == seat), ())
        return View(seat, cards, _table(state))

    def offer(self, view):
        if view.seat is None or view.seat != view.table.turn:
            return Offer()
        stack = next(seat.stack for seat in view.table.seats if seat.seat == view.seat)
        buy = Amount("buy", 1, stack) if stack else None
        return Offer((STAND,), SomeCards("trade", view.cards), buy)

    def apply(self, state, move):
        seats, seat = list(state.seats), state.seats[state.acted]
        seats[state.acted] = replace(
            seat,
            thrown=tuple(card for card in seat.dealt if card in move.cards),
            drawn=state.stock[: len(move.cards)],
            bought=move.number,
            paid=seat.paid + move.number,
        )
        stock = state.stock[len(move.cards) :]
        return replace(state, seats=tuple(seats), stock=stock, acted=state.acted + 1)

    def safe_move(self, view):
        return STAND

    def is_formality(self, view):
        return False

    def outcome(self, state):
        if not state.shown:
            return None
        after = {seat.number: seat.stack + _net(state, seat) for seat in state.seats}
        stacks = tuple(after.get(seat, 0) for seat in range(state.table_size))
        return Outcome(stacks, _pot(state) if _winner(state) is None else 0)

    def events(self, state):
        deals = [{"type": "deal", "seat": s.number, "cards": _codes(s.dealt)} for s in state.seats]
        return deals + [
            {
                "type": "turn",
                "seat": s.number,
                "discards": _codes(s.thrown),
                "draws": _codes(s.drawn),
                "bought": s.bought,
            }
            for s in state.seats[: state.acted]
        ]


def _codes(cards):
    return [str(card) for card in cards]


def _dealt(dealer, stacks, carried, ante, options, seed, deck=None):
    deck = deck or shuffled(NATURALS, seed, 0)
    order = [n for n in (*range(dealer + 1, len(stacks)), *range(dealer + 1)) if stacks[n]]
    seats = tuple(
        Seat(n, stacks[n], min(ante, stacks[n]), deck[2 * place : 2 * place + 2])
        for place, n in enumerate(order)
    )
    return State(seats, deck[2 * len(order) :], len(stacks), carried, options["lowball"])


class Wording:
    def table(self, view):
        return view.table

    def hand(self, view):
        scene, offer = HandScene(tuple(map(HeldCard, view.cards))), Rules().offer(view)
        if not offer.choices:
            return scene
        buttons = [MoveButton(STAND, Text("toy-stand"), Tone.MAIN)]
        if offer.amount:
            buttons.append(AmountButton(offer.amount, Text("toy-buy")))
        return replace(
            scene,
            prompt=Text("toy-prompt"),
            rows=(CardPicker(offer.some_cards, Text("toy-trade")), tuple(buttons)),
            all_in=offer.amount and Move("buy", number=offer.amount.most),
            lesson=Lesson("toy-turn", Text("toy-lesson")),
        )

    def rules_pages(self):
        best = CardRow(Text("toy-rules-best"), parse_cards("AS AH"))
        return [RulesPage(Text("toy-name"), Text("toy-rules"), (best,))]


def _replay(record, seed=None):
    """Every state of a recorded hand, dealt from a seed or else from the record's own cards."""
    rules, options, events = Rules(), record["options"], record["events"]
    options = options | with_defaults(OPTIONS, options)
    seen = parse_cards(" ".join(c for e in events for c in e.get("cards", e.get("draws", []))))
    start = record["dealer"], record["stacks"], record["carried"], options["ante"], options
    states = [_dealt(*start, seed, None if seed else seen)]
    for turn in (event for event in events if event["type"] == "turn"):
        move = Move("turn", parse_cards(" ".join(turn["discards"])), turn["bought"])
        states.append(rules.apply(states[-1], move))
    return [*states, rules.advance(states[-1])]


class Records:
    def recap(self, record):
        return [_table(state) for state in _replay(record)]

    def own_cards(self, record, seat):
        own = [
            (held.cards, held.thrown) for held in _replay(record)[-1].seats if held.number == seat
        ]
        return own[0] if own else ((), ())

    def narrate(self, record):
        return self.recap(record)[-1].result

    def tally(self, record, seat):
        return {"bought": sum(s.bought for s in _replay(record)[-1].seats if s.number == seat)}

    def statistics(self, totals):
        return [Text("toy-bought", n=totals.get("bought", 0))]

    def was_dealt_from(self, record, seed):
        return Rules().events(_replay(record, seed)[-1]) == record["events"]


def casual(view, rng):
    low = tuple(card for card in view.cards if points([card]) < 6)
    return Move("trade", low) if low else STAND


TOY = Game(
    key="toy",
    fewest_players=2,
    most_players=4,
    best_from=2,
    options=OPTIONS,
    decks=(Deck.FRENCH,),
    state_type=State,
    rules=Rules(),
    wording=Wording(),
    records=Records(),
    computers={"casual": casual},
    hint=lambda view, rng: Hint(casual(view, rng), Text("toy-hint", cards=view.cards)),
)


def disguise(state, seat, rng):
    """The same hand with every card that the seat cannot see shuffled."""
    seen = [held.cards for held in state.seats if state.shown]
    seen += [held.dealt + held.drawn for held in state.seats if held.number == seat]
    hidden = [card for card in NATURALS if not any(card in cards for cards in seen)]
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def mask(cards):
        return tuple(other.get(card, card) for card in cards)

    seats = tuple(
        replace(held, dealt=mask(held.dealt), thrown=mask(held.thrown), drawn=mask(held.drawn))
        for held in state.seats
    )
    return replace(state, seats=seats, stock=mask(state.stock))


@contextmanager
def installed(game=TOY):
    """Adds the toy, or a variation of it, to the list of games and to the catalogue."""
    GAMES[game.key] = game
    catalogue.FOLDERS.append(LOCALES)
    _forget_wording()
    try:
        yield game
    finally:
        del GAMES[game.key]
        catalogue.FOLDERS.remove(LOCALES)
        _forget_wording()


# Forgetting the wording would otherwise mean parsing every file again, 0.4 s for each language.
catalogue.FluentResource = cache(catalogue.FluentResource)


def _forget_wording():
    catalogue._bundle.cache_clear()
    localizer._say.cache_clear()
    localizer._card.cache_clear()
