import math
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from bot.games.cards import JOKERS, NATURALS
from bot.games.chance import Shoe, _below, _words, shuffled
from bot.games.julepe.dealing import DECK
from tests import shuffle_checker as checker

PAGE = Path(__file__).parents[2] / "docs" / "shuffles.md"
SHOE = Shoe(bytes(range(32)).hex(), ("1001", "1002"))


def test_the_published_vectors_hold_for_the_product_and_the_second_checker():
    vectors = PAGE.read_text(encoding="utf-8").partition("## Test vectors")[2].partition("\n## ")[0]
    published = [value.split() for value in re.findall(r"(?m)^\|[^|]+\| `(.+)` \|$", vectors)]
    seed, secret, nonces = SHOE.hand_seed(1), SHOE.secret, SHOE.nonces
    spades = NATURALS[:5]
    ours = [
        *([value] for value in (secret, SHOE.commitment, SHOE.hand_seed(0), SHOE.first_dealer(6))),
        [seed],
        islice(_words(seed, "shuffle-0"), 2),
        shuffled(DECK, seed, 0),
        shuffled(NATURALS + JOKERS, seed, 0),
        shuffled(spades, seed, 1),
    ]
    theirs = [
        [secret],
        [checker.commitment(secret)],
        [checker.seed(secret, nonces, 0)],
        [checker.first_dealer(secret, nonces, 6)],
        [checker.seed(secret, nonces, 1)],
        islice(checker.stream(seed, "shuffle-0"), 2),
        checker.shuffle(checker.SHORT_DECK, seed, 0),
        checker.shuffle(checker.DECK, seed, 0),
        checker.shuffle(spades, seed, 1),
    ]
    for values in (ours, theirs):
        assert [list(map(str, value)) for value in values] == published


def test_a_word_that_would_favour_small_results_is_passed_over():
    assert _below(3, iter([2**64 - 1, 2**64 - 2])) == 2


def exchanging_with_any_place(items, seed, number):
    """The classic mistake: it looks like a shuffle, and is not uniform."""
    order, words = list(items), _words(seed, f"shuffle-{number}")
    for place in range(len(order)):
        other = _below(len(order), words)
        order[place], order[other] = order[other], order[place]
    return order


@pytest.mark.parametrize(
    ("shuffle", "fair"), [(shuffled, True), (exchanging_with_any_place, False)]
)
def test_chi_squared_of_card_positions(shuffle, fair):
    deals, size = 4000, len(DECK)
    seen = Counter(
        placed
        for hand in range(deals)
        for placed in enumerate(shuffle(DECK, SHOE.hand_seed(hand), 0))
    )
    expected = deals / size
    pearson = sum(
        (seen[at, card] - expected) ** 2 / expected for at in range(size) for card in DECK
    )
    # A deal is a permutation, not independent draws, which scales the statistic by n / (n - 1).
    statistic, freedom = pearson * (size - 1) / size, (size - 1) ** 2
    deviations = (statistic - freedom) / math.sqrt(2 * freedom)
    assert (abs(deviations) < 3.3) == fair  # p = 0.001
