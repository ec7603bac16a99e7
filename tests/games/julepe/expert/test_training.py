"""The trainer has rules of its own, on arrays. These hold them to the real ones."""

import random
from dataclasses import replace

import numpy as np
import pytest

from bot.games.cards import Suit
from bot.games.julepe.casual import casual
from bot.games.julepe.dealing import Pack
from bot.games.julepe.expert.bits import BIT_OF, TRUMPS, bits_of
from bot.games.julepe.expert.judgement import card_rows, draw_rows
from bot.games.julepe.expert.network import Network
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, discard, play
from tests.games.julepe.hands import RULES, after, on_turn, rigged
from tools.julepe_training import tables, train, trials, tricks
from tools.julepe_training.learner import Learner
from tools.julepe_training.masks import highest, rows_of

BITS = BIT_OF[Suit.DIAMONDS]
CARD_OF = {bit: card for card, bit in BITS.items()}


def cards(mask):
    return tuple(CARD_OF[bit] for bit in bits_of(int(mask)))


def sample(count):
    """Single tables, the rarer house rules and styles among them."""
    rng = np.random.default_rng(5)
    dealt = tables.deal(count, rng)
    for rule in ("must_beat", "may_excuse", "dealer_stakes", "double", "next_pot"):
        setattr(dealt, rule, rng.random(count) < 0.3)
    dealt.style[:, ::2] = rng.integers(len(tables.Style), size=(tables.SEATS, count // 2))
    return [rows_of(dealt, np.array([row])) for row in range(count)]


def real_hand(table):
    hands = [" ".join(cards(hand)) for hand in table.hands[:, 0] if hand]
    return rigged(
        *hands,
        turn_up=CARD_OF[table.turn_up[0]],
        stacks=(10_000,) * len(hands),
        carried=5 * int(table.carried[0]),
        must_beat=bool(table.must_beat[0]),
        may_excuse=bool(table.may_excuse[0]),
        stake="dealer" if table.dealer_stakes[0] else "players",
        swap_risk="double" if table.double[0] else "three_tricks",
        penalties="next_pot" if table.next_pot[0] else "winner",
    )


def follow_draws(state, table, until):
    """Make the trainer's declarations by the real rules, which must allow the cards it drew."""
    absent = tables.SEATS - table.seated[0]
    while state.table.phase in (Phase.DECLARE, Phase.DISCARD) and state.table.turn + absent < until:
        seat, held = state.table.turn + absent, on_turn(state).held
        if not table.playing[seat, 0]:
            state = after(state, PASS)
            continue
        state = after(state, STAY) if state.table.phase is Phase.DECLARE else state
        hand, pack = cards(table.hands[seat, 0]), state.pack
        draws = [card for card in hand if card not in held]
        stock, pile = set(pack.stock), set(pack.pile)
        if len(draws) > len(stock):
            assert stock <= set(draws)
            stock, pile = stock | pile, set()
        assert set(draws) <= stock and len(draws) == table.drawn[seat, 0]
        state = replace(state, pack=Pack("seed", (*draws, *stock - set(draws)), tuple(pile)))
        state = after(state, discard(tuple(card for card in held if card not in hand)))
    return state


def up_to_the_learner(table, swaps):
    state, before = real_hand(table), cards(table.hands[-1, 0])
    tables.swap(table, np.array([swaps]))
    gone = [place for place, card in enumerate(before) if card not in cards(table.hands[-1, 0])]
    state = after(state, SWAPS[gone[0]] if swaps else NO_SWAP)
    tables.speak_before_me(table)
    return follow_draws(state, table, table.me[0])


def test_the_features_before_the_tricks_are_those_of_the_real_view():
    yes, no, compared = np.array([True]), np.array([False]), 0
    for number, table in enumerate(sample(200)):
        if table.me[0] == tables.DEALER:
            blind = trials.features_of(table, yes, no, np.array([0]))
            assert draw_rows(on_turn(real_hand(table)))[NO_SWAP] == blind[:, 0].tolist()
        state = up_to_the_learner(table, number % 3 == 0)
        for move, row in draw_rows(on_turn(state)).items() if state.table.turn is not None else ():
            passes = np.array([move == PASS])
            kept = (table.my_hand ^ sum(map(BITS.get, move.cards))) * ~passes
            assert trials.features_of(table, no, passes, kept)[:, 0].tolist() == row
            compared += 1
    assert compared > 400


def follow_cards(state, hands, table, until_me):
    """Play by the real rules the cards that have left the trainer's hands."""
    me = int(table.me[0] - tables.SEATS + table.seated[0])
    order = sorted({me, *state.table.playing}, key=lambda seat: (seat - me) % tables.SEATS)
    while state.table.phase is Phase.PLAY and not (until_me and state.table.turn == me):
        view = on_turn(state)
        player = order.index(view.seat)
        if not (gone := set(view.held) - set(cards(hands.hands[player, 0]))):
            break
        (card,) = gone
        if player and hands.style[player, 0] == tables.Style.CASUAL:
            assert casual(view, None).cards[0].rank == card.rank
        state = after(state, play(card))
    return state, me


def test_the_tricks_their_features_and_the_payout_are_those_of_the_real_rules():
    rng, choose, compared = np.random.default_rng(0), random.Random(0).choice, 0
    for number, table in enumerate(sample(200)):
        state = up_to_the_learner(table, number % 3 == 0)
        plays = (table.me == tables.DEALER) | (number % 5 > 0)
        tables.speak_from_me(table, plays, table.my_hand & (TRUMPS | 0o700 << number % 24))
        if (state := follow_draws(state, table, tables.SEATS)).table.phase is Phase.OVER:
            continue
        hands = tricks.begin(table)
        for _ in range(5):
            tricks.play_up_to_me(hands, rng)
            state, me = follow_cards(state, hands, table, until_me=True)
            rows = card_rows(on_turn(state)) if plays else {}
            assert set(rows) == set(cards(tricks.my_legal_cards(hands)[0]))
            for card, row in rows.items():
                assert tricks.features_of(hands, np.array([BITS[card]]))[:, 0].tolist() == row
                compared += 1
            tricks.play_from_me(hands, np.array([choose([*map(BITS.get, rows)] or [0])]), rng)
            state, me = follow_cards(state, hands, table, until_me=False)
        outcome, end = RULES.outcome(state), state.table
        chips = outcome.stacks[me] - end.chips_of(me) + outcome.carried / len(end.order)
        assert tricks.my_payout(hands)[0] * end.pot == pytest.approx(chips, abs=0.51)
    assert compared > 1000


@pytest.mark.soak
def test_a_little_training_beats_playing_the_highest_card(monkeypatch):
    monkeypatch.setattr(train, "DEALS", 4000)
    learner = train.train_cards(8, np.random.default_rng(0))

    def winnings(judge):
        hands = train.hands_to_study(rng := np.random.default_rng(1))
        return trials.CardTrials(judge, rng).payouts(hands, hands.players == 0).mean()

    assert winnings(learner) > winnings(lambda rows: np.arange(rows.shape[1])) + 0.05


def test_the_packed_network_gives_the_trainers_figures():
    hands = train.hands_to_study(rng := np.random.default_rng(0))
    features = tricks.features_of(hands, highest(hands.hands[0]))[:, :20]
    learner = Learner([len(features), 30, 20], rng)
    learner.biases = [rng.normal(size=len(biases)).astype(np.float32) for biases in learner.biases]
    learner.mean += 1
    stored, figures = learner.in_whole_numbers(), learner(features)
    assert list(map(Network(stored), features.T.tolist())) == pytest.approx(figures, abs=0.003)
    assert Learner.of(stored, rng)(features) == pytest.approx(figures, abs=0.003)
    with pytest.raises(ValueError, match="other features"):
        Network(stored)([1, 2, 3])
