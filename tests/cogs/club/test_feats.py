"""Where feats are told and counted. Every seat does one in every hand here."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.club.alone.attempt import Attempt
from bot.club.alone.feats import daily_feats
from bot.games.catalog import GAMES
from tests.cogs.club.alone import duel_card, play_duel, play_on
from tests.wording import label

GAME = "poker-roulette"


@pytest.fixture(autouse=True)
def feats_for_all(monkeypatch):
    def feats(record):
        return [(seat, "five-of-a-kind") for seat in range(len(record["stacks"]))]

    monkeypatch.setitem(GAMES, GAME, replace(GAMES[GAME], feats=feats))


async def test_a_feat_is_in_its_hands_result_on_the_podium_and_in_stats(room, either):
    ana, _ = players = room.members(2)
    feat = label("feat-five-of-a-kind", either.language)
    await room.seat(players, GAME, rounds=1)
    assert "⭐" not in room.board.text
    while not room.table.match.settled:
        await room.wait_for_the_clock()
    await room.wait(1.5)
    assert f"⭐ **Ana**: {feat}" in room.board.text
    await room.play(players)
    assert room.board.text.count(f"⭐ **Ana**: {feat}") == 1
    assert f"⭐ {feat} ×2" in (await room.slash(ana, "stats")).text


async def test_practice_and_computers_do_no_feats(room, play):
    ana, bo = room.members(2)
    await play([ana], GAME, computers=1)
    assert await room.repo.feats.of(room.guild.id, ana.id) == {}
    table = await play([ana, bo], GAME, computers=1)
    assert [bool(player.feats) for player in table.players] == [p.is_human for p in table.players]


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_duels_feats_wait_for_its_result(room):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game=GAME)
    await play_duel(room, ana)
    assert "⭐" not in (await room.slash(bo, "stats", member=ana)).text + duel_card(room).text
    await play_duel(room, bo)
    await room.wait(60)
    assert duel_card(room).text.count("⭐") == 1 and "⭐ **Ana and Bo**" in duel_card(room).text
    assert await room.repo.feats.of(room.guild.id, ana.id) == {"five-of-a-kind": 6}


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_duel_that_is_won_by_the_rivals_ban_counts_its_feats(room, admin):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game=GAME)
    await play_duel(room, ana)
    await play_duel(room, bo, until=lambda seen: True)
    await admin("ban", member=bo)
    assert "⭐ **Ana**" in duel_card(room).text
    assert await room.repo.feats.of(room.guild.id, ana.id) == {"five-of-a-kind": 6}


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_beating_the_expert_is_a_feat(room, monkeypatch):
    [ana] = room.members(1)
    monkeypatch.setattr(Attempt, "as_expert_played", lambda *_: SimpleNamespace(score=-9999))
    result = await play_on(room, ana, await room.slash(ana, "challenge"))
    assert label("feat-beat-the-expert") in result.text
    assert await room.repo.feats.of(room.guild.id, ana.id) == {"beat-the-expert": 1}


def test_each_seventh_day_in_a_row_is_a_feat():
    assert [streak for streak in range(16) if daily_feats(0, 0, streak)] == [7, 14]
