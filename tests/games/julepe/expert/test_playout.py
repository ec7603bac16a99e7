from bot.games.julepe.expert.bits import mask_of
from bot.games.julepe.expert.playout import play_from_start
from bot.games.julepe.public import Phase
from tests.games.julepe.hands import at_the_tricks, random_hand


def played_out(state, shrewd=()):
    table = state.table
    hands = [mask_of(state.hands[seat].held, table.trump) for seat in table.playing]
    styles = [seat in shrewd for seat in table.playing]
    return play_from_start(hands, styles, 0, table.must_beat, table.may_excuse)


def has_equal_cards(state, seat):
    ranks = [card.rank for card in state.hands[seat].held if card.suit is not state.table.trump]
    return len(set(ranks)) < len(ranks)


def test_a_play_out_takes_the_tricks_that_casual_players_take_by_the_real_rules():
    compared = 0
    for number in range(300):
        *states, end = random_hand(number, kinds=["casual"])
        first = next((state for state in states if state.table.phase is Phase.PLAY), None)
        # Between equal ranks either card will do, and the two choose differently.
        if first and not any(has_equal_cards(first, seat) for seat in first.table.playing):
            assert played_out(first) == [end.table.taken_by(seat) for seat in end.table.playing]
            compared += 1
    assert compared > 100


def test_a_shrewd_player_saves_small_trumps_for_ruffing():
    state = at_the_tricks("4D 5D 2S 4S 5S", "AD 3D AH 3H KH", "KD QD AC 3C KC")
    assert played_out(state)[0] == 0
    assert played_out(state, shrewd=[0])[0] > 0


def test_a_shrewd_player_ducks_a_trump_lead_unless_the_house_forbids_it():
    hands = ("7D 2H 4H 5H 6H", "QD 5D 4D 7H JH", "AD 6D AH 3H KH")
    assert played_out(at_the_tricks(*hands), shrewd=[1])[1] == 2
    assert played_out(at_the_tricks(*hands, must_beat=True), shrewd=[1])[1] == 1
