"""Forgetting a member and purging a server, checked by searching the whole database."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.club import privacy
from bot.club.history import PastGame
from bot.club.statistics import statistics
from bot.club.wallets import DAY, Member
from bot.games.verify import Verifier
from bot.tables import lobby, play
from storage.errors import StorageError
from storage.records import Post, Preferences
from tests.harness import (
    ANA,
    BAR,
    CAS,
    GUILD,
    MOD,
    OTHER_GUILD,
    everything_stored,
    in_hand,
    outcome,
    tables_holding,
)
from tests.storage.rows import sql

RENAMED = Member(ANA.id, "Zoraida")


async def forget(club, member):
    return await outcome(privacy.forget(club.repo, member.id, club.clock.now()))


async def leave_traces_everywhere(club, guild):
    """Ana plays, hosts, gives, wins a season, moderates and is moderated."""
    await club.enrol(MOD, guild=guild)
    moderator = club.moderator(guild=guild)
    await moderator.configure(lambda settings: replace(settings, gift_cap=100))
    table = await club.play([ANA, BAR, CAS], "poker-roulette", guild=guild)
    await club.repo.posts.put(table.id, Post(f"dm:{ANA.id}", 5, 6))
    deserted = await club.open([ANA], guild=guild, computers=1)
    await club.tables.apply(deserted.id, lobby.leave, ANA.id)
    await club.enrol(RENAMED, guild=guild)
    await club.wallets.claim(guild, ANA.id)
    await club.wallets.give(guild, ANA.id, BAR, "10")
    await moderator.close_season()
    await club.moderator("Ani's birthday", guild).grant(RENAMED, "5")
    await club.moderator(f"ANSELMA, or zoraida, <@{ANA.id}>, said so", guild).grant(BAR, "5")
    await club.moderator("by me", guild, who=ANA).take(CAS, "5")
    await moderator.strike(ANA, struck=True)
    await statistics(club.repo, guild, ANA.id, practice=False)
    await club.repo.members.set_preferences(ANA.id, Preferences(language="es"))
    return table


async def test_a_forgotten_member_is_nowhere_in_the_database(club, database_url):
    repo, traces = club.repo, (ANA.id, ANA.name, RENAMED.name, "Ani's")
    table = await leave_traces_everywhere(club, GUILD)
    await leave_traces_everywhere(club, OTHER_GUILD)
    assert await tables_holding(repo, *traces) == {
        *("members", "preferences", "accounts", "seats", "standings"),
        *("tables", "posts", "actions", "laurels", "strikes"),
    }
    before, hers = await repo.audit(), await club.wallet(ANA) + await club.wallet(ANA, OTHER_GUILD)
    others = await statistics(repo, GUILD, BAR.id, practice=False)

    assert await forget(club, ANA) == "done"

    assert await tables_holding(repo, *traces) == set()
    assert (await repo.audit()).granted == before.granted - hers
    assert await statistics(repo, GUILD, BAR.id, practice=False) == others
    assert "…, or …, …, said so" in [a.reason for a in (await repo.actions.page(GUILD)).rows]
    verifier = Verifier()
    async for line in (await PastGame.of(repo, GUILD, BAR.id, table.id)).lines():
        verifier.check(json.loads(line))
    assert verifier.hands == table.match.number
    if database_url.startswith("sqlite"):
        async with repo.database.maintenance(write=True) as session:
            await session.run("COMMIT")
            await session.run("PRAGMA wal_checkpoint(TRUNCATE)")
        file = await asyncio.to_thread(Path(database_url.removeprefix("sqlite:///")).read_bytes)
        assert BAR.name.encode() in file and ANA.name.encode() not in file


async def test_two_players_forgotten_at_once_are_both_gone(club, twin):
    await club.play([ANA, BAR, CAS], "poker-roulette")
    assert await asyncio.gather(forget(club, ANA), forget(twin, BAR)) == ["done", "done"]
    assert await tables_holding(club.repo, ANA.id, ANA.name, BAR.id, BAR.name) == set()


async def test_a_name_goes_even_from_a_snapshot_that_cannot_be_read(club):
    table = await club.play([ANA, BAR], "poker-roulette")
    await sql(club.repo, "UPDATE tables SET snapshot = snapshot || 'oops'")
    assert await forget(club, ANA) == "done"
    assert await tables_holding(club.repo, ANA.id, ANA.name) == set()
    assert await outcome(PastGame.of(club.repo, GUILD, BAR.id, table.id)) == "game_unreadable"
    stats = await statistics(club.repo, GUILD, BAR.id, practice=False)
    assert stats.winnings[-1][1] == table.match.stacks[1] - 100


async def test_nobody_is_forgotten_while_a_table_of_theirs_is_open(club):
    table = await club.play([ANA, BAR, CAS], until=in_hand(1), guild=OTHER_GUILD, buy_in=500)
    assert await forget(club, ANA) == "forget_seated"
    await club.tables.apply(table.id, play.leave, ANA.id)
    await club.play_on(table.id, in_hand(2))
    before = await everything_stored(club.repo)
    assert await forget(club, ANA) == "forget_table_open"
    assert await everything_stored(club.repo) == before
    await club.play_on(table.id)
    assert await forget(club, ANA) == "done"


async def test_being_forgotten_brings_no_grant_again_until_the_mark_expires(club):
    await club.enrol(ANA)
    await club.wallets.claim(GUILD, ANA.id)
    for expected in ("done", "top_up_claimed", "top_up_claimed"):  # the day's one top-up
        await forget(club, ANA)
        assert await outcome(club.moderator().grant(ANA, "1")) == "member_has_no_wallet"
        await club.enrol(ANA)
        assert await club.wallet(ANA) == 0
        assert await outcome(club.wallets.claim(GUILD, ANA.id)) == expected
    await forget(club, ANA)
    club.clock.time += privacy.TOMBSTONE_DAYS * DAY
    await privacy.tidy_up(club.tables, lambda guild: True)
    assert (await everything_stored(club.repo))["marks"] == []
    await club.enrol(ANA)
    assert await club.wallet(ANA) == 1000


async def test_a_purge_takes_all_of_one_server_and_nothing_of_another(club):
    repo = club.repo
    await club.repo.members.set_preferences(BAR.id, Preferences(language="es"))
    await club.play([BAR, CAS], "poker-roulette", guild=OTHER_GUILD)
    alone = await everything_stored(repo)
    await leave_traces_everywhere(club, GUILD)
    await club.enrol(stranger := Member(77, "Gone"))
    await forget(club, stranger)
    await club.play([ANA, BAR], until=in_hand(1))
    for _ in range(21):  # more than go at once
        await club.tables.void((await club.open([CAS])).id)

    for wait in (0, privacy.PURGE_DAYS * DAY - 1, 1):
        assert "transfers" in await tables_holding(repo, GUILD)
        club.clock.time += wait
        await privacy.tidy_up(club.tables, lambda guild: guild != GUILD)
    assert await everything_stored(repo) == alone
    for name in ("entries", "transfers"):
        with pytest.raises(StorageError, match="append-only"):
            await sql(repo, f"DELETE FROM {name}")


@pytest.mark.parametrize("meanwhile", [[None, None], [False, None], [False, True, False]])
async def test_a_server_that_came_back_or_cannot_be_seen_is_kept(club, meanwhile):
    await club.enrol(ANA)
    for is_in in meanwhile:
        await privacy.tidy_up(club.tables, lambda guild, answer=is_in: answer)
        club.clock.time += privacy.PURGE_DAYS * DAY
    assert await club.wallet(ANA) == 1000
    assert not await club.repo.purge(GUILD, removed_before=0)
