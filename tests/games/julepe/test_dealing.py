from bot.games.cards import parse_cards
from bot.games.chance import shuffled
from bot.games.julepe.dealing import DECK, Pack
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, discard
from tests.games.julepe.hands import after, start


def test_the_deck_is_forty_cards_in_the_published_order():
    assert list(DECK) == [rank + suit for suit in "SHDC" for rank in "234567JQKA"]


def test_packets_of_five_go_from_the_dealers_left_to_seats_with_chips():
    state = start(4, dealer=1, stacks=(100, 100, 100, 0))
    cards = shuffled(DECK, "seed", 0)
    assert [hand.dealt for hand in state.hands] == [cards[5:10], cards[10:15], cards[:5], ()]
    assert state.table.turn_up == cards[15]
    assert state.pack.stock == cards[16:]


def test_the_pile_is_not_shuffled_until_a_card_is_needed():
    pack = Pack("seed", stock=parse_cards("2S 3S"), pile=parse_cards("AC 4H"))
    cards, pack = pack.take(2)
    assert cards == ("2S", "3S")
    assert (pack.reshuffles, pack.pile) == (0, ("AC", "4H"))


def test_each_reshuffle_sorts_the_pile_and_takes_the_next_number():
    pack = Pack("seed", parse_cards("2S"), parse_cards("AC 4H KD 7S 2H"), reshuffles=1)
    cards, pack = pack.take(3)
    assert cards + pack.stock == ("2S", *shuffled(parse_cards("7S 2H 4H KD AC"), "seed", 2))
    assert pack.pile == ()


def test_a_reshuffle_holds_all_earlier_discards_but_not_the_drawers_own():
    dealt = start(6)
    passed, first, second, *_, dealer = (hand.dealt for hand in dealt.hands)
    state = after(dealt, SWAPS[2], PASS, STAY, discard(first), STAY, discard(second))
    draws = state.hands[2].draws
    assert draws[:4] == dealt.pack.stock[5:]
    assert {draws[4], *state.pack.stock} == {dealer[2], *passed, *first}
    assert state.pack.pile == second


def test_six_players_can_all_draw_five_and_the_turn_up_stays_out():
    state = after(start(6), NO_SWAP)
    for seat, hand in enumerate(state.hands):
        state = after(state, *[STAY] * (seat < 5), discard(hand.dealt))
    held = {card for hand in state.hands for card in hand.held}
    assert len(held) == 30
    assert {*held, *state.pack.stock, *state.pack.pile} == set(DECK) - {state.table.turn_up}
    assert not any(set(hand.held) & set(hand.dealt) for hand in state.hands)
