"""After a restore nobody plays on cards that may have been seen, and nobody forgotten is back."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.app.demo.simulated import simulated_client
from bot.club import privacy
from bot.club.nights import entering
from bot.club.restoring import Cleanup, clean_up_if_restored
from bot.club.wallets import DAY
from storage import backup, open_repository, restore
from tests.club.nights.hall import Hall
from tests.cogs.club.alone import key_of, play_duel
from tests.cogs.club.test_challenge import play_the_day
from tests.cogs.nights.evening import Evening
from tests.harness import ANA, BAR, CAS, DAM, Club, in_hand, tables_holding
from tests.storage.cluster import find_binaries
from tests.wording import says


async def go_back(room, earlier):
    """Stop the bot, restore, and start it again."""
    url = f"sqlite:///{room.repo.database.path}"
    await room.env.bot.services.close()
    await room.repo.close()
    await restore(url, earlier)
    room.repo.__dict__ = (await open_repository(url)).__dict__
    settled = await clean_up_if_restored(room.repo, room.clock)
    await room.env.restart_bot(simulated_client(room.repo, room.clock))
    await room.wait(5)
    return settled


def back_up(room):
    return backup(f"sqlite:///{room.repo.database.path}")


@pytest.mark.parametrize("kind", ["lobby", "game", "open table"])
async def test_a_table_is_voided_and_told_why(room, kind):
    players = room.members(2)
    if kind == "open table":
        await room.slash(players[0], "julepe", open=True)
    else:
        await room.seat(players, start=kind == "game")
    await room.wait(3)
    assert await room.wallet(players[0]) == 900
    assert await go_back(room, await back_up(room)) == Cleanup(1, 0)
    assert room.table is None and says(room.board, "closed-restored")
    assert await room.wallet(players[0]) == 1000
    assert await clean_up_if_restored(room.repo, room.clock) is None


async def test_a_night_under_way_is_refunded_and_its_tables_told(room):
    players, evening = room.members(3), Evening(room)
    await evening.open(players[0], players, entry=50)
    await evening.press(players[0], "start")
    [table] = (await evening.night()).tables
    card = evening.card
    await go_back(room, await back_up(room))
    assert (await evening.night()).ending == "restored"
    assert says(room.see(card.message), "night-restored")
    assert any(says(seen, "closed-restored") for seen in room.public(evening.thread(table)))
    assert [await room.wallet(player) for player in players] == [1000] * 3


async def test_the_daily_deals_are_dealt_anew(room):
    [ana] = room.members(1)
    before = await room.slash(ana, "challenge")
    seen = await room.repo.challenges.latest(room.guild.id)
    await go_back(room, await back_up(room))
    stale = await room.tap(ana, before, custom_id=before.enabled[0]["custom_id"])
    assert says(stale, "alone-unfinished") and not stale.has("challenge-move")
    await room.slash(ana, "challenge")
    assert (await room.repo.challenges.latest(room.guild.id)).secret != seen.secret


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_day_that_is_ended_early_breaks_no_streak(room):
    [ana] = room.members(1)
    await play_the_day(room, ana)
    await room.wait(DAY)
    await room.slash(ana, "challenge")
    await go_back(room, await back_up(room))
    assert says(await play_the_day(room, ana), "challenge-streak", streak=2)


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_duel_lapses_and_practice_is_dealt_anew(room):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game="julepe")
    await play_duel(room, ana)
    practice = await room.slash(bo, "practice", game="julepe")
    earlier = await back_up(room)
    await play_duel(room, bo)
    await go_back(room, earlier)
    assert any(says(seen, "duel-restored") for seen in room.public())
    assert await room.repo.duels.open_for(bo.id, room.clock.now()) == []
    stale = await room.tap(bo, practice, custom_id=practice.enabled[0]["custom_id"])
    assert says(stale, "alone-unfinished") and not stale.has("challenge-move")
    assert key_of(await room.slash(bo, "practice", game="julepe")) != key_of(practice)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("record_in", ["what was replaced", "a later backup"])
async def test_whoever_was_forgotten_since_is_forgotten_again(repo, database_url, record_in):
    club = Club(repo)
    await club.enrol(DAM)
    club.clock.time += 1
    await privacy.forget(repo, DAM.id, club.clock.now())
    club.clock.time += 1
    await club.enrol(DAM)  # who came back before the backup, and so stays
    table = await club.play([ANA, BAR], until=in_hand(2))
    hall = Hall(club)
    night = await hall.open([ANA, CAS], entry=10, at=club.clock.now() + 9000)
    earlier = await backup(database_url)

    await club.play_on(table.id)
    await hall.nights.apply(night, entering.withdraw, ANA.id)
    await privacy.forget(repo, ANA.id, club.clock.now() + 60)
    if record_in == "a later backup":
        await backup(database_url)
        await repo.close()
        repo.database.path.unlink()
    await repo.close()
    await restore(database_url, earlier)
    async with opened(database_url) as restored:
        assert await clean_up_if_restored(restored, club.clock) == Cleanup(1, 1)
        assert await tables_holding(restored, ANA.id, ANA.name) == set()
        assert await tables_holding(restored, DAM.name) == {"members"}
        coming = await Hall(Club(restored)).nights.get(night.id)
        assert coming.is_active and [e.player.user_id for e in coming.entrants] == [CAS.id]
        assert (await restored.audit()).ok


async def test_postgresql_is_known_to_have_been_loaded_from_a_dump(cluster):
    async with opened(cluster.url) as repo:
        club = Club(repo)
        await club.start([ANA, BAR])
        assert await clean_up_if_restored(repo, club.clock) is None
    dump, to = cluster.folder / "dump", f"--dbname={cluster.url}"
    for commands, expected in [
        ([("vacuumdb", "--full", "--freeze", to)], None),
        ([("pg_dump", "-Fc", "-f", dump, to), ("pg_restore", "--clean", to, dump)], Cleanup(1, 0)),
    ]:
        for program, *words in commands:
            process = await asyncio.create_subprocess_exec(Path(find_binaries(), program), *words)
            assert await process.wait() == 0
        async with opened(cluster.url) as repo:
            assert await clean_up_if_restored(repo, club.clock) == expected


@asynccontextmanager
async def opened(url):
    repository = await open_repository(url)
    try:
        yield repository
    finally:
        await repository.close()
