"""The course of a hand: antes, the deal in a few beats, the betting, the showdown."""

from collections import Counter
from dataclasses import replace
from functools import cache

from bot.games.cards import Cards
from bot.games.contract import Deal, Json, Outcome
from bot.games.moves import Move, Offer
from bot.games.poker_roulette.betting import CHECK, FOLD, Betting
from bot.games.poker_roulette.dealing import STOCK, deal_from, held_by
from bot.games.poker_roulette.payments import Payout, pay_out
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import SeenDraw, State, View

# The deal pauses before these laps, so that people can follow it.
PAUSE_BEFORE_LAPS = (3, 6)


class PokerRules:
    def start(self, deal: Deal, /) -> State:
        betting = Betting.after_antes(deal.ante, deal.dealer, deal.stacks)
        draws = deal_from(deal.seed, betting.order)
        with_betting = bool(deal.options["betting"])
        return State(deal.ante, deal.dealer, with_betting, draws, len(betting.order), betting)

    def to_act(self, state: State, /) -> int | None:
        return state.betting.turn

    def advance(self, state: State, /) -> State:
        if not state.is_dealing:
            return state
        if state.lingering:
            return replace(state, lingering=False)
        state = replace(state, dealt=_next_pause(state))
        if state.with_betting and not state.is_dealing:
            state = replace(state, betting=state.betting.opened())
        return replace(state, lingering=state.is_over)

    def view(self, state: State, seat: int | None, /) -> View:
        draws = state.draws[: state.dealt]
        own_draws = tuple(draw for draw in draws if draw.seat == seat)
        return View(
            seat=seat,
            ante=state.ante,
            dealer=state.dealer,
            with_betting=state.with_betting,
            is_dealing=state.is_dealing,
            seen_draws=tuple([_seen_draw(draw.kind, draw.seat, len(draw.kept)) for draw in draws]),
            betting=state.betting,
            own_draws=own_draws,
            cards=held_by(seat, own_draws),
            shown=_shown(state),
            payout=_payout(state),
        )

    def offer(self, view: View, /) -> Offer:
        return view.betting.offer_for(view.own_seat) if view.on_turn else Offer()

    def apply(self, state: State, move: Move, /) -> State:
        assert state.betting.turn is not None
        return replace(state, betting=state.betting.after(state.betting.turn, move))

    def safe_move(self, view: View, /) -> Move:
        return FOLD if view.betting.to_call(view.own_seat) else CHECK

    def is_formality(self, view: View, /) -> bool:
        return False

    def outcome(self, state: State, /) -> Outcome | None:
        payout = _payout(state)
        return Outcome(payout.stacks) if payout else None

    def events(self, state: State, /) -> list[Json]:
        dealing = [draw.event() for draw in state.draws[: state.dealt]]
        return dealing + [action.event() for action in state.betting.actions]


def _next_pause(state: State) -> int:
    laps: Counter[int] = Counter()
    lap = 0
    for index, draw in enumerate(state.draws):
        laps[draw.seat] += draw.kind != STOCK
        if laps[draw.seat] > lap:
            lap += 1
            if lap in PAUSE_BEFORE_LAPS and index > state.dealt:
                return index
    return len(state.draws)


_seen_draw = cache(SeenDraw)  # there are few kinds, and every view has dozens


def _shown(state: State) -> tuple[tuple[int, Cards], ...]:
    if not state.is_over or len(state.betting.still_in) < 2:
        return ()
    return tuple((seat, held_by(seat, state.draws)) for seat in state.betting.still_in)


def _payout(state: State) -> Payout | None:
    if not state.is_over:
        return None
    return pay_out(state.betting, {seat: rank_hand(cards) for seat, cards in _shown(state)})


RULES = PokerRules()
