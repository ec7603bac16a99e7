"""Every reason that the expert gives is checked against the view and its own figures."""

import random
import re
from functools import cache
from importlib.resources import files

import pytest

from bot.games.cards import Deck
from bot.games.julepe import JULEPE
from bot.games.julepe.dealing import DECK
from bot.games.julepe.expert.player import best_discard, prospect_of, prospects
from bot.games.julepe.hand_scene import penalty_of
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP, PASS, STAY, View, discard
from bot.games.julepe.tricks import beats, best_of
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from tests.games.julepe.hands import after, at_the_tricks, on_turn, random_hand, rigged, throw
from tests.wording import says

SAY = Localizer()
OTHER = "KS QS JS 7S 6S"
THIRD = "2H 4H 5H 6H 7H"


@cache
def views():
    hands = (random_hand(number, ["casual", "casual", "random"]) for number in range(70))
    # Thin hands: with nothing to lose, and where failing is likely but winning pays more.
    thin = [
        after(rigged(OTHER, hand, THIRD, carried=150, stacks=(999, stack, 999)), NO_SWAP, *first)
        for hand in ("4D 4S 2C 4C 5C", "KD 4S 2C 4C 5C", "4D 5D 2C 4C 5C", "3D 4S 2C 4C 5C")
        for stack in (5, 999)
        for first in ([PASS], [STAY, throw("JS 7S 6S")], [STAY, throw(OTHER)])
    ]
    crowd = rigged(OTHER, THIRD, "KD QD 2C 4C 5C", "KH QH JH KC QC", carried=150, stacks=(999,) * 4)
    thin.append(after(crowd, NO_SWAP, STAY, throw("JS 7S 6S"), STAY, throw("2H 4H 5H")))
    # Second of three to play, with a card that may or may not hold.
    second = [
        after(at_the_tricks("5S KC QC JC 7C", f"{high} 2S {rest}", THIRD), "5S")
        for high in ("KS", "3S")
        for rest in ("4D 2C 4C", "AD 2C 4C")
    ]
    return [
        on_turn(state) for state in (*thin, *second, *(s for states in hands for s in states[:-1]))
    ]


def hint(view):
    return JULEPE.hint(view, random.Random(0))


def about(percent, chance):
    return abs(percent - 100 * min(max(chance, 0.05), 0.95)) <= 2.5


def still_out(view):
    table = view.table
    gone = [*view.held, *(c for trick in table.tricks for c in trick.cards), *table.trick_cards]
    return [c for c in DECK if c not in gone and (table.swapped or c != table.turn_up)]


def check(why, view, best, other):
    """The keys that it is made of, once each has been found true."""
    table, seat, said = view.table, view.seat, dict(why.args)
    trump, card = table.trump, (*best.move.cards, None)[0]
    assert best.chips >= other.chips

    def beaten_by(card):
        return [c for c in still_out(view) if beats(c, card, trump)]

    def is_ahead(card):
        return not table.trick or best_of((*table.trick_cards, card), trump) == card

    match why.key.removeprefix("julepe-"):
        case "why":
            is_true = True
        case "why-hand":
            trumps = [c for c in view.held if c.suit is trump]
            height = "low" if all(c.rank in "24567J" for c in trumps) else "other"
            height = "top" if any(not beaten_by(c) for c in trumps) else height
            is_true = said == {
                "trumps": len(trumps),
                "players": len(table.playing),
                "height": height,
            }
        case "why-risky":
            is_true = best.move == PASS and about(said["percent"], 1 - other.safe)
            is_true &= said.pop("penalty") == penalty_of(table, seat)
        case "why-strong":
            is_true = best.move == STAY and about(said["percent"], best.safe) and best.safe >= 0.5
        case "why-short":
            is_true = said["chips"] == table.stacks[seat] - table.ante_of(seat)
            is_true &= said["chips"] < table.least_pot_with(seat)
            is_true &= best.move == STAY and about(said["percent"], best.wins)
        case "why-worth":
            is_true = best.move == STAY and about(said["percent"], best.wins)
        case "why-safer":
            is_true = about(said["percent"], best.safe) and about(said["other"], other.safe)
            is_true &= said["percent"] > said["other"]
        case "why-wins":
            is_true = about(said["percent"], best.wins) and about(said["other"], other.wins)
            is_true &= said["percent"] > said["other"]
        case "why-chips":
            is_true = said["chips"] == pytest.approx(best.chips - other.chips, rel=0.05, abs=0.5)
        case "because-swap-risk":
            is_true = best.move == NO_SWAP and said["risk"] == table.swap_risk
        case "because-gets":
            is_true = best.move.action == "swap" and said["card"].cards == table.turn_up
        case "because-keeps" | "because-saves":
            kept = said["card"].cards
            is_true = kept in other.move.cards and kept not in best.move.cards
        case "because-trump":
            is_true = card.suit != trump == other.move.cards[0].suit
        case "because-draws":
            is_true = said["cards"] == len(best.move.cards) > len(other.move.cards)
        case "because-takes":
            is_true = is_ahead(card) and len(table.trick_cards) == len(table.playing) - 1
        case "because-top":
            is_true = is_ahead(card) and all(c.suit != card.suit for c in beaten_by(card))
        case "because-ahead":
            is_true = is_ahead(card) and not is_ahead(other.move.cards[0])
        case "because-high":
            is_true = is_ahead(card) and len(beaten_by(card)) < len(beaten_by(other.move.cards[0]))
    assert is_true, (SAY(why), view, view.held)
    parts = (part for part in said.values() if isinstance(part, Text))
    return {why.key}.union(*(check(part, view, best, other) for part in parts))


