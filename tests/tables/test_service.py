import asyncio
import json
from dataclasses import replace

import pytest

from bot.club import privacy
from bot.games.moves import Move, MoveRefusal
from bot.locales.refusal import Refused
from bot.tables import lobby, play, schedule, snapshot, turn_clocks, vacancies
from bot.tables.audit import audit
from bot.tables.formats import drop_in
from bot.tables.places import won
from bot.tables.refusals import TableRefusal
from bot.tables.schedule import Chore, do_chore
from bot.tables.table import Ending, Stakes
from storage.records import Cause, TableWrite
from tests.harness import EVERYONE, Club, in_hand

NO_SWAP = Move("no_swap")


def id_at(seat):
    return EVERYONE[seat].id


async def test_twenty_taps_and_the_clock_at_once_make_one_move(club):
    table = await club.start(EVERYONE[:3])
    user = id_at(table.to_act)
    taps = [club.tables.apply(table.id, play.move, user, table.turn, NO_SWAP) for _ in range(20)]
    clock = club.tables.apply(table.id, do_chore, table.version, Chore.TIME_OUT)
    results = await asyncio.gather(*taps, clock, return_exceptions=True)
    refusals = [result.reason for result in results if isinstance(result, Refused)]
    assert refusals == [TableRefusal.TURN_HAS_PASSED] * 19
    assert (await club.tables.get(table.id)).version == table.version + 1


async def test_a_move_out_of_turn_by_a_stranger_or_not_on_offer_changes_nothing(club):
    table = await club.start(EVERYONE[:3])
    on_turn = id_at(table.to_act)
    for user, move, reason in (
        (id_at((table.to_act + 1) % 3), NO_SWAP, MoveRefusal.NOT_YOUR_TURN),
        (99, NO_SWAP, TableRefusal.NOT_SEATED),
        (on_turn, Move("swap", number=5), MoveRefusal.NOT_OFFERED),
    ):
        with pytest.raises(Refused) as refusal:
            await club.tables.apply(table.id, play.move, user, table.turn, move)
        assert refusal.value.reason is reason
    assert snapshot.load(await club.repo.tables.load(table.id)) == table


async def test_a_process_with_a_stale_table_catches_up_before_it_writes(club):
    table = await club.start(EVERYONE[:3])
    other, user = Club(club.repo), id_at(table.to_act)
    await other.tables.apply(table.id, play.move, user, table.turn, NO_SWAP)
    with pytest.raises(Refused, match="turn_has_passed"):
        await club.tables.apply(table.id, play.move, user, table.turn, Move("swap", number=0))
    assert club.tables.live[table.id] == other.tables.live[table.id]


async def test_the_last_player_left_takes_the_forfeits(club):
    table = await club.start(EVERYONE[:3])
    dealer = table.match.dealer
    for seat in {0, 1, 2} - {dealer}:
        table = await club.tables.apply(table.id, play.leave, id_at(seat))
    table = await club.leave_to_the_clock(table)
    assert table.ending is Ending.FINISHED
    assert await club.balances(EVERYONE[:3]) == [
        1020 if seat == dealer else 990 for seat in range(3)
    ]


async def test_when_everyone_leaves_the_carried_pot_goes_back(club):
    table = await club.start(EVERYONE[:3])
    for user in map(id_at, range(3)):
        table = await club.tables.apply(table.id, play.leave, user)
    await club.leave_to_the_clock(table)
    assert await club.balances(EVERYONE[:3]) == [1000] * 3


async def test_a_void_gives_a_carried_pot_back_to_its_payer_who_has_left(club):
    table = await club.start(EVERYONE[:3])
    leaver = (table.match.dealer + 1) % 3
    table = await club.tables.apply(table.id, play.leave, id_at(leaver))
    table = await club.leave_to_the_clock(table, until=lambda table: table.match.number == 2)
    assert (await club.balances(EVERYONE[:3]))[leaver] == 990
    await club.tables.void(table.id)
    assert await club.balances(EVERYONE[:3]) == [1000] * 3


async def test_a_void_keeps_a_hand_that_finished_unknown_to_this_process(club):
    table = await club.start(EVERYONE[:3])
    played = await Club(club.repo, club.clock).play_on(table.id, in_hand(2))
    assert club.tables.live[table.id].match.number == 1
    voided = await club.tables.void(table.id)
    assert voided == replace(played, ending=Ending.VOIDED, version=played.version + 1)
    assert snapshot.load(await club.repo.tables.load(table.id)) == voided


async def test_a_void_does_not_bring_back_a_name_that_has_just_been_forgotten(club):
    table = await club.start(EVERYONE[:3])
    leaver = EVERYONE[table.match.dealer]
    await club.tables.apply(table.id, play.leave, leaver.id)
    await club.play_on(table.id, in_hand(2))
    assert f'"{leaver.name}"' in (await club.repo.tables.load(table.id)).snapshot
    await privacy.forget(club.repo, leaver.id, club.clock.now())
    await club.tables.void(table.id)
    assert f'"{leaver.name}"' not in (await club.repo.tables.load(table.id)).snapshot


async def store_snapshot(club, table, text, **columns):
    row = await club.repo.tables.load(table.id)
    row = replace(row, version=row.version + 1, snapshot=text, **columns)
    await club.repo.tables.save(TableWrite(row, 0, "{}"))
    club.tables.live.clear()


