"""Why one move beats another: a fact of the view, and the figure that bears it out."""

import random

from bot.games.cards import Card, Cards
from bot.games.contract import Explanation, Hint
from bot.games.julepe.expert.bits import INTEGERS, TRUMPS, bit_of, mask_of
from bot.games.julepe.expert.player import Prospect, best_discard, prospect_of, prospects
from bot.games.julepe.expert.position import still_out
from bot.games.julepe.hand_scene import penalty_of
from bot.games.julepe.public import Phase
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, View
from bot.games.julepe.tricks import strength, winners_among
from bot.games.moves import Move
from bot.locales.text import Text, The

LEAST_GAP = 0.03  # between two chances, for it to be the reason
LOW_RANK = 6  # the jack
RISKY = 0.25  # the chance of failing from which that is the reason to pass


def hint(view: View, rng: random.Random) -> Hint:
    best, *others = values = prospects(view)
    advice = _advice(view, best.move)
    if not others:
        return Hint(best.move, Text("julepe-hint-forced", advice=advice))
    if view.table.is_lost_for(view.own_seat):
        return Hint(best.move, Text("julepe-hint-lost", advice=advice))
    others = [other for other in others if other.move.action != "swap" or best.move == NO_SWAP]
    worse = [other for other in others if not other.is_close_to(best)]
    if view.table.phase is Phase.DISCARD and (pat := prospect_of(values, KEEP_ALL)) in worse:
        worse = [pat]  # what a draw is worth shows best beside no draw
    if not (second := others[0]).is_close_to(best):
        reason = Text("julepe-hint", advice=advice, why=_why(view, best, worse[0]))
    elif view.table.phase is Phase.DECLARE:
        reason = Text("julepe-hint-narrow", advice=advice, why=_why(view, best, second))
    elif worse:
        fact, cards = _fact(view, best.move, worse[0].move), The(second.move.cards)
        other = Text("julepe-other", action=second.move.action, cards=cards)
        reason = Text("julepe-hint-close", advice=advice, fact=fact, other=other)
    else:
        reason = Text("julepe-hint-level", advice=advice)
    return Hint(best.move, reason)


def explain(view: View, better: Move, made: Move) -> Explanation:
    values = prospects(view)
    why = _why(view, prospect_of(values, better), prospect_of(values, made))
    return Explanation(Text("julepe-explanation", why=why), _habit(view, better, made))


def _why(view: View, best: Prospect, other: Prospect) -> Text:
    if view.table.phase is Phase.DECLARE and (why := _why_declare(view, best, other)):
        return why
    figure, fact = _figure(best, other), _fact(view, best.move, other.move)
    return Text("julepe-why", fact=fact, figure=figure) if fact else figure


def _why_declare(view: View, best: Prospect, other: Prospect) -> Text | None:
    table, seat = view.table, view.own_seat
    hand = _hand(view)
    if best.move == PASS:
        if other.safe > 1 - RISKY:
            return None
        fails = _percent(1 - other.safe)
        return Text("julepe-why-risky", hand=hand, percent=fails, penalty=penalty_of(table, seat))
    if best.safe >= 0.5:
        return Text("julepe-why-strong", hand=hand, percent=_percent(best.safe))
    spare = table.stacks[seat] - table.ante_of(seat)
    if spare < table.least_pot_with(seat):
        return Text("julepe-why-short", percent=_percent(best.wins), chips=spare)
    return Text("julepe-why-worth", percent=_percent(best.wins))


def _hand(view: View) -> Text:
    table = view.table
    trumps = mask_of(view.held, table.trump) & TRUMPS
    top = INTEGERS.highest(trumps)
    height = "low" if INTEGERS.rank(top) <= LOW_RANK else "other"
    if top > still_out(view):
        height = "top"
    counts = {"trumps": trumps.bit_count(), "players": len(table.playing)}
    return Text("julepe-why-hand", height=height, **counts)


