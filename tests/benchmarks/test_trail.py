"""Cy looks on while Ana, at second 10, and Bo, at second 15, move."""

from benchmarks.trail import Edit, Tap, Trail

NOW = 100
BEFORE = Edit(1, awaited="Ana")


def lags(*edits, second="Bo", on_turn="Di"):
    trail = Trail()
    trail.taps += [Tap(10, 7, "Ana"), Tap(15, 8, second)]
    trail.edits["Cy"] += edits
    trail.on_turn = on_turn
    return [lag.seconds for lag in trail.lags(NOW)]


def test_a_move_is_shown_by_the_next_edit():
    assert lags(BEFORE, Edit(11, awaited="Bo"), Edit(17, awaited="Di")) == [1, 2]


def test_one_edit_for_two_moves_is_late_for_both():
    assert lags(BEFORE, Edit(18, awaited="Di")) == [8, 3]


def test_an_edit_drawn_before_the_move_does_not_show_it():
    assert lags(BEFORE, Edit(16, awaited="Bo"), Edit(19, awaited="Di")) == [6, 4]
    assert lags(BEFORE, Edit(16, turn=8), Edit(19, turn=9)) == [6, 4]


def test_a_move_never_shown_is_late_until_now():
    assert lags(BEFORE, Edit(11, awaited="Bo")) == [1, 85]


def test_edits_for_the_bots_own_moves_add_no_lag():
    result, deal = Edit(11), Edit(14, awaited="Bo")
    assert lags(BEFORE, result, deal, Edit(16, awaited="Ed"), Edit(19, awaited="Di")) == [1, 1]


def test_a_panel_that_is_still_true_is_owed_no_edit():
    assert lags(BEFORE, Edit(17, awaited="Di"), second="Ana") == [2]
    assert lags(Edit(1, 7, "Ana"), Edit(17, 9, "Di"), second="Ana") == [7, 2]


def test_a_player_who_is_out_is_owed_none():
    assert lags(Edit(1, follows_game=False)) == []
