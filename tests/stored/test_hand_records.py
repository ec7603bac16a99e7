"""Hands that the first release recorded, with what it read from them. Never regenerate the file."""

import json
from pathlib import Path

import pytest

from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer

LINES = Path(__file__).with_name("hand-record-1.jsonl").read_text(encoding="utf-8").splitlines()
GOLDEN = [json.loads(line) for line in LINES]
SAY = Localizer("en", names=tuple("ABCDEF"), suit_emoji=tuple("♠♥♦♣"))


def readings(record):
    records = GAMES[record["game"]].records
    return {
        "record": record,
        "narration": [SAY(line) for line in records.narrate(record)],
        "tallies": [records.tally(record, seat) for seat in range(len(record["stacks"]))],
    }


@pytest.mark.parametrize("golden", GOLDEN)
def test_an_old_hand_reads_as_it_did(golden):
    assert readings(golden["record"]) == golden


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("public.TRICKS_NEEDED", 3),
        ("public.TRICKS_NEEDED_AFTER_SWAP", 2),
        ("public.TRICKS", 4),
        ("tricks.RANKS", "A3KQJ76542"),
    ],
)
def test_changing_a_rule_changes_no_old_hand(monkeypatch, rule, value):
    def recaps():
        return [GAMES[g["record"]["game"]].records.recap(g["record"]) for g in GOLDEN]

    before = recaps()
    monkeypatch.setattr(f"bot.games.julepe.{rule}", value)
    assert [readings(golden["record"]) for golden in GOLDEN] == GOLDEN
    assert recaps() == before


@pytest.mark.parametrize("game", ["julepe", "poker-roulette"])
def test_a_record_that_lacks_an_option_reads_as_its_default(game):
    record = next(g["record"] for g in GOLDEN if g["record"]["game"] == game)
    bare = record | {"options": {"ante": record["options"]["ante"]}}
    assert GAMES[game].records.recap(bare) == GAMES[game].records.recap(record)
    assert readings(bare) | {"record": record} == readings(record)
