"""Forgetting a member and purging a server, checked by searching the whole database."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from bot.club import privacy
from bot.club.history import PastGame
from bot.club.statistics import statistics
from bot.club.wallets import DAY, Member
from bot.games.verify import Verifier
from bot.tables import lobby, play
from bot.tables.audit import audit
from storage.errors import StorageError, Unavailable
from storage.records import Post, Preferences
from storage.stores import personal, purge
from storage.stores.rankings import Ranking
from tests.club.rating.games import earn_places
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
    await earn_places(club.repo, guild, [ANA.id, BAR.id], club.clock.now())
    await moderator.close_season()
    await club.moderator("Ani's birthday", guild).grant(RENAMED, "5")
    await club.moderator(f"<@{ANA.id}>, or {ANA.id}, said so", guild).grant(BAR, "5")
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
        *("tables", "posts", "actions", "laurels", "strikes", "ratings", "meetings"),
    }
    before, hers = await repo.audit(), await club.wallet(ANA) + await club.wallet(ANA, OTHER_GUILD)
    others = await statistics(repo, GUILD, BAR.id, practice=False)

    assert await forget(club, ANA) == "done"

    assert await tables_holding(repo, *traces) == set()
    assert (await repo.audit()).granted == before.granted - hers
    assert await statistics(repo, GUILD, BAR.id, practice=False) == others
    assert "…, or …, said so" in [a.reason for a in (await repo.actions.page(GUILD)).rows]
    verifier = Verifier()
    async for line in (await PastGame.of(repo, GUILD, BAR.id, table.id)).lines():
        verifier.check(json.loads(line))
    assert verifier.hands == table.match.number
    if database_url.startswith("sqlite"):
        files = (Path(f"{repo.database.path}{suffix}") for suffix in ("", "-wal"))
        on_disk = b"".join([await asyncio.to_thread(file.read_bytes) for file in files])
        assert BAR.name.encode() in on_disk and ANA.name.encode() not in on_disk


async def exported(club, member):
    """A member's facts, by kind."""
    facts = defaultdict(list)
    async for line in privacy.personal_facts(club.repo, member.id):
        facts[(fact := json.loads(line))["kind"]].append(fact)
    return facts


async def test_an_export_has_what_is_kept_in_the_rows_of_others(club, monkeypatch):
    monkeypatch.setattr(personal, "_ROWS_AT_ONCE", 3)
    table = await leave_traces_everywhere(club, GUILD)
    await club.wallets.give(GUILD, CAS.id, RENAMED, "3")
    await club.moderator("zoraida is only a word").take(CAS, "1")

    facts = await exported(club, ANA)

    gifts = [(f["amount"], f["other_member"]) for f in facts["ledger"] if f["cause"] == "gift"]
    assert gifts == [(-10, BAR.name), (3, CAS.name)]
    assert sum(fact["amount"] for fact in facts["ledger"]) == await club.wallet(ANA)
    assert [f["reason"] for f in facts["mentioned"]] == [f"<@{ANA.id}>, or {ANA.id}, said so"]
    [seat] = [fact for fact in facts["at_table"] if fact["as"] == "players.0"]
    assert (seat["name"], seat["locale"], seat["table"]) == (ANA.name, "en", table.id)
    assert facts["member"][0]["name"] == RENAMED.name
    assert facts["message"][0]["message_id"] == "6"
    log = await sql(club.repo, "SELECT at, move FROM moves WHERE table_id = $1", table.id)
    hers = [at for at, move in log if json.loads(move).get("seat") == 0]
    assert hers and [fact["at"] for fact in facts["move"]] == hers

    await forget(club, ANA)
    assert list(await exported(club, ANA)) == ["forgotten"]


async def test_an_export_gives_the_times_of_a_live_games_moves_and_no_card(club):
    await club.play([ANA, BAR], until=in_hand(2), buy_in=500)
    moves = (await exported(club, ANA))["move"]
    assert moves and all("at" in move and "move" not in move for move in moves)


@pytest.mark.parametrize("nickname", ["will", "cheated at cards", "5"])
async def test_no_nickname_erases_a_word_of_anothers_record(club, nickname):
    await club.enrol(MOD, BAR, vandal := Member(ANA.id, nickname))
    await club.play([vandal, CAS], "poker-roulette")
    reason = f"cheated at cards 5 times, and will again, says 9{ANA.id}"
    await club.moderator(reason).take(BAR, "5")
    await forget(club, vandal)
    assert [action.reason for action in (await club.repo.actions.page(GUILD)).rows] == [reason]


async def test_a_mention_goes_even_from_a_server_that_was_never_theirs(club):
    await club.enrol(MOD, BAR)
    await club.moderator(f"rude to <@!{ANA.id}>").take(BAR, "5")
    await forget(club, ANA)
    assert (await club.repo.actions.page(GUILD)).rows[0].reason == "rude to …"


