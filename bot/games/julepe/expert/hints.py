"""The expert's move, with the reason and the odds in words."""

import random
from statistics import fmean

from bot.games.contract import Hint
from bot.games.julepe.expert.futures import Ending, Futures
from bot.games.julepe.expert.player import expert
from bot.games.julepe.table import Phase
from bot.games.julepe.tricks import winners_among
from bot.games.julepe.view import NO_SWAP, STAY, SWAPS, View
from bot.games.moves import Move
from bot.locales.text import Text

_DEALS = 300


def hint(view: View, rng: random.Random) -> Hint:
    """The odds come from new deals: those that chose the move would flatter it."""
    move = expert(view, rng)
    advice = _advice(view, move)
    futures = Futures(view, rng)
    table, seat = view.table, view.seat
    assert seat is not None
    endings = _contested(futures, STAY if table.phase is Phase.DECLARE else move)
    if not endings:
        return Hint(move, advice)
    figures: dict[str, object] = {"made": _made(endings), "won": _won(endings)}
    if table.phase is Phase.SWAP:
        others = _contested(futures, SWAPS[0] if move == NO_SWAP else NO_SWAP)
        figures |= {"other_made": _made(others), "other_won": _won(others)}
        key = "julepe-odds-no-swap" if move == NO_SWAP else "julepe-odds-swap"
    elif table.phase is Phase.DECLARE:
        pot = round(fmean(ending.pot for ending in endings))
        figures["cost"] = min(pot, table.stacks[seat] - table.ante_of(seat))
        key = f"julepe-odds-{move.action}"
    else:
        figures["needed"] = table.needed_by(seat)
        key = "julepe-odds-safe" if table.wanted_by(seat) <= 0 else "julepe-odds-open"
        if table.is_lost_for(seat):
            key = "julepe-odds-lost"
    return Hint(move, Text(key, advice=advice, **figures))


def _contested(futures: Futures, move: Move) -> list[Ending]:
    """Imagined hands in which there are tricks to play."""
    imagined = (futures.imagine([move]) for _ in range(_DEALS))
    return [endings[0] for endings in imagined if endings and endings[0].pot]


def _made(endings: list[Ending]) -> int:
    return round(100 * fmean(ending.made for ending in endings))


def _won(endings: list[Ending]) -> int:
    return round(100 * fmean(ending.won for ending in endings))


def _advice(view: View, move: Move) -> Text:
    if move.action == "play":
        return Text("julepe-advice-play", card=move.cards[0], motive=_motive(view, move))
    if move.cards:
        return Text("julepe-advice-discard", cards=move.cards)
    return Text("julepe-advice", action=move.action)


def _motive(view: View, move: Move) -> str:
    trick, trump = view.table.trick_cards, view.table.trump
    if len(view.playable) == 1:
        return "forced"
    if trick:
        return "beat" if winners_among(move.cards, trick, trump) else "yield"
    saves_trumps = move.cards[0].suit is not trump and any(c.suit is trump for c in view.held)
    return "save" if saves_trumps else "lead"