def _figure(best: Prospect, other: Prospect) -> Text:
    if best.move != PASS:
        chances = {"safer": (best.safe, other.safe), "wins": (best.wins, other.wins)}
        for name, (ours, theirs) in chances.items():
            if ours - theirs >= LEAST_GAP and _percent(ours) > _percent(theirs):
                return Text(f"julepe-why-{name}", percent=_percent(ours), other=_percent(theirs))
    gap = best.chips - other.chips
    return Text("julepe-why-chips", chips=round(gap, 1) if gap < 1 else round(gap))


def _fact(view: View, better: Move, other: Move) -> Text | None:
    match view.table.phase:
        case Phase.SWAP if better == NO_SWAP:
            return Text("julepe-because-swap-risk", risk=str(view.table.swap_risk))
        case Phase.SWAP:
            return Text("julepe-because-gets", card=The(view.table.turn_up))
        case Phase.DISCARD:
            return _discard_fact(view, better.cards, other.cards)
        case Phase.PLAY:
            return _card_fact(view, better.cards[0], other.cards[0])
    return None


def _discard_fact(view: View, better: Cards, other: Cards) -> Text:
    if saved := [card for card in other if card not in better]:
        strongest = max(saved, key=lambda card: strength(card, view.table.trump))
        return Text("julepe-because-keeps", card=The(strongest))
    return Text("julepe-because-draws", cards=len(better))


def _card_fact(view: View, better: Card, other: Card) -> Text:
    table = view.table
    trick, trump = table.trick_cards, table.trump
    out = still_out(view)
    over, over_other = (out & INTEGERS.beaters(bit_of(card, trump)) for card in (better, other))
    winners = winners_among((better, other), trick, trump) if trick else (better, other)
    if better not in winners or (other in winners and over.bit_count() >= over_other.bit_count()):
        saves_trump = other.suit is trump and better.suit is not trump
        return Text(
            "julepe-because-trump" if saves_trump else "julepe-because-saves", card=The(other)
        )
    if len(trick) == len(table.playing) - 1:
        return Text("julepe-because-takes")
    if not over & INTEGERS.suit(bit_of(better, trump)):
        return Text("julepe-because-top")
    return Text(
        "julepe-because-high" if other in winners else "julepe-because-ahead", card=The(other)
    )


def _habit(view: View, better: Move, made: Move) -> str:
    table = view.table
    if table.phase is not Phase.PLAY:
        return made.action.replace("_", "-")
    [ours], [theirs] = better.cards, made.cards
    if not table.trick:
        leads_trump = theirs.suit is table.trump and ours.suit is not table.trump
        return "lead-trump" if leads_trump else "lead"
    return "high" if strength(theirs, table.trump) > strength(ours, table.trump) else "low"


def _percent(chance: float) -> int:
    """To the nearest five, since the rest would be noise."""
    return min(95, max(5, 5 * round(20 * chance)))


def _advice(view: View, move: Move) -> Text:
    # A person plays and discards in one step, and the value of playing supposes this discard.
    if move == STAY and (cards := best_discard(view).cards):
        return Text("julepe-advice-draw", **_shorter_list(view, cards))
    if move.action == "discard" and move.cards:
        return Text("julepe-advice-discard", **_shorter_list(view, move.cards))
    action = "keep" if move == KEEP_ALL else move.action
    return Text("julepe-advice", action=action, cards=The(move.cards))


def _shorter_list(view: View, thrown: Cards) -> dict[str, object]:
    """The cards to change or those to keep, so that never more than two are spelt out."""
    kept = tuple(card for card in view.held if card not in thrown)
    if len(kept) > 1 and {*kept} == {card for card in view.held if card.suit is view.table.trump}:
        return {"named": "trumps", "cards": The(kept)}
    if len(thrown) < len(kept):
        return {"named": "thrown", "cards": The(thrown)}
    return {"named": "kept" if kept else "none", "cards": The(kept)}
