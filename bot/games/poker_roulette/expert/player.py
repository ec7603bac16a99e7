"""The expert's move, and the reason for it."""

import random
from dataclasses import dataclass
from math import prod

from bot.games.contract import Hint
from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, Betting, raise_to
from bot.games.poker_roulette.expert import heads_up
from bot.games.poker_roulette.expert.heads_up import NEARLY_ALL_IN
from bot.games.poker_roulette.expert.ranges import band_of, beaten
from bot.games.poker_roulette.expert.reading import read_table
from bot.games.poker_roulette.expert.strategy import folds_needed, make_plan, pots_on_calling
from bot.games.poker_roulette.phrases import say
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View

# Shares of the pot, drawn without looking at the cards so that a size gives nothing away.
BET_SIZES = (0.5, 0.5, 0.75, 0.75, 1.25)
RAISE_SIZES = (0.5, 1.0, 1.0)
STRONG = 0.75  # the chance of being best from which a check is a trap


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    motive: str  # names the hint's sentence
    chance: float  # of holding the best hand among the players still in
    needed: float = 0.0  # to break even: the chance for a call, the folds for a bluff


def expert(view: View, rng: random.Random) -> Move:
    return _solved_move(view, rng) or advise(view, rng).move


def hint(view: View, rng: random.Random) -> Hint:
    advice, betting = advise(view, rng), view.betting
    reason = say(
        f"hint-{advice.motive}",
        move=say("hint-raise" if betting.current else "hint-bet", chips=advice.move.number),
        chips=betting.to_call(view.own_seat),
        chance=say("hint-chance", percent=_percent(advice.chance)),
        needed=_percent(advice.needed),
    )
    return Hint(advice.move, reason)


def advise(view: View, rng: random.Random) -> Advice:
    betting, seat, band = view.betting, view.own_seat, band_of(rank_hand(view.cards))
    public, reads = read_table(view)
    chance = prod(beaten(reads[rival].merged())[band] for rival in betting.rivals(seat))
    if move := _solved_move(view, rng):
        return _explained(betting, seat, move, chance)
    size = _size(betting, seat, rng)
    # Bluffs balance the good opening bets only if every hand opens by one and the same plan.
    plan = make_plan(betting, seat, size, reads if betting.current else public)
    shares = [plan.value[band], plan.bluff[band], plan.call[band], plan.trap[band]]
    (motive,) = rng.choices(
        ["value", "bluff", "call", "trap", "give-up"], [*shares, max(0.0, 1 - sum(shares))]
    )
    if size and motive in ("value", "bluff"):
        return Advice(raise_to(size), motive, chance, folds_needed(betting, seat, size))
    if not betting.to_call(seat):
        return Advice(CHECK, "trap" if motive == "trap" else "check", chance)
    return _call_or_fold(betting, seat, chance, calls=motive == "call")


def _solved_move(view: View, rng: random.Random) -> Move | None:
    kind = heads_up.kind_of(rank_hand(view.cards), sum(card.is_joker for card in view.cards))
    chances = heads_up.chances(view.betting, view.ante, view.own_seat, kind)
    return rng.choices(list(chances), list(chances.values()))[0] if chances else None


def _explained(betting: Betting, seat: int, move: Move, chance: float) -> Advice:
    """A solved strategy gives no reasons, so the odds must suggest one."""
    if move.action == RAISE:
        motive = "value" if chance > 0.5 else "bluff"
        return Advice(move, motive, chance, folds_needed(betting, seat, move.number))
    if move == CHECK:
        return Advice(CHECK, "trap" if chance > STRONG and not betting.actions else "check", chance)
    return _call_or_fold(betting, seat, chance, calls=move == CALL)


def _call_or_fold(betting: Betting, seat: int, chance: float, *, calls: bool) -> Advice:
    pots = [chips for chips, _ in pots_on_calling(betting, seat)]
    needed = betting.to_call(seat) / sum(pots)
    if not calls:
        return Advice(FOLD, "fold" if chance < needed else "close-fold", chance, needed)
    if chance >= needed:
        return Advice(CALL, "call", chance, needed)
    return Advice(CALL, "side-pot" if any(pots[1:]) else "bluff-catch", chance, needed)


def _size(betting: Betting, seat: int, rng: random.Random) -> int | None:
    if not (raises := betting.raises_for(seat)):
        return None
    size = betting.pot_raise(seat, rng.choice(RAISE_SIZES if betting.current else BET_SIZES))
    most = min(raises.most, max(betting.reach(rival) for rival in betting.rivals(seat)))
    return max(raises.least, most if size >= NEARLY_ALL_IN * most else size)


def _percent(chance: float) -> int:
    return min(99, max(1, round(100 * chance)))
