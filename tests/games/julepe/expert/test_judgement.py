import random
from statistics import fmean

import pytest

from bot.games.julepe import JULEPE
from bot.games.julepe.casual import casual
from bot.games.julepe.expert.judgement import judge
from bot.games.julepe.expert.player import expert
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP
from tests.games.conformance import every_combination
from tests.games.julepe.hands import RULES, after, on_turn, rigged, start


def test_it_judges_only_legal_moves_under_any_rules():
    for number, options in enumerate(every_combination(JULEPE) * 2):
        state = start(2 + number % 5, seed=str(number), carried=number % 3 * 20, **options)
        while state.table.phase is not Phase.OVER:
            view = on_turn(state)
            assert all(move in RULES.offer(view) for move in judge(view))
            state = after(state, JULEPE.decide("random", view, random.Random(number)))


@pytest.mark.parametrize("phase", [Phase.DISCARD, Phase.PLAY])
@pytest.mark.soak
def test_the_chips_that_it_expects_come_true(phase):
    """Fails if the features have changed and the networks were not trained again."""
    pairs = []
    for number in range(900):
        seat, expected = 5 - number % 2 * (number % 5), None
        state = start(6, seed=str(number), stacks=(1000,) * 6)
        while state.table.phase is not Phase.OVER:
            view = on_turn(state)
            if view.seat == seat and view.table.phase is phase and expected is None:
                expected = max(judge(view).values())
            state = after(state, (expert if view.seat == seat else casual)(view, None))
        if expected is not None:
            pairs.append((expected, RULES.outcome(state).stacks[seat] - 1000))
    pairs.sort()
    for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
        expected, won = map(fmean, zip(*half, strict=True))
        assert won == pytest.approx(expected, abs=5) and abs(expected) > 10


@pytest.mark.parametrize(("stacks", "imagines"), [((100, 100, 100), False), ((100, 100, 19), True)])
def test_it_imagines_deals_only_if_somebody_could_not_pay_the_pot(stacks, imagines):
    hands = ("QD JD 2H 4H 5H", "KS QS JS 7S 6S", "KC QC JC 7C 6C")
    rng = random.Random(0)
    expert(on_turn(after(rigged(*hands, stacks=stacks), NO_SWAP)), rng)
    assert (rng.getstate() != random.Random(0).getstate()) == imagines