async def test_being_forgotten_lifts_no_strike(club):
    async def podium():
        return (await club.repo.seasons.hall_of_fame(GUILD)).rows[0].podium

    async def is_struck(member):
        return (await club.repo.rankings.board(Ranking(GUILD), member.id)).struck

    await club.play([ANA, BAR, CAS], "poker-roulette")
    await earn_places(club.repo, GUILD, [ANA.id, BAR.id], club.clock.now())
    first = (await club.moderator().close_season()).podium[0]
    await club.moderator().strike(winner := Member(first.user_id, first.name), struck=True)
    without_them = await podium()
    for _ in range(2):
        await forget(club, winner)
        assert await podium() == without_them
        await club.enrol(winner)
        assert await is_struck(winner)

    await club.moderator().strike(winner, struck=False)
    await forget(club, winner)
    await club.enrol(winner)
    assert not await is_struck(winner)


async def test_being_forgotten_brings_no_new_allowance_for_gifts(club):
    await club.enrol(ANA)
    await club.moderator().configure(lambda settings: replace(settings, gift_cap=100))
    for given in (60, 40):
        assert await club.wallets.give(GUILD, ANA.id, BAR, "60" if given == 60 else "all") == given
        await forget(club, ANA)
        await club.enrol(ANA)
        await club.moderator().grant(ANA, "500")
    assert await outcome(club.wallets.give(GUILD, ANA.id, BAR, "1")) == "gift_cap_reached"
    club.clock.time += DAY
    assert await club.wallets.give(GUILD, ANA.id, BAR, "all") == 100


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


async def test_nobody_is_forgotten_while_seated_or_owed_part_of_a_carried_pot(club):
    members = [ANA, BAR, CAS]
    table = await club.play(members, until=in_hand(1), guild=OTHER_GUILD, buy_in=500, rounds=3)
    leaver = members[seat := (table.match.dealer + 1) % 3]
    assert await forget(club, leaver) == "forget_seated"
    await club.tables.apply(table.id, play.leave, leaver.id)
    assert (await club.play_on(table.id, in_hand(2))).match.carried_by[seat] >= 10
    before = await everything_stored(club.repo)
    assert await forget(club, leaver) == "forget_table_open"
    assert await everything_stored(club.repo) == before
    assert (await club.play_on(table.id, lambda table: not table.match.carried)).is_active
    assert await forget(club, leaver) == "done"
    # The table service has not been told, and still holds the table with their name.
    assert (await club.play_on(table.id)).ending == "finished"
    assert await tables_holding(club.repo, leaver.id, leaver.name) == set()
    assert await sql(club.repo, "SELECT 1 FROM standings WHERE user_id < 0") == []
    assert await sql(club.repo, "SELECT 1 FROM seats WHERE user_id < 0") == []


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
    await privacy.delete_expired_data(club.tables, lambda guild: True)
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
        await privacy.delete_expired_data(club.tables, lambda guild: guild != GUILD)
    assert await everything_stored(repo) == alone
    for name in ("entries", "transfers"):
        with pytest.raises(StorageError, match="append-only"):
            await sql(repo, f"DELETE FROM {name}")


async def test_a_purge_can_stop_after_any_batch_and_is_finished_later(club, twin, monkeypatch):
    repo, write = club.repo, club.repo.database.write
    await club.play([BAR, CAS], "poker-roulette", guild=OTHER_GUILD)
    alone, books = await everything_stored(repo), await audit(repo)
    await leave_traces_everywhere(club, GUILD)
    await repo.servers.note_removed([GUILD], 0)
    monkeypatch.setattr(purge, "ROWS_AT_ONCE", 10)

    async def size():
        return sum(map(len, (await everything_stored(repo)).values()))

    async def stop_after_a_batch(work):
        if next(writes) == 2:
            raise Unavailable("stopped")
        return await write(work)

    batches = 0
    while True:
        before, writes = await size(), count()
        with monkeypatch.context() as patched, suppress(Unavailable):
            patched.setattr(repo.database, "write", stop_after_a_batch)
            await repo.purge(GUILD, removed_before=0)
        assert 0 < before - await size() <= 2 * purge.ROWS_AT_ONCE
        assert await audit(twin.repo) == replace(books, purging=(GUILD,))
        assert await outcome(twin.enrol(ANA)) == "server_being_purged"
        batches += 1
        if "accounts" not in await tables_holding(repo, GUILD):
            break
    assert batches > 5

    await repo.servers.note_present([GUILD])
    await privacy.delete_expired_data(twin.tables, lambda guild: True)
    assert await everything_stored(repo) == alone
    await club.enrol(ANA)
    assert await club.wallet(ANA) == 1000


@pytest.mark.parametrize("meanwhile", [[None, None], [False, None], [False, True, False]])
async def test_a_server_that_came_back_or_cannot_be_seen_is_kept(club, meanwhile):
    await club.enrol(ANA)
    for is_in in meanwhile:
        await privacy.delete_expired_data(club.tables, lambda guild, answer=is_in: answer)
        club.clock.time += privacy.PURGE_DAYS * DAY
    assert await club.wallet(ANA) == 1000
    assert not await club.repo.purge(GUILD, removed_before=0)
