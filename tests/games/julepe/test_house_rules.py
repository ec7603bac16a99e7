import random
from dataclasses import replace

import pytest

from bot.app.arena import Arena
from bot.games.cards import Suit, parse_cards
from bot.games.chance import Shoe
from bot.games.julepe import JULEPE
from bot.games.julepe.state import KEEP_ALL, STAY, SWAPS
from bot.games.julepe.tricks import legal_cards
from bot.games.match import Match, Terms
from bot.games.verify import Verifier
from bot.locales.localizer import Localizer
from tests.games.conformance import every_combination, random_play
from tests.games.julepe.hands import (
    RULES,
    SPANISH,
    STANDARD,
    after,
    at_the_tricks,
    on_turn,
    record_of,
    rigged,
    three_one_one,
)
from tests.wording import says

SAY = Localizer(names=("Ana", "Bea", "Cy"), suit_emoji=tuple("♠♥♦♣"))
NEXT_POT = Terms("julepe", buy_in=10**8, switches={"penalties": "next_pot"})


def said(texts):
    return "\n".join(map(SAY, texts))


@pytest.mark.parametrize(
    ("held", "trick", "must_beat", "allowed"),
    [
        ("4D 2H AC", "KS 7D", False, "4D 2H AC"),
        ("4D 2H AC", "KS 7D", True, "4D 2H AC"),
        ("4D 2H AC", "KS", False, "4D"),
        ("4D QD 2H", "KS 7D", False, "4D QD"),
        ("4D QD 2H", "KS 7D", True, "QD"),
        ("4D 2S 2H", "KS 7D", True, "2S"),
        ("4D 2H AC", "7D", True, "4D"),
    ],
)
def test_only_a_hand_that_can_neither_follow_nor_win_is_excused(held, trick, must_beat, allowed):
    legal = legal_cards(parse_cards(held), parse_cards(trick), Suit.DIAMONDS, must_beat, True)
    assert legal == parse_cards(allowed)


def test_an_excused_player_is_told_so_and_casual_keeps_its_trump():
    hands = ("KS 4S 5S 6S 7S", "7D 4C 5C 6C 7C", "4D 2H 4H 5H AH")
    for may_excuse, card, prompt in ((True, "2H", "excused"), (False, "4D", "trump")):
        view = on_turn(after(at_the_tricks(*hands, may_excuse=may_excuse), "KS", "7D"))
        assert JULEPE.decide("casual", view, None).cards == (card,)
        assert JULEPE.wording.hand(view).prompt.key == f"julepe-prompt-{prompt}"


@pytest.mark.parametrize(
    ("layers", "options"),
    [
        ([], STANDARD),
        ([{"rules": "spanish", "ante": 5}], SPANISH),
        ([{"rules": "spanish", "must_beat": False}], SPANISH | {"must_beat": False}),
        ([{"rules": "spanish"}, {"penalties": "next_pot"}], SPANISH | {"penalties": "next_pot"}),
        ([{"rules": "spanish", "penalties": "next_pot"}, {"rules": "standard"}], STANDARD),
    ],
)
def test_an_option_overrides_a_set_and_a_set_overrides_what_came_before(layers, options):
    assert JULEPE.resolve_options(*layers) == options


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (STANDARD, []),
        ({"must_beat": True}, ["must-beat-on"]),
        (SPANISH, ["rules-spanish"]),
        (SPANISH | {"stake": "players"}, ["rules-spanish", "stake-players"]),
    ],
)
def test_house_rules_are_told_in_the_fewest_words(options, words):
    assert [text.key for text in JULEPE.describe_options(options)] == [f"julepe-{w}" for w in words]


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_house_rule_changes_the_rule_pages(language):
    say, combinations = Localizer(language), every_combination(JULEPE)
    books = {tuple(say(page.body) for page in JULEPE.rules_pages(o)) for o in combinations}
    assert len(books) == len(combinations) >= 32, "a house rule is missing from the rule pages"
    assert not [page for book in books for page in book if " ," in page or " ." in page]


def test_from_the_last_scheduled_hand_on_penalties_go_to_the_winner():
    hands = [match for _, match in Arena(NEXT_POT, (always_in,) * 6, seed=1).hands(60)]
    assert max(match.number for match in hands) > 6, "no extra hand was dealt"
    for match in hands:
        record, won = match.record("t", ["random"] * 6), max(nets(match)) > 0
        assert record["options"]["penalties"] == ("winner" if match.number >= 6 else "next_pot")
        assert not (match.number >= 6 and won and record["carried_after"])
    assert any(max(nets(match)) > 0 and match.settle().carried for match in hands)


