import discord as library
import pytest

from . import Discord
from .test_interactions import refusal
from .tiny_bot import panel, picture
from .uploads import parse_body


async def test_permissions_bind_the_bot_and_are_reported_to_it(client, channel, table, ana, heard):
    target = client.get_channel(channel.id)
    channel.deny("attach_files")
    ana.click(table, "Tap")
    interaction = await heard("interaction")
    for permissions in (interaction.app_permissions, target.permissions_for(target.guild.me)):
        assert (permissions.send_messages, permissions.attach_files) == (True, False)
    assert await refusal(target.send(file=picture())) == (403, 50013)
    channel.allow("attach_files")
    await target.send(file=picture())
    channel.deny("send_messages")
    assert await refusal(target.send("hi")) == (403, 50013)
    channel.deny("view_channel")
    assert await refusal(client.fetch_channel(channel.id)) == (403, 50001)
    assert channel.discord.traffic.invalid == 3


async def test_an_archived_thread_refuses_edits_until_reopened(client, channel):
    parent = client.get_channel(channel.id)
    opened = await parent.create_thread(name="Julepe", type=library.ChannelType.public_thread)
    [thread] = channel.threads
    sent = await opened.send(view=panel("table"))
    for reopen in (lambda: opened.send("hi"), lambda: opened.edit(archived=False)):
        thread.archive()
        assert await refusal(sent.edit(view=panel("x"))) == (400, 50083)
        await reopen()
        await sent.edit(view=panel("x"))
    thread.archive(locked=True)
    assert await refusal(opened.send("hi")) == (403, 160005)
    assert await refusal(opened.edit(archived=False)) == (403, 160005)


async def test_a_message_starts_one_thread(client, channel, table):
    starter = await client.get_channel(channel.id).fetch_message(table.id)
    assert (await starter.create_thread(name="Julepe")).id == table.id
    assert await refusal(starter.create_thread(name="Again")) == (400, 160004)


async def test_dms_need_consent_and_a_shared_server(client, ana, heard):
    dm = await client.create_dm(library.Object(ana.id))
    await dm.send(view=panel("hand"))
    ana.click(ana.dm.messages[0], "Tap")
    interaction = await heard("interaction")
    assert (interaction.guild_id, interaction.user.id) == (None, ana.id)
    ana.close_dms()
    assert await refusal(dm.send("hi")) == (403, 50007)
    ana.leave()
    assert await refusal(dm.send("hi")) == (403, 50278)


async def test_chatter_deletions_and_removal_reach_the_bot(client, channel, table, ana, heard):
    target = client.get_channel(channel.id)
    ana.say(channel, "hola")
    chatter = await client.wait_for("message", check=lambda message: not message.author.bot)
    assert (chatter.author.id, chatter.content) == (ana.id, "")
    table.delete()
    assert (await heard("raw_message_delete")).message_id == table.id
    assert await refusal(target.get_partial_message(table.id).delete()) == (404, 10008)
    other = channel.server.add_channel()
    channel.delete()
    assert (await heard("guild_channel_delete")).id == channel.id
    assert await refusal(target.send("hi")) == (404, 10003)
    channel.server.remove_bot()
    assert (await heard("guild_remove")).id == channel.server.id
    assert await refusal(client.fetch_channel(other.id)) == (403, 50001)


@pytest.mark.parametrize(
    ("allowed", "pinged"),
    [
        (None, {1, 2, "<@&3>", "@everyone"}),
        ({"parse": []}, set()),
        ({"parse": ["users"]}, {1, 2}),
        ({"users": ["2", "9"]}, {2}),
    ],
)
async def test_only_allowed_mentions_ping_and_an_edit_never_does(channel, rest, allowed, pinged):
    path = f"/channels/{channel.id}/messages"
    await rest("POST", path, {"content": "<@1> <@!2> <@&3> @everyone", "allowed_mentions": allowed})
    [message] = channel.messages
    await rest("PATCH", f"{path}/{message.id}", {"content": "<@4>"})
    assert (message.pings, message.mentions) == (pinged, {4})
    assert {who for who, _ in channel.discord.pings} == pinged


async def test_an_hour_old_message_takes_few_edits(channel, table, rest):
    table.age(3601)
    path = f"/channels/{channel.id}/messages/{table.id}"
    codes = [(await rest("PATCH", path, {"flags": 1 << 15})).body.get("code") for _ in range(4)]
    assert codes == [None, None, None, 30046]


async def test_listeners_and_waiters_hear_of_changes(discord, channel, ana):
    changes = []
    discord.on_message(lambda change, message: changes.append((change, message.text)))
    ana.say(channel, "hola").delete()
    assert changes == [("create", "hola"), ("delete", "hola")]
    with pytest.raises(TimeoutError):
        await channel.until(lambda: channel.messages, within=0.01)


async def test_without_history_little_is_kept():
    server = Discord(keep_history=False).add_server()
    channel, ana = server.add_channel(), server.add_member("ana")
    said = [ana.say(channel) for _ in range(250)]
    assert channel.messages == said[-200:]
    form = (
        b'--b\r\nContent-Disposition: form-data; name="files[0]"; filename="a"\r\n\r\nxyz\r\n--b--'
    )
    _, uploads = parse_body(form, "multipart/form-data; boundary=b", keep_bytes=False)
    assert (uploads["files[0]"].size, uploads["files[0]"].data) == (3, None)
