"""Finding a game, being called to one, and what a host can do to a lobby."""

import asyncio

import discord
import pytest

from bot.club.privacy import forget
from storage.errors import OutcomeUnknown
from tests.cogs.club.looking import fill_in, forge
from tests.harness import tables_holding
from tests.wording import label, says


def calls(room, key, channel=None):
    return [seen for seen in room.public(channel) if says(seen, key)]


def called(seen):
    return {user.id for user in seen.message.mentions}


def tapping(seen, name):
    return [part["custom_id"] for part in seen.enabled if part["custom_id"].startswith(f"{name}:")]


async def table_in(room, channel):
    return await room.tables.in_channel(channel.id)


async def test_those_who_find_a_table_full_share_a_second_one(room):
    *five, flo, gus = room.members(7)
    await room.seat(five, "poker-roulette", start=False, ante=7)
    for member in (flo, gus):
        offer = await room.tap(member, room.public()[0], label("button-play-next"))
        assert says(offer, "no-room", buy_in=100)
        await room.tap(member, offer, label("button-second-table"))
    [thread] = room.channel.threads
    second = await table_in(room, thread)
    assert [player.user_id for player in second.players] == [flo.id, gus.id]
    assert second.settings == room.table.settings


async def test_the_next_game_is_called_after_a_restart_and_play_again_invites_the_others(room):
    ana, bo, cy = room.members(3)
    await room.seat([ana, bo], "poker-roulette", betting=False, rounds=1)
    offer = await room.tap(cy, room.board, label("button-play-next"))
    await room.tap(cy, offer, label("button-next-game"))
    await room.wait(4)
    assert calls(room, "call-game-over") == []
    while room.table:
        await room.wait_for_the_clock()
    await room.restart()
    await room.wait(5)
    [call] = calls(room, "call-game-over")
    assert called(call) == {cy.id}
    await room.tap(cy, call, label("button-join"))
    await room.wait(5)
    [invitation] = calls(room, "call-invited")
    assert called(invitation) == {ana.id, bo.id} and await room.wallet(cy) == 900
    await room.tap(bo, invitation, label("button-join"))
    assert [player.user_id for player in room.table.players] == [cy.id, bo.id]
    assert await room.repo.database.fetch("SELECT * FROM calls") == []


async def test_the_host_alone_removes_someone_who_is_refunded_and_stays_out(room):
    ana, bo, cy = room.members(3)
    await room.seat([ana, bo, cy], start=False)
    assert not (await room.tap(bo, room.board, label("button-more"))).has("settings")
    await room.choose(ana, await room.settings(ana), [str(bo.id)])
    assert await room.wallet(bo) == 1000 and says(room.panel(bo), "panel-unseated")
    assert says(await room.tap(bo, room.board, label("button-join")), "refusal-removed-by-host")
    await room.tap(ana, room.board, label("button-start"))
    await forget(room.repo, bo.id, room.clock.now())
    assert await tables_holding(room.repo, bo.id) == set()


