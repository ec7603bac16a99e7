"""The best move in one sentence, with the chips that it gains over another as the reason."""

import random

from bot.games.cards import Cards
from bot.games.contract import Evaluation, Hint
from bot.games.julepe.casual import casual_discards
from bot.games.julepe.expert.player import evaluate, sensible_moves
from bot.games.julepe.public import Phase
from bot.games.julepe.state import KEEP_ALL, STAY, View
from bot.games.moves import Move
from bot.locales.text import Text, The

_LEAST_SHOWN = 0.1  # chips
_CLEAR = 1.5  # standard errors


def hint(view: View, rng: random.Random) -> Hint:
    assert view.seat is not None
    if view.table.phase is Phase.PLAY and len(moves := sensible_moves(view)) == 1:
        key = "julepe-hint-forced" if len(view.playable) == 1 else "julepe-hint-lost"
        return Hint(moves[0], Text(key, advice=_advice(view, moves[0])))
    evaluation = evaluate(view, rng)
    return Hint(evaluation.best.move, _reason(view, evaluation))


def _reason(view: View, evaluation: Evaluation) -> Text:
    move = evaluation.best.move
    if (rival := _clearly_worse(evaluation)) is None:
        return Text("julepe-hint-close", advice=_advice(view, move))
    figures = {"advice": _advice(view, move), "chips": _rounded(evaluation.cost_of(rival))}
    if move.action == "play":
        return Text("julepe-hint-card", other=The(rival.cards[:1]), **figures)
    return Text("julepe-hint-gain", action=_action(move), **figures)


def _clearly_worse(evaluation: Evaluation) -> Move | None:
    """The best of the moves that are behind by more than noise. A draw is set against none."""
    draws = _action(evaluation.best.move) == "discard"
    for value in evaluation.values:
        behind = evaluation.cost_of(value.move) >= max(_CLEAR * value.error, _LEAST_SHOWN)
        if behind and (value.move == KEEP_ALL or not draws):
            return value.move
    return None


def _rounded(chips: float) -> float:
    """Two digits at most: the third would be noise."""
    return round(chips, 1) if chips < 1 else round(float(f"{chips:.2g}"))


def _action(move: Move) -> str:
    return "keep" if move == KEEP_ALL else move.action


def _advice(view: View, move: Move) -> Text:
    # A person plays and discards in one step, and the value of playing supposes this discard.
    if move == STAY and (cards := casual_discards(view.held, view.table.trump)):
        return Text("julepe-advice-draw", **_shorter_list(view.held, cards))
    if move.action == "discard" and move.cards:
        return Text("julepe-advice-discard", **_shorter_list(view.held, move.cards))
    return Text("julepe-advice", action=_action(move), cards=The(move.cards))


def _shorter_list(held: Cards, thrown: Cards) -> dict[str, object]:
    """The cards to change or those to keep, so that never more than two are spelt out."""
    kept = tuple(card for card in held if card not in thrown)
    if len(thrown) < len(kept):
        return {"named": "thrown", "cards": The(thrown)}
    return {"named": "kept" if kept else "none", "cards": The(kept)}
