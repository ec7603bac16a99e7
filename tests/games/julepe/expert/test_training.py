"""The trainer has rules of its own, on arrays. These hold them to the real ones."""

from functools import partial
from importlib.resources import files
from itertools import pairwise

import numpy as np
import pytest

from bot.games.julepe.dealing import DECK
from bot.games.julepe.expert.bits import INTEGERS, bit_of
from bot.games.julepe.expert.features import (
    NOT_SWAPPING,
    PASSING,
    SWAPPING,
    card_features,
    draw_features,
)
from bot.games.julepe.expert.position import position_of
from bot.games.julepe.options import Penalties, Stake, SwapRisk
from bot.games.julepe.public import Phase
from tests.games.julepe.hands import RULES, on_turn, random_hand
from tools import networks
from tools.julepe import tables as arrays
from tools.julepe.players import CASUAL, Networks, features_of

SCALE = arrays.ANTE // 5


def same_deal(states):
    """The trainer's table with the real hand's cards, and the draws that it went on to have."""
    table, hands = states[0].table, states[-1].hands
    empty = arrays.CHAIRS - len(table.order)

    def first(cards):
        return [bit_of(card, table.trump) for card in dict.fromkeys([*cards, *DECK])]

    dealt = [list(hands[seat].dealt) for seat in table.order]
    dealt[-1].insert(0, dealt[-1].pop(states[-1].swap_position or 0))
    undealt = states[0].pack.stock[: 5 * empty]
    deck = first([*undealt, *(card for hand in dealt for card in hand), table.turn_up])
    orders = [*[deck] * empty, *(first(hands[seat].draws) for seat in table.order), deck]
    stacks = [0] * empty + [SCALE * table.stacks[seat] for seat in table.order]
    rules = [table.must_beat, table.may_excuse, table.penalties is Penalties.NEXT_POT]
    rules += [table.swap_risk is SwapRisk.DOUBLE, table.stake is Stake.DEALER]
    parts = stacks, SCALE * table.carried, rules, orders
    return arrays.Tables(arrays.Deals(*(np.array([part], int) for part in parts)))


def places(view):
    return sorted(view.held, key=lambda card: -bit_of(card, view.table.trump))


def action_between(before, after):
    view, table = on_turn(before), after.table
    if view.table.phase is Phase.SWAP:
        return SWAPPING if table.swapped else NOT_SWAPPING
    if view.seat in table.passed:
        return PASSING
    hand = after.hands[view.seat]
    if view.table.phase is Phase.PLAY:
        return [card in hand.held for card in places(view)].index(False)
    return sum((card not in hand.discards) << n for n, card in enumerate(places(view)))


def side_by_side(states):
    """Each real decision with the trainer's table at that point. Staying and drawing are one."""
    tables = same_deal(states)
    steps = [
        (before, after)
        for before, after in pairwise(states)
        if (before.table.phase, after.table.phase) != (Phase.DECLARE, Phase.DISCARD)
        or before.table.turn != after.table.turn
    ]
    while tables.step < arrays.STEPS:
        rows, _ = tables.on_turn()
        actions = []
        if len(rows):
            before, after = steps.pop(0)
            actions = [action_between(before, after)]
            yield on_turn(before), tables, rows, actions[0]
        tables.play(rows, np.array(actions, int))
    assert not steps
    yield None, tables, None, None


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_the_trainer_offers_shows_and_pays_what_the_real_rules_do(first):
    for number in range(first, first + 30):
        states = random_hand(number)
        for view, tables, rows, action in side_by_side(states):
            if view is None:
                break
            read = card_features if tables.in_tricks else draw_features
            assert features_of(tables, rows)[0].tolist() == read(position_of(view), INTEGERS)
            [legal] = tables.legal(rows)
            assert legal[action]
            if tables.in_tricks:
                assert {places(view)[n] for n in np.flatnonzero(legal)} == {*view.playable}
        table, outcome = states[-1].table, RULES.outcome(states[-1])
        for chair, seat in enumerate(table.order, arrays.CHAIRS - len(table.order)):
            [[net, safe, _]] = tables.results(np.array([0]), np.array([chair]))
            real = outcome.stacks[seat] - table.stacks[seat] + outcome.carried / len(table.order)
            assert net / SCALE == pytest.approx(real, abs=0.51)  # it splits an odd chip
            if table.playing:
                assert safe == (seat in table.playing and table.wanted_by(seat) <= 0)


def test_the_trainers_copy_of_the_expert_makes_its_moves():
    stored = (files("bot.games.julepe.expert") / name for name in ("draws.bin", "cards.bin"))
    layers = [networks.from_bytes(file.read_bytes()) for file in stored]
    copy, costs = Networks(*(partial(networks.run, each) for each in layers)), []
    for number in range(30):
        for view, tables, rows, action in side_by_side(random_hand(number, ["expert"])):
            if view:
                [own], [values] = copy(tables, rows, tables.legal(rows)), copy.outputs(tables, rows)
                costs.append(abs(values[own, 0] - values[action, 0]))
    assert len(costs) > 300 and max(costs) < 0.02  # in pots; rounding may break a near tie


def test_the_rule_of_thumb_with_its_defaults_is_casual():
    for number in range(30):
        for view, tables, rows, action in side_by_side(random_hand(number, ["casual"])):
            if view and (own := CASUAL(tables, rows, tables.legal(rows))[0]) != action:
                # Between equal ranks either card will do.
                assert tables.in_tricks and places(view)[own].rank == places(view)[action].rank