async def test_the_form_changes_rules_and_higher_stakes_must_be_agreed_to_again(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    [old_way_in] = tapping(listed := await room.slash(cy := room.member("Cy"), "tables"), "sit")
    rules = ["rules=spanish", "penalties=next_pot", "deck=french"]
    await fill_in(room, ana, **{"buy-in": "60", "rounds": "0", "rules": rules})
    settings = room.table.settings
    assert (settings.deck, settings.terms.rounds, await room.wallet(bo)) == ("french", 0, 940)
    assert says(room.board, "julepe-rules-spanish") and says(
        room.board, "julepe-penalties-next-pot"
    )

    await fill_in(room, ana, **{"buy-in": "0.5k"})
    await room.wait(4)
    assert (await room.wallet(ana), await room.wallet(bo)) == (500, 1000)
    assert says(await room.tap(cy, listed, custom_id=old_way_in), "stakes-have-changed")
    await room.tap(bo, calls(room, "call-stakes")[0], label("button-join"))
    assert await room.wallet(bo) == 500 and len(room.table.players) == 2


async def test_a_form_that_cannot_be_met_changes_nothing(room):
    [ana] = room.members(1)
    await room.seat([ana], start=False)
    before = room.table
    for fields, reason in (
        ({"ante": "all"}, "option-out-of-range"),
        ({"turn-seconds": "5"}, "option-out-of-range"),
        ({"ante": "200"}, "buy-in-below-ante"),
        ({"buy-in": "5000"}, "cannot-afford"),
    ):
        assert says(await fill_in(room, ana, **fields), f"refusal-{reason}")
    assert room.table == before


async def test_tables_lists_only_what_the_reader_can_see_and_seats_them(room):
    ana, bo, cy = room.members(3)
    hidden = {cy: discord.PermissionOverwrite(view_channel=False)}
    staff = room.guild.create_text_channel("staff", overwrites=hidden)
    other = room.guild.create_text_channel("other")
    assert says(await room.slash(cy, "tables"), "tables-none")
    await room.slash(ana, "julepe", staff)
    await room.slash(bo, "poker-roulette", other, open=True)
    await room.slash(bo, "night open", other)
    assert len(tapping(await room.slash(ana, "tables"), "sit")) == 2
    listed = await room.slash(cy, "tables")
    assert str(staff.id) not in listed.text and listed.has("night-join")
    await room.tap(cy, listed, label("button-deal-in"))
    assert (await table_in(room, other)).is_present(cy.id) and await room.wallet(cy) == 900


async def test_a_thread_keeps_one_join_card_in_its_parent_until_it_closes(room):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", thread=True)
    await room.restart()
    [card] = [seen for seen in room.public() if seen.has("sit")]
    await room.tap(bo, card, label("button-join"))
    assert says(room.see(card.message), "tables-seats", taken=2, seats=6)
    for member in (ana, bo):
        await room.slash(member, "leave")
    assert not any(seen.has("sit") for seen in room.public())
    assert await room.repo.database.fetch("SELECT * FROM posts") == []


async def test_notify_me_mentions_once_an_hour_until_it_is_stopped(room):
    ana, bo = room.members(2)

    async def open_and_leave(**options):
        await room.slash(ana, "julepe", **options)
        await room.wait(31)
        await room.wait(4)
        made = calls(room, "call-wanted")
        await room.slash(ana, "leave")
        await room.wait(4)
        return made

    for member in (ana, bo):
        await room.tap(member, await room.slash(member, "tables"), label("button-notify"))
    [call] = await open_and_leave(thread=True)
    assert called(call) == {bo.id}
    await room.restart()
    assert await open_and_leave() == []
    await room.wait(3600)
    assert len(await open_and_leave(open=True)) == 1
    assert label("button-notify-stop") in call.labels
    await forge(room, bo, "notify-stop")
    await room.wait(3600)
    assert await open_and_leave() == []


@pytest.mark.parametrize("anybody_comes", [True, False])
async def test_a_lobby_may_wait_for_hours_and_calls_its_players_back(room, anybody_comes):
    ana, bo = room.members(2)
    await room.seat([ana], start=False)
    await room.tap(
        ana, await room.tap(ana, room.board, label("button-more")), label("button-wait-longer")
    )
    await room.wait(5 * 3600)
    if not anybody_comes:
        await room.wait(3601)
        assert room.table is None and await room.wallet(ana) == 1000
        return
    await room.tap(bo, room.board, label("button-join"))
    await room.wait(4)
    [call] = calls(room, "call-enough")
    assert called(call) == {ana.id}
    assert (await room.tap(ana, call, label("button-start"))).has("refresh") and room.table.match


async def test_a_servers_defaults_hold_unless_the_host_chooses(room):
    ana, bo = room.members(2)
    role = room.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    mod = room.member("Mod", roles=[role])

    async def configure(**options):
        return await room.slash(mod, "admin set", reason="club rules", **options)

    await configure(threads=True, ante=2, buy_in=50, rounds=3, turn_seconds=30)
    await configure(house_rule="julepe:rules:spanish")
    assert says(await configure(house_rule="julepe:must_beat:false"), "setting-house-rules")
    assert says(await configure(ante=60), "refusal-buy-in-below-ante")
    await room.slash(ana, "julepe")
    settings = (await table_in(room, room.channel.threads[0])).settings
    terms = settings.terms
    assert (terms.ante, terms.buy_in, terms.rounds, settings.turn_seconds) == (2, 50, 3, 30)
    assert (terms.switches["stake"], terms.switches["must_beat"]) == ("dealer", False)
    await room.slash(bo, "julepe", thread=False, rules="standard", ante=4)
    terms = room.table.settings.terms
    assert (terms.ante, terms.switches["stake"]) == (4, "players")
    assert says(await configure(clear="game_defaults"), "settings-usual", ante=5, buy_in=100)
    assert says(await room.slash(mod, "admin log"), "julepe-rules-spanish")


def hold_up(room, monkeypatch, part, name):
    """Calls of this method wait until the returned event is set."""
    real, go_on = getattr(part, name), asyncio.Event()

    async def held(*args, **kwargs):
        await room.env.external_wait(go_on.wait(), reason="a slow database")
        return await real(*args, **kwargs)

    monkeypatch.setattr(part, name, held)
    return go_on


@pytest.mark.parametrize("button", ["second", "again"])
async def test_taps_that_are_handled_together_open_one_table(room, monkeypatch, button):
    ana, bo, cy, di = room.members(4)
    await room.seat([ana, bo], "poker-roulette", betting=False, rounds=1)
    offers = {m: await room.tap(m, room.board, label("button-play-next")) for m in (cy, di)}
    if button == "again":
        while room.table:
            await room.wait_for_the_clock()
        offers = dict.fromkeys(offers, room.board)
    go_on = hold_up(room, monkeypatch, type(room.repo.members), "preferences")
    monkeypatch.setattr("cogs.interaction.router.DEFER_AFTER_SECONDS", 0)
    for member in (cy, di, cy):
        await member.click(offers[member].message, custom_id=offers[member].id_of(button))
    go_on.set()
    await room.wait(1)
    lobbies = [table for table in room.tables.live.values() if table.is_lobby]
    assert [{player.user_id for player in t.players} for t in lobbies] == [{cy.id, di.id}]
    assert [await room.wallet(member) for member in (cy, di)] == [900, 900]


async def test_stakes_that_are_raised_twice_are_told_twice(room, monkeypatch):
    messenger, by_nonce = room.env.bot.services.messenger, {}
    send = messenger.send

    async def once_for_each_nonce(channel_id, screen, token=None, nonce="", on_late=None):
        if not nonce or nonce not in by_nonce:
            by_nonce[nonce] = await send(channel_id, screen, token, nonce, on_late)
        return by_nonce[nonce]

    monkeypatch.setattr(messenger, "send", once_for_each_nonce)
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    for buy_in in (200, 300):
        await fill_in(room, ana, **{"buy-in": str(buy_in)})
        await room.wait(4)
        await room.tap(bo, calls(room, "call-stakes")[-1], label("button-join"))
        assert await room.wallet(bo) == 1000 - buy_in


async def subscribe_and_open(room):
    ana, bo, cy = room.members(3)
    await room.tap(cy, await room.slash(cy, "tables"), label("button-notify"))
    await room.seat([ana, bo], start=False)
    return ana, cy


async def test_nobody_is_called_to_a_game_that_began_while_the_call_was_stored(room, monkeypatch):
    ana, _ = await subscribe_and_open(room)
    go_on = hold_up(room, monkeypatch, type(room.repo.calls), "alert")
    await room.wait(31)
    await room.tap(ana, room.board, label("button-start"))
    go_on.set()
    await room.wait(6)
    assert calls(room, "call-wanted") == []
    assert await room.repo.database.fetch("SELECT * FROM calls") == []


async def test_a_call_is_made_though_the_database_failed_just_after_storing_it(room, monkeypatch):
    _, cy = await subscribe_and_open(room)
    alert = type(room.repo.calls).alert

    async def stored_and_then_failed(*args):
        await alert(*args)
        raise OutcomeUnknown("the connection dropped")

    monkeypatch.setattr(type(room.repo.calls), "alert", stored_and_then_failed)
    await room.wait(31)
    await room.wait(6)
    assert [called(call) for call in calls(room, "call-wanted")] == [{cy.id}]
