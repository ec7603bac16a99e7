import json

import pytest

from bot.games.julepe import JULEPE
from bot.games.julepe.dealing import DECK
from bot.games.julepe.state import PASS, SWAPS
from bot.locales.localizer import Localizer
from tests.games.julepe.hands import RULES, after, random_hand, record_of, start, three_one_one

RECORDS = JULEPE.records
SAY = Localizer(names=("Ana", "Bea", "Cy"), suit_emoji=tuple("♠♥♦♣"))


def card_places(record):
    for event in record["events"]:
        yield from ((event, key) for key in ("card", "discard") if key in event)
        for key in ("cards", "discards", "draws"):
            yield from ((event[key], index) for index in range(len(event.get(key, ()))))


def assert_every_change_is_caught(state):
    record, seed = json.loads(json.dumps(record_of(state))), state.pack.seed
    assert RECORDS.was_dealt_from(record, seed)
    for holder, key in card_places(record):
        true_card = holder[key]
        for other in set(DECK) - {true_card}:
            holder[key] = other
            assert not RECORDS.was_dealt_from(record, seed), (holder, true_card)
        holder[key] = true_card


def test_honest_records_verify_only_with_their_own_seed():
    ends = [random_hand(number)[-1] for number in range(120)]
    assert any(state.pack.reshuffles for state in ends)
    for state in ends:
        assert RECORDS.was_dealt_from(record_of(state), state.pack.seed)
        assert not RECORDS.was_dealt_from(record_of(state), "another seed")


def test_any_card_changed_to_any_other_fails_after_a_swap_and_a_reshuffle():
    ends = (random_hand(number)[-1] for number in range(200))
    assert_every_change_is_caught(next(s for s in ends if s.pack.reshuffles and s.table.swapped))


def test_even_the_card_that_a_lone_dealer_gave_up_is_checked():
    assert_every_change_is_caught(after(start(2), SWAPS[3], PASS))


def test_a_record_with_an_event_left_out_fails():
    state = next(s for n in range(50) if (s := random_hand(n)[-1]).table.tricks and s.table.passed)
    record = record_of(state)
    events = record["events"]
    for index in range(len(events)):
        cut = record | {"events": events[:index] + events[index + 1 :]}
        assert not RECORDS.was_dealt_from(cut, state.pack.seed)


def test_unknown_events_are_ignored():
    state = random_hand(1)[-1]
    record, richer = record_of(state), record_of(state)
    richer["events"].insert(-1, {"type": "chat", "card": "AS"})
    assert RECORDS.was_dealt_from(richer, state.pack.seed)
    assert RECORDS.recap(richer) == RECORDS.recap(record)
    assert RECORDS.narrate(richer) == RECORDS.narrate(record)


def test_a_recap_shows_what_the_table_showed():
    for number in range(40):
        states = random_hand(number)
        live = [JULEPE.wording.table(RULES.view(state, None)) for state in states]
        recap = RECORDS.recap(record_of(states[-1]))
        assert len(recap) == len(states[-1].table.tricks) + 2
        assert all(scene in live for scene in recap[:-2])
        assert recap[-1] == live[-1]
        assert not recap[-2].result


def test_a_recap_reports_the_recorded_chips_not_a_recount():
    record = record_of(three_one_one()) | {"stacks_after": [130, 90, 80]}
    assert [seat.net for seat in RECORDS.recap(record)[-1].seats] == [30, -10, -20]


def test_narration_tells_every_card():
    lines = [SAY(line) for line in RECORDS.narrate(record_of(three_one_one()))]
    assert lines[0] == "Ana is dealt A♦ 3♦ K♦ 2♠ 2♥."
    assert lines[3:6] == [
        "The turn-up is the 2♦: ♦ diamonds are trump.",
        "Cy leaves the turn-up.",
        "Ana plays and keeps all five.",
    ]
    assert lines[-4:-2] == [
        "Cy took trick 5: 4♥ (Bea), A♥ (Cy), and 2♥ (Ana)",
        "Ana collects 45 with 3 tricks.",
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_narration_is_plain_text(language):
    say = Localizer(language, names=tuple("ABCDEF"))
    for number in range(40):
        assert "*" not in "".join(map(say, RECORDS.narrate(record_of(random_hand(number)[-1]))))


def test_tallies():
    played = record_of(three_one_one())
    alone = record_of(after(start(3, stacks=(0, 100, 100), carried=30), SWAPS[0], PASS))
    assert list(RECORDS.tally(played, 0)) == ["hands", "played", "made", "failed", "best_pot"]
    for record, seat, figures in [
        (played, 0, [1, 1, 1, 0, 45]),
        (played, 1, [1, 1, 0, 1, 0]),
        (alone, 0, [0, 0, 0, 0, 0]),
        (alone, 1, [1, 0, 0, 0, 0]),
        (alone, 2, [1, 0, 0, 0, 30]),
    ]:
        assert list(RECORDS.tally(record, seat).values()) == figures


def test_statistics():
    totals = {"hands": 20, "played": 8, "made": 6, "failed": 2, "best_pot": 1200}
    assert [SAY(line) for line in RECORDS.statistics(totals)] == [
        "Hands played rather than passed: 8 of 20 (40%)",
        "Made the tricks: 6 of 8 (75%)",
        "Paid the pot: 2 of 8 (25%)",
        "Biggest pot: 1,200",
    ]
    assert not RECORDS.statistics({})