def test_each_kind_of_reason_for_a_mistake_is_true():
    kinds, habits = set(), set()
    for view in views():
        best, *others = prospects(view)
        for other in [other for other in others if not other.is_close_to(best)][:2]:
            explanation = JULEPE.explain(view, best.move, other.move)
            kinds |= check(dict(explanation.reason.args)["why"], view, best, other)
            habits.add(f"julepe-habit-{explanation.habit}")
    wording = files("bot.locales").joinpath("en", "julepe-hints.ftl").read_text("utf-8")
    assert kinds | habits == {
        *re.findall(r"^julepe-(?:why|because|habit)\S*", wording, re.MULTILINE)
    }


def test_a_hint_is_true_and_short_and_says_when_it_is_close():
    kinds = set()
    for view in views():
        reason, (best, *others) = hint(view).reason, prospects(view)
        others = [o for o in others if not o.move.action == best.move.action == "swap"]
        close = [other.is_close_to(best) for other in others]
        kinds.add(kind := reason.key.removeprefix("julepe-hint").lstrip("-"))
        assert {
            "forced": not others,
            "lost": view.table.is_lost_for(view.seat),
            "level": all(close),
            "narrow": close == [True],
            "close": any(close) and not all(close),
            "": not any(close),
        }[kind]
        if why := dict(reason.args).get("why"):
            # It is the very reason that a review would give for one of the other moves.
            reasons = (JULEPE.explain(view, best.move, other.move).reason for other in others)
            assert Text("julepe-explanation", why=why) in reasons
        if fact := dict(reason.args).get("fact"):
            reasons = (JULEPE.explain(view, best.move, other.move).reason for other in others)
            assert fact in (dict(dict(each.args)["why"].args)["fact"] for each in reasons)
        for language in languages():
            words = Localizer(language, Deck.SPANISH)(reason)
            assert len(words.split()) <= 36 and ". " not in words, words
    assert kinds == {"forced", "lost", "level", "narrow", "close", ""}


def test_a_thin_hand_is_passed_for_its_risk():
    words = SAY(
        hint(
            on_turn(after(rigged("4D 4S 2C 5C 6C", OTHER, THIRD, "KH QH JH KC QC"), NO_SWAP))
        ).reason
    )
    assert words.startswith("**Pass**: with one low trump, you would fail about")
    assert words.endswith("pay 10 to 20.")


def test_a_hint_to_play_names_the_discard_that_the_expert_goes_on_to_make():
    for view in views():
        if view.table.phase is Phase.DECLARE and (advice := hint(view)).move == STAY:
            thrown = best_discard(view).cards
            then = view.table.after_stay(view.seat)
            assert prospects(View(then, view.seat, view.held))[0].move.cards == thrown
            named = dict(dict(advice.reason.args)["advice"].args)
            kept = {*view.held} - {*thrown} if thrown else set()
            assert {*named["cards"].cards} == (
                {*thrown} if named.get("named") == "thrown" else kept
            )


def test_it_says_when_no_card_matters():
    state = at_the_tricks("AD 3D KD QD JD", OTHER)
    assert says(SAY(hint(on_turn(state)).reason), "julepe-hint-level")
    state = after(at_the_tricks("AD 3D KD QD JD", OTHER), "AD", "KS", "3D", "QS", "KD", "JS")
    assert says(SAY(hint(on_turn(after(state, "QD", "7S", "JD"))).reason), "julepe-hint-forced")


def test_discards_are_valued_in_any_order():
    view = on_turn(after(rigged("AD 3D 2C 4C 5C", OTHER), NO_SWAP, STAY))
    best = prospects(view)[0]
    backwards = discard(best.move.cards[::-1])
    assert backwards != best.move and prospect_of(prospects(view), backwards) == best
    assert JULEPE.evaluate(view, random.Random(0), [backwards]).cost_of(backwards) == 0