@pytest.mark.parametrize("text", ["", "{", '{"format": 1, "table": {"id": 3}}'])
async def test_an_unreadable_table_is_voided_from_the_ledger_alone(club, text):
    table = await club.start(EVERYONE[:2])
    await store_snapshot(club, table, text)
    assert not (await audit(club.repo)).ok
    with pytest.raises(Refused, match="table_closed"):
        await club.tables.get(table.id)
    assert await club.balances(EVERYONE[:2]) == [1000, 1000]


async def test_a_table_from_a_newer_release_is_left_alone(club):
    table = await club.start(EVERYONE[:2])
    await store_snapshot(club, table, '{"format": 999}')
    with pytest.raises(snapshot.NewerSnapshot):
        await club.tables.get(table.id)
    assert await club.balances(EVERYONE[:2]) == [900, 900]
    await store_snapshot(club, table, snapshot.dump(table))


async def test_the_audit_sees_stacks_that_differ_from_the_ledger(club):
    table = await club.start(EVERYONE[:2])
    tampered = replace(table, match=replace(table.match, stacks=(150, 50)))
    await store_snapshot(club, table, snapshot.dump(tampered))
    [problem] = (await audit(club.repo)).problems
    assert table.id in problem
    await store_snapshot(club, table, snapshot.dump(table))


async def test_a_game_that_asks_for_no_decisions_does_not_run_for_ever(club, monkeypatch):
    monkeypatch.setattr("bot.tables.formats.fixed.UNATTENDED_HANDS", 5)
    table = await club.start(EVERYONE[:2], "poker-roulette", rounds=0, switches={"betting": False})
    table = await club.leave_to_the_clock(table, until=lambda table: table.match.number > 6)
    assert (table.ending, table.match.number) == (Ending.FINISHED, 6)


async def test_nobody_wins_with_no_chips_because_the_others_left(club):
    table = await club.start(EVERYONE[:3], "poker-roulette")
    match = replace(table.match, stacks=(0, 0, 0), taken_home=(None, 100, 200))
    assert match.places() == (3, 2, 1)
    finished = replace(table, match=match, ending=Ending.FINISHED)
    assert not any(won(finished, seat) for seat in range(3))


def as_another_game(table):
    return snapshot.dump(table).replace('"julepe"', '"mus"')


async def test_a_table_of_an_unknown_game_is_left_alone(club):
    table = await club.start(EVERYONE[:2])
    await store_snapshot(club, table, as_another_game(table), game="mus")
    with pytest.raises(snapshot.NewerSnapshot):
        await club.tables.get(table.id)
    row = await club.repo.tables.load(table.id)
    assert (row.is_open, row.snapshot) == (True, as_another_game(table))
    await store_snapshot(club, table, snapshot.dump(table), game="julepe")


async def test_forgetting_takes_only_the_member_out_of_a_snapshot_that_cannot_be_read(club):
    ana, bar = EVERYONE[:2]
    table = await club.play([ana, bar])
    await store_snapshot(club, table, as_another_game(table), game="mus")
    await privacy.forget(club.repo, ana.id, club.clock.now())
    stored = (await club.repo.tables.load(table.id)).snapshot
    assert ana.name not in stored and str(ana.id) not in stored and bar.name in stored
    assert (
        json.loads(stored)["table"]["match"] == json.loads(as_another_game(table))["table"]["match"]
    )


@pytest.mark.parametrize(("computers", "stakes"), [(0, Stakes.WALLET), (1, Stakes.PRACTICE)])
async def test_a_snapshot_from_before_stakes_gets_them_from_its_seats(club, computers, stakes):
    table = await club.start(EVERYONE[: 2 - computers], computers=computers)
    stored = json.loads(snapshot.dump(table))
    assert stored["table"].pop("stakes") == stakes
    await store_snapshot(club, table, json.dumps(stored))
    assert await club.tables.get(table.id) == replace(table, version=table.version + 1)


async def test_a_table_of_members_alone_can_have_free_stacks(club):
    def for_free(draft):
        draft.pay(Cause.REFUND, replace(draft.table, stakes=Stakes.PRACTICE))

    table = await club.open(EVERYONE[:2])
    await club.tables.apply(table.id, for_free)
    table = await club.play_on(table.id)
    assert table.match.stacks != (100, 100) and await club.balances(EVERYONE[:2]) == [1000, 1000]


async def test_a_house_rule_with_a_wrong_value_opens_no_table(club):
    with pytest.raises(Refused, match="option_unknown"):
        await club.open(EVERYONE[:2], switches={"must_beat": "yes"})


def test_each_step_keeps_the_name_that_logs_have_stored():
    for module, names in (
        (drop_in, "deal_in top_up sit_out"),
        (
            lobby,
            "join leave unseat change_settings wait_longer close add_computers "
            "remove_computer play_for_chips choose_level start",
        ),
        (
            play,
            "move plan_safe_move plan_move move_on come_back set_auto_play attend leave "
            "end_with_round abandon",
        ),
        (schedule, "do_chore restart_clock"),
        (turn_clocks, "shift_clock"),
        (vacancies, "sit_down ask_for_next"),
    ):
        assert [getattr(module, name).__name__ for name in names.split()] == names.split()


async def test_a_step_is_logged_under_its_name(club):
    table = await club.open(EVERYONE[:2])
    entries = club.repo.history.log(await club.repo.tables.load(table.id))
    assert [json.loads(entry)["step"] async for _, entry in entries] == ["open", "join"]