def always_in(view, rng):
    offer = RULES.offer(view)
    return next((move for move in (SWAPS[0], STAY) if move in offer), offer.any_move(rng))


def nets(match):
    return [new - old for new, old in zip(match.settle().stacks, match.stacks, strict=True)]


def test_a_hand_keeps_the_rules_that_it_was_dealt_with_when_the_game_is_cut_short():
    match = Match.begin(replace(NEXT_POT, rounds=0), Shoe("ab" * 32), 2)
    second = next(m for m in random_play(match, random.Random(0)) if m.number == 2)
    *_, last = random_play(second.end_with_round(), random.Random(0), hands=1)
    assert last.length == 2 and last.hand.table.penalties == "next_pot"
    assert last.record("t", ["random"] * 2)["options"]["penalties"] == "next_pot"


def test_a_carried_pot_goes_back_to_those_whose_penalties_it_is():
    hand = three_one_one(penalties="next_pot", carried=30, stacks=(100, 100, 12))
    begun = Match.begin(NEXT_POT, Shoe("ab" * 32), 3)
    settled = replace(begun, hand=hand, stacks=(100, 100, 12), carried_by=(30, 0, 0)).settle()
    assert (settled.stacks, settled.carried_by) == ((140, 50, 0), (0, 45, 7))
    assert settled.clear_carried().stacks == (140, 95, 7)


def test_hands_under_every_combination_verify():
    for seed, options in enumerate(every_combination(JULEPE)):
        verifier = Verifier()
        for match in Arena(Terms("julepe", switches=options), ("random",) * 3, seed).game(1):
            verifier.check(match.record("t", ["random"] * 3) | {"secret": match.shoe.secret})
        assert verifier.hands == match.number


def swapped_and_took(tricks, **terms):
    """The dealer ruffs once with the turn-up. The ace of hearts is a second trick."""
    dealer = "7C 4C 5C 6C " + ("AH" if tricks == 2 else "2H")
    state = after(rigged("AS 3S AC 3C KH", dealer, **terms), SWAPS[0], STAY, KEEP_ALL, KEEP_ALL)
    while RULES.to_act(state) is not None:
        state = after(state, JULEPE.decide("casual", on_turn(state), None))
    assert state.table.taken_by(1) == tricks
    return record_of(state)


def test_statistics_count_two_tricks_as_made_where_a_swap_needs_no_more():
    for risk, made in (("double", 1), ("three_tricks", 0)):
        tally = JULEPE.records.tally(swapped_and_took(2, swap_risk=risk), 1)
        assert (tally["made"], tally["failed"]) == (made, 1 - made)


def test_a_replay_tells_what_each_house_rule_did():
    def result(record):
        return said(JULEPE.records.narrate(record))

    doubled = swapped_and_took(1, swap_risk="double")
    assert "pays the pot twice: 20 on top" in result(doubled)
    assert "costs double: penalty\u00a0−20" in said(JULEPE.records.recap(doubled)[-1].result)
    short = swapped_and_took(1, swap_risk="double", stacks=(100, 20))
    assert result(short).endswith("owes the pot twice, and pays all they have left: 15.")
    staked = result(record_of(three_one_one(stake="dealer")))
    assert "pays the pot: 5.\n" in staked and staked.endswith("pays the pot: 5 on top of the ante.")
    carried = result(record_of(three_one_one(penalties="next_pot")))
    assert says(carried, "julepe-result-next-pot", chips=30)
    assert not says(carried, "julepe-result-carried")


def test_both_who_tie_for_a_single_chip_are_winners():
    hands = ("AD 3D 2S 4H 5H", "AS AH 4C 5C 6C", "KD 4S 2H 7C JC")
    cards = "AD 4C KD  3D 5C 7C  2S AS 4S  AH 2H 4H  6C JC 5H"
    state = at_the_tricks(*hands, stake="dealer", stacks=(100, 100, 1))
    state = after(state, *cards.split())
    seats = JULEPE.wording.table(RULES.view(state, None)).seats
    assert [(seat.winning, seat.net) for seat in seats] == [(True, 1), (True, 0), (False, -1)]
