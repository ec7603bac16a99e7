import asyncio

import discord as library
import pytest
from discord import app_commands, ui

from . import Answer, Impossible, Unanswered
from .tiny_bot import panel, picture


async def refusal(request):
    with pytest.raises(library.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code


async def test_a_slash_command_reaches_the_tree_with_its_options(client, discord, channel, ana):
    tree = app_commands.CommandTree(client)
    chips = app_commands.Group(name="chips", description="Chips", guild_only=True)

    @chips.command(description="Give")
    async def give(interaction, to: library.Member, amount: app_commands.Range[int, 1, 9]):
        text = f"{interaction.user.display_name} {interaction.locale} {to.name} {amount}"
        await interaction.response.send_message(view=panel(text), ephemeral=True)

    @tree.command(description="Settings")
    @app_commands.default_permissions(manage_guild=True)
    async def settings(interaction):
        await interaction.response.send_message(
            view=panel(f"{interaction.permissions.manage_guild}")
        )

    tree.add_command(chips)
    await tree.sync()
    ben = channel.server.add_member("ben", manage_server=True)

    reply = await ana.slash(channel, "chips give", to=ben, amount=5).shown()
    assert reply.text == "Anita es-419 ben 5"
    assert (channel.seen_by(ana), channel.seen_by(ben), channel.messages) == ([reply], [], [])
    assert (await ben.slash(channel, "settings").shown()).text == "True"
    for impossible in (
        lambda: ben.click(reply, "Tap"),
        lambda: ana.slash(channel, "settings"),
        lambda: ana.slash(channel, "poker"),
        lambda: ana.slash(channel, "chips"),
        lambda: ana.slash(channel, "chips give", to=ben),
        lambda: ana.slash(channel, "chips give", to=ben, amount=10),
        lambda: ana.slash(channel, "chips give", to=ben, amount="5"),
        lambda: ana.slash(ana.dm, "chips give", to=ben, amount=5),
    ):
        with pytest.raises(Impossible):
            impossible()
    discord.assert_clean()


async def test_an_update_carries_files_and_a_later_edit_keeps_them(discord, table, ana, heard):
    tap = ana.click(table, "Tap")
    interaction = await heard("interaction")
    view = panel("one", picture="hand.png")
    await interaction.response.edit_message(view=view, attachments=[picture()])
    assert (await tap).answer == Answer.UPDATE
    [file] = table.files
    assert (file.data, file.description) == (picture().fp.read(), "A hand")

    edited = await interaction.edit_original_response(view=panel("two", picture="hand.png"))
    await interaction.edit_original_response(view=view, attachments=edited.attachments)
    assert table.files == [file]
    dropped = interaction.edit_original_response(view=view, attachments=[])
    assert await refusal(dropped) == (400, 50035)
    assert [revision.text for revision in table.history] == ["table", "one", "two", "one"]
    with pytest.raises(AssertionError, match="neither uploaded nor kept"):
        discord.assert_clean()


async def test_the_first_follow_up_fills_a_deferral_and_keeps_it_private(table, ana, heard):
    tap = ana.click(table, "Tap")
    interaction = await heard("interaction")
    await interaction.response.defer(thinking=True, ephemeral=True)
    assert (await tap).original.loading
    await interaction.followup.send(view=panel("hand"))
    hand = await tap.shown()
    assert (hand, hand.ephemeral, hand.loading) == (tap.original, True, False)

    public = await interaction.followup.send(view=panel("new table"), wait=True)
    await public.edit(view=panel("newer table"))
    assert [message.text for message in table.channel.messages] == ["table", "newer table"]
    await public.delete()
    assert table.channel.messages == [table]
    foreign = interaction.followup.edit_message(table.id, view=panel("x"))
    assert await refusal(foreign) == (404, 10008)
    without_token = interaction.channel.get_partial_message(hand.id).edit(view=panel("x"))
    assert await refusal(without_token) == (404, 10008)


async def test_a_token_serves_from_the_answer_until_it_expires(discord, table, ana, heard):
    ana.click(table, "Tap")
    interaction = await heard("interaction")
    assert await refusal(interaction.followup.send("early")) == (404, 10015)
    await interaction.response.defer()
    discord.age(14 * 60)
    await interaction.edit_original_response(view=panel("still"))
    discord.age(61)
    assert await refusal(interaction.edit_original_response(view=panel("late"))) == (401, 50027)
    assert table.text == "still"


async def test_there_is_one_answer_and_a_deadline(discord, table, ana, rest):
    def answer(tap):
        return rest("POST", f"/interactions/{tap.id}/{tap.token}/callback", {"type": 6})

    tap = ana.click(table, "Tap")
    assert (await answer(tap)).status == 204
    assert (await answer(tap)).body["code"] == 40060
    discord.answer_within = 0.01
    late = ana.click(table, "Tap")
    with pytest.raises(Unanswered):
        await late
    assert (await answer(late)).body["code"] == 10062
    assert discord.traffic.unanswered == [late]
    assert (len(discord.traffic.violations), len(discord.traffic.answer_seconds)) == (2, 1)


async def test_a_modal_is_filled_in_and_updates_its_message(table, ana, heard):
    class Raise(ui.Modal, title="Raise"):
        amount = ui.Label(text="Amount", component=ui.TextInput(max_length=4))

        async def on_submit(self, interaction):
            await interaction.response.edit_message(view=panel(self.amount.component.value))

    opener = ana.click(table, "Tap")
    await (await heard("interaction")).response.send_modal(Raise())
    with pytest.raises(Impossible):
        ana.submit_modal(await opener, "12345")
    await ana.submit_modal(opener, "1k")
    assert table.text == "1k"


async def test_selects_stale_buttons_and_simultaneous_taps(client, table, ana):
    @client.event
    async def on_interaction(interaction):
        options = [library.SelectOption(label="Ace", value="a")]
        menu = ui.Select(custom_id="cards", options=options)
        await interaction.response.edit_message(
            view=panel(str(interaction.data.get("values")), menu)
        )

    await asyncio.gather(ana.click(table, "Tap"), ana.click(table, "Tap"))
    assert table.edits == 2
    await ana.select(table, "Ace")
    assert table.text == "['a']"
    with pytest.raises(Impossible):
        ana.select(table, "King")
    with pytest.raises(Impossible):
        ana.click(table, custom_id="tap")
    await ana.click(table, custom_id="tap", stale=True)
    assert table.text == "None"
