"""Why the expert makes a move, and why another was a mistake.

A network gives no reasons, so each sentence is chosen by the figures that it quotes.
"""

import random

from bot.games.contract import Evaluation, Explanation, Hint
from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, raise_to
from bot.games.poker_roulette.expert.evaluation import HandAtSpot
from bot.games.poker_roulette.expert.spot import Spot
from bot.games.poker_roulette.phrases import say
from bot.games.poker_roulette.state import View

WEAK, LIKELY, STRONG = 0.25, 0.5, 0.7  # chances of holding the best hand
CLOSE_ANTES, CLOSE_POTS = 0.25, 0.05
MARGIN = 0.15  # of chance over the price, which the risk of a raise may outweigh
OFTEN = 0.1  # the share from which a raise is a real alternative

_Figures = dict[str, float]


def hint(view: View, rng: random.Random) -> Hint:
    position = HandAtSpot(view)
    evaluation, spot = position.evaluation(), position.spot
    move = evaluation.choose(rng)
    chips = move.number or spot.betting.to_call(spot.seat)
    advice = say("hint-move", action=_action(spot, move), chips=chips)
    if other := _close_alternative(spot, evaluation, move):
        advice = say("hint-close", move=advice, action=_action(spot, other))
    key, figures = _motive(position, move)
    return Hint(move, say(f"hint-{key}", move=advice, **_percents(position, figures)))


def explain(view: View, better: Move, made: Move) -> Explanation:
    position = HandAtSpot(view)
    key, habit, figures = _fault(position, better, made)
    evaluation = position.evaluation((better, made))
    if evaluation.cost_of(made) - evaluation.cost_of(better) <= CLOSE_ANTES * view.ante:
        key = "close"
    amounts = {
        name: say("why-amount", action=_action(position.spot, move), chips=move.number)
        for name, move in (("better", better), ("made", made))
        if move.action == RAISE
    }
    return Explanation(say(f"why-{key}", **amounts, **_percents(position, figures)), habit)


def _motive(position: HandAtSpot, move: Move) -> tuple[str, _Figures]:
    spot, chance = position.spot, position.chance
    if move.action == RAISE:
        folds, called = position.answers_to(move)
        key = _first(value=called >= LIKELY, bluff=folds > 0 and chance < WEAK, pressure=folds > 0)
        return key, {"folds": folds, "called": called}
    if move != CHECK:
        key, figures = _price(position, calling=move == CALL)
        if key == "plain":  # the strategy guards against any rival, and the odds suppose one
            key = "bluff-catch" if move == CALL else "wary"
        return key, figures
    raises = spot.betting.raises_for(spot.seat)
    if raises is None:
        return "plain", {}
    bet = raise_to(min(raises.most, max(raises.least, spot.betting.pot_raise(spot.seat, 0.5))))
    _, called = position.answers_to(bet)
    values = position.evaluation((bet,))
    gain = max(value.chips for value in values.values) - values.value_of(CHECK).chips
    key = _first(
        trap=chance >= STRONG and _can_be_raised(spot, CHECK),
        thin=chance >= WEAK and called < min(LIKELY, chance - 0.02),
        weak=chance < LIKELY,
        middling=gain <= CLOSE_ANTES * spot.ante,
    )
    return key, {"called": called}


def _fault(position: HandAtSpot, better: Move, made: Move) -> tuple[str, str, _Figures]:
    """The sentence, the habit, and the figures that the sentence quotes."""
    spot, chance = position.spot, position.chance
    if made.number > better.number:
        folds, called = position.answers_to(made)
        risked = min(made.number, spot.most) - spot.betting.bets[spot.seat]
        needed = risked / (risked + spot.betting.pot)
        key = _first(
            bluff=chance < WEAK and 0 < folds < needed - 0.01,
            thin=called < LIKELY,
            trap=better == CHECK and chance >= STRONG and _can_be_raised(spot, CHECK),
            scares=folds > (position.answers_to(better)[0] + 0.05 if better.number else LIKELY),
        )
        habit = (
            "bluffing" if chance < WEAK else "overplaying" if called < LIKELY else "missing-value"
        )
        return key, habit, {"folds": folds, "called": called, "needed": needed}
    key, figures = _price(position, calling=better != FOLD)
    if better == FOLD:
        return "wary" if key == "plain" else key, "calling-light", figures
    if made == FOLD and (better == CALL or key != "plain"):
        return key, "folding", figures
    folds, called = position.answers_to(better)
    key = _first(value=called >= LIKELY, pressure=folds > WEAK and chance < STRONG)
    habit = "missing-value" if key == "value" or chance >= STRONG else "passive"
    return key, habit, {"folds": folds, "called": called}


def _price(position: HandAtSpot, *, calling: bool) -> tuple[str, _Figures]:
    """What the price of a call says for calling, or for folding."""
    spot, betting = position.spot, position.spot.betting
    needed, level = betting.to_call(spot.seat) / spot.stake, min(betting.current, spot.most)
    key = _first(
        priced_in=calling and position.chance >= needed,
        side_pot=calling
        and any(betting.reach(s) == betting.bets[s] < level for s in betting.still_in),
        priced_out=not calling and position.chance < needed,
        not_last=not calling and position.chance < needed + MARGIN and _can_be_raised(spot, CALL),
    )
    return key, {"needed": needed}


def _first(**sentences: bool) -> str:
    """The first that is true, and otherwise one that claims nothing but the hand's chance."""
    return next((key.replace("_", "-") for key, holds in sentences.items() if holds), "plain")


def _can_be_raised(spot: Spot, move: Move) -> bool:
    after = spot.after(move).betting
    return after.turn is not None and any(
        after.raises_for(seat) and (after.to_call(seat) or after.acted_at[seat] is None)
        for seat in after.rivals(spot.seat)
    )


def _close_alternative(spot: Spot, evaluation: Evaluation, move: Move) -> Move | None:
    """A real one that is worth nearly as much. Any check is close to some tiny bluff."""
    chips = evaluation.value_of(move).chips
    most = max(CLOSE_ANTES * spot.ante, CLOSE_POTS * spot.stake)
    for other in evaluation.values:
        is_real = other.share >= OFTEN or other.move.action != RAISE
        if is_real and other.move.action != move.action and abs(other.chips - chips) <= most:
            return other.move
    return None


def _action(spot: Spot, move: Move) -> str:
    return "bet" if move.action == RAISE and not spot.betting.current else move.action


def _percents(position: HandAtSpot, figures: _Figures) -> dict[str, int]:
    """From 1 to 99, since no figure here is certain."""
    figures = {"chance": position.chance, **figures}
    return {name: min(99, max(1, round(100 * figure))) for name, figure in figures.items()}
