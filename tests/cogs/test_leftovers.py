"""What a closed table leaves in the server."""

from dataclasses import replace

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.club.budget import ALLOWANCES, Cost
from bot.club.settings import settings_of
from cogs.live.closed_threads import ARCHIVE_AFTER_SECONDS, UNUSED_AFTER_SECONDS
from cogs.live.redraws import Redraws
from storage.errors import Unavailable
from tests.harness import Club
from tests.wording import label, says


def is_archived(room, thread):
    return (
        room.env.bot.get_channel(thread.id) is None or room.env.bot.get_channel(thread.id).archived
    )


async def finish(room, players, **options):
    await room.seat(players, "poker-roulette", rounds=1, **options)
    await room.play(players)
    return room.board


async def test_a_lobby_that_nobody_joined_leaves_no_message(room):
    [ana] = room.members(1)
    for options in ({}, {"open": True}):
        await room.slash(ana, "julepe", **options)
        await room.slash(ana, "leave")
        assert room.public() == []
    await room.slash(ana, "julepe")
    await room.wait(901)
    assert room.public() == [] and await room.wallet(ana) == 1000
    await room.tap(ana, room.panel(ana), label("button-refresh"))
    assert says(room.panel(ana), "closed-idle")


@pytest.mark.parametrize("command", ["julepe", "night open"])
async def test_an_answer_is_not_doubled_by_a_restart_before_its_first_redraw(
    room, monkeypatch, command
):
    async def put_off(self, key, is_hurried):
        self.cancel(key)

    [ana] = room.members(1)
    with monkeypatch.context() as busy:
        busy.setattr(Redraws, "admit", put_off)
        await room.slash(ana, command)
    [answer] = room.public()
    await room.restart()
    await room.wait(4)
    assert [seen.id for seen in room.public()] == [answer.id]


async def test_play_again_mentions_someone_only_so_often_until_they_come(room):
    ana, bo = players = room.members(2)
    podium, most = await finish(room, players), ALLOWANCES[Cost.MENTION].at_once

    async def invite(answered=False):
        await room.tap(ana, podium, custom_id=podium.id_of("again"))
        await room.wait(4)
        is_mentioned = any(f"<@{bo.id}>" in seen.text for seen in room.public())
        if answered:
            await room.tap(bo, podium, custom_id=podium.id_of("again"))
            await room.slash(bo, "leave")
        await room.slash(ana, "leave")
        await room.wait(4)
        assert [seen.id for seen in room.public()] == [podium.id]
        return is_mentioned

    assert [await invite() for _ in range(most + 1)] == [True] * most + [False]
    assert [await invite(answered=True), await invite()] == [False, True]


async def test_a_table_that_could_not_be_opened_costs_no_mention(room, monkeypatch):
    ana, bo = players = room.members(2)
    podium = await finish(room, players)

    async def fail(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(room.repo.tables, "save", fail)
        for _ in range(ALLOWANCES[Cost.MENTION].at_once):
            answer = await room.tap(ana, podium, custom_id=podium.id_of("again"))
            assert says(answer, "refusal-storage-unavailable")
    await room.tap(ana, podium, custom_id=podium.id_of("again"))
    await room.wait(4)
    assert any(f"<@{bo.id}>" in seen.text for seen in room.public())


async def test_a_thread_is_archived_when_its_last_table_has_been_closed_a_while(room):
    ana, bo = players = room.members(2)
    home = room.channel
    await room.slash(ana, "poker-roulette", thread=True, rounds=1)
    [room.channel] = [thread] = home.threads
    await room.tap(bo, room.board, custom_id=room.board.id_of("join"))
    await room.tap(ana, room.board, label("button-start"))
    await room.play(players)
    await room.wait(ARCHIVE_AFTER_SECONDS - 60)
    await room.tap(ana, room.board, custom_id=room.board.id_of("again"))
    await room.wait(120)
    assert not is_archived(room, thread)
    await room.slash(ana, "leave")
    await room.wait(UNUSED_AFTER_SECONDS + 1)
    assert is_archived(room, thread) and room.board.has("again")
    assert [seen.message.type.name for seen in room.public(home)] == ["thread_created"]


async def test_a_thread_is_archived_after_a_restart_and_a_members_own_never(room):
    ana, bo = room.members(2)
    theirs = room.env.backend.create_thread(room.channel.id, "chat", bo.id)
    await room.slash(ana, "julepe", thread=True)
    await room.slash(bo, "julepe", next(t for t in room.channel.threads if t.id == theirs.id))
    for table in list(room.tables.live.values()):
        with room.env._bot_scope():
            await room.tables.void(table.id)
    await room.wait(5)  # so that the restart finds no table to put away
    await room.restart()
    await room.wait(ARCHIVE_AFTER_SECONDS + 1)
    archived = {
        thread.id == theirs.id: is_archived(room, thread) for thread in room.channel.threads
    }
    assert archived == {True: False, False: True}


@pytest.mark.parametrize("was_removed", [False, True])
async def test_a_server_that_comes_back_after_ready_is_caught_up_with(room, was_removed):
    [ana], backend, other = room.members(1), room.env.backend, room.guild.create_text_channel("bar")
    await room.slash(ana, "chips")
    moderation = Club(room.repo, room.clock).moderator(guild=room.guild.id)
    await moderation.configure(lambda old: replace(old, channels=(room.channel.id, other.id)))
    thread = backend.create_thread(room.channel.id, "Julepe", backend.bot_user.id)
    server = guild_create_payload(backend, backend.guilds[room.guild.id])
    server["channels"] = [each for each in server["channels"] if int(each["id"]) != other.id]
    if was_removed:
        backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    else:  # as READY leaves a server that is in an outage
        room.env.bot._connection._add_guild_from_data({"id": server["id"], "unavailable": True})
    await room.wait(5)
    backend.emit("GUILD_CREATE", server | {"unavailable": None if was_removed else False})
    await room.wait(ARCHIVE_AFTER_SECONDS - 1)
    assert (await settings_of(room.repo, room.guild.id)).channels == (room.channel.id,)
    assert not is_archived(room, thread)
    await room.wait(2)
    assert is_archived(room, thread)
