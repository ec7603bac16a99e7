import copy
import json

import pytest

from bot.games.cards import parse_cards
from bot.games.poker_roulette import POKER_ROULETTE, rank_hand
from bot.games.poker_roulette.rules import RULES
from tests.games.poker_roulette.hands import (
    ENGLISH,
    LOW_FLUSH,
    PAIR,
    QUADS,
    SPANISH,
    dealt,
    play,
    random_hand,
    record_of,
    start,
)

RECORDS = POKER_ROULETTE.records


def side_pot_record():
    state = dealt([100, 40, 10, 100, 0], [PAIR, LOW_FLUSH, QUADS, "AD JD 8D 6D 3D"], dealer=3)
    return record_of(play(state, "95 call call fold"))


def test_the_betting_events():
    state = play(dealt([100, 100, 100]), "check 10 fold call")
    assert RULES.events(state)[-4:] == [
        {"type": "check", "seat": 0},
        {"type": "raise", "seat": 1, "to": 10},
        {"type": "fold", "seat": 2},
        {"type": "call", "seat": 0},
    ]


def test_a_recap_is_what_the_table_saw():
    for number in range(60):
        first, *later = random_hand(number)
        seen = [first, *(state for state in later if not state.is_dealing)]
        record = json.loads(json.dumps(record_of(later[-1])))
        assert RECORDS.recap(record) == [
            POKER_ROULETTE.wording.table(RULES.view(state, None)) for state in seen
        ]
        told = [voice(line) for voice in (ENGLISH, SPANISH) for line in RECORDS.narrate(record)]
        assert not any(mark in line for line in told for mark in "*~#")


def test_a_recap_keeps_a_result_that_the_rules_would_not_give_today():
    record = record_of(play(dealt([100, 100]), "check check")) | {"stacks_after": [95, 105]}
    last = RECORDS.recap(record)[-1]
    assert [(seat.stack, seat.winning) for seat in last.seats] == [(95, False), (105, True)]
    assert [ENGLISH(line) for line in last.result] == ["Ana: −5", "Bo: +5"]


def test_narration_shows_every_hand_and_where_the_chips_went():
    assert [ENGLISH(line) for line in RECORDS.narrate(side_pot_record())][-8:] == [
        "Di holds A♦ J♦ 8♦ 6♦ 3♦: a flush, A-J-8-6-3.",
        "Ana goes all in for 95.",
        "Bo goes all in for 35.",
        "Cy goes all in for 5.",
        "Di folds.",
        "Ana gets back 60 that nobody matched.",
        "Bo takes 60 from the pot.",
        "Cy takes 35 from the pot.",
    ]


def test_a_tally_counts_no_returned_bet_and_no_hand_that_was_not_shown():
    loser, _, winner, folder, absent = (RECORDS.tally(side_pot_record(), s) for s in range(5))
    quads = rank_hand(parse_cards(QUADS))
    assert winner == {"hands": 1, "showdowns": 1, "won": 1, "best_pot": 35, "best_hand": quads}
    assert (loser["won"], loser["best_pot"]) == (0, 0)
    assert folder == {"hands": 1, "showdowns": 0, "won": 0, "best_pot": 0, "best_hand": 0}
    assert absent == {}
    unopposed = RECORDS.tally(record_of(play(dealt([100, 100]), "20 fold")), 0)
    assert unopposed == {"hands": 1, "showdowns": 0, "won": 1, "best_pot": 10, "best_hand": 0}


def test_statistics():
    totals = RECORDS.tally(side_pot_record(), 2) | {"hands": 4, "showdowns": 2}
    assert [ENGLISH(line) for line in RECORDS.statistics(totals)] == [
        "Hands won: **1** of 4 (25%)",
        "Showdowns: **2** of 4 (50%)",
        "Biggest pot: **35**",
        "Best hand shown: **four queens**",
    ]
    assert SPANISH(RECORDS.statistics(totals)[-1]) == "Mejor mano mostrada: **póker de damas**"
    assert RECORDS.statistics({}) == []


def finished(seed):
    state = start([100] * 5, seed=seed, betting=False)
    while state.is_dealing:
        state = RULES.advance(state)
    return record_of(state)


@pytest.fixture(scope="module")
def filled():
    """A seed and its record, for a deal long enough to reshuffle and end in a fill."""
    records = ((str(seed), finished(str(seed))) for seed in range(1000))
    return next(pair for pair in records if pair[1]["events"][-1]["type"] == "fill")


def test_changing_any_card_is_noticed(filled):
    seed, record = filled
    assert RECORDS.was_dealt_from(record, seed)
    assert not RECORDS.was_dealt_from(record, seed + "x")
    for index, event in enumerate(record["events"]):
        places = [(key, at) for key in ("cards", "kept") for at in range(len(event.get(key, ())))]
        for key, at in places or [("card", None)]:
            forged = copy.deepcopy(record)
            holder, slot = (forged["events"][index], key)
            if at is not None:
                holder, slot = holder[key], at
            holder[slot] = "2S" if holder[slot] != "2S" else "3S"
            assert not RECORDS.was_dealt_from(forged, seed)


def test_a_missing_draw_or_an_impossible_table_is_noticed(filled):
    seed, record = filled
    assert not RECORDS.was_dealt_from(record | {"events": record["events"][:-1]}, seed)
    assert not RECORDS.was_dealt_from(record | {"stacks": [100] * 60}, seed)


def test_unknown_events_and_fields_are_ignored(filled):
    seed, record = filled
    events = [{"type": "chat"}, *(event | {"at": 1} for event in record["events"])]
    newer = record | {"events": events}
    assert RECORDS.was_dealt_from(newer, seed)
    assert RECORDS.recap(newer) == RECORDS.recap(record)
