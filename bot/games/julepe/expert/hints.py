"""The expert's move, with the reason and the odds in words."""

import random
from statistics import fmean
from typing import NamedTuple

from bot.games.contract import Hint
from bot.games.julepe.expert.futures import Futures
from bot.games.julepe.expert.player import expert
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import NO_SWAP, STAY, SWAPS, View
from bot.games.julepe.tricks import TRICKS, winners_among
from bot.games.moves import Move
from bot.locales.text import Text

_DEALS = 300
# The expert weighs each card, and so does better than its rules of thumb do in imagined hands.
_ODDS_GAINED_A_TRICK = 1.03


class _Odds(NamedTuple):
    made: int  # per cent
    won: int
    pot: int


def hint(view: View, rng: random.Random) -> Hint:
    """The odds come from new deals: those that chose the move would flatter it."""
    move = expert(view, rng)
    return Hint(move, _reason(view, move, Futures(view, rng)) or _advice(view, move))


def _reason(view: View, move: Move, futures: Futures) -> Text | None:
    table, seat, advice = view.table, view.seat, _advice(view, move)
    assert seat is not None
    if table.is_lost_for(seat):
        return Text("julepe-odds-lost", advice=advice, needed=table.needed_by(seat))
    if not (odds := _odds(table, futures, STAY if table.phase is Phase.DECLARE else move)):
        return None
    if table.wanted_by(seat) <= 0:
        return Text("julepe-odds-safe", advice=advice, won=odds.won)
    figures = {"advice": advice, "made": odds.made, "won": odds.won}
    if table.phase is Phase.DECLARE:
        cost = min(odds.pot, table.stacks[seat] - table.ante_of(seat))
        return Text(f"julepe-odds-{move.action}", cost=cost, **figures)
    if table.phase is not Phase.SWAP:
        return Text("julepe-odds-open", needed=table.needed_by(seat), **figures)
    if not (other := _odds(table, futures, SWAPS[0] if move == NO_SWAP else NO_SWAP)):
        return None
    key = "julepe-odds-no-swap" if move == NO_SWAP else "julepe-odds-swap"
    return Text(key, other_made=other.made, other_won=other.won, **figures)


def _odds(table: PublicState, futures: Futures, move: Move) -> _Odds | None:
    """Over the imagined hands in which there are tricks to play, if any could be imagined."""
    imagined = (futures.imagine([move]) for _ in range(_DEALS))
    endings = [endings[0] for endings in imagined if endings and endings[0].pot]
    if not endings:
        return None
    gain = _ODDS_GAINED_A_TRICK ** (TRICKS - len(table.tricks))

    def percent(share: float) -> int:
        return round(100 * share * gain / (share * gain + 1 - share))

    return _Odds(
        made=percent(fmean(ending.made for ending in endings)),
        won=percent(fmean(ending.won for ending in endings)),
        pot=round(fmean(ending.pot for ending in endings)),
    )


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
