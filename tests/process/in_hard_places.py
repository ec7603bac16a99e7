"""Scenarios of channels, threads and DMs that turn hostile, for one shared process."""

from bot.tables.table import Ending
from tests.process.players import PATIENCE, Game, controls
from tests.process.venue import Scenarios
from tests.wording import says

scenarios = Scenarios()


async def assert_played_out_and_paid(venue, table_id):
    table = await venue.closed(table_id)
    assert (table.ending, table.match.settled) == (Ending.ABANDONED, True)
    assert await venue.books.count("think", table_id) > 0


async def game_in_a_thread(venue, **options):
    outside = venue.gathering()
    game = Game(outside.channel.add_thread(), [player.member for player in outside.players])
    await game.open("julepe", **options)
    await game.begin()
    return game


@scenarios.add
async def a_table_opens_a_thread_of_its_own(venue):
    outside = venue.gathering()
    answer = (
        await outside.players[0]
        .member.slash(outside.channel, "julepe", thread=True)
        .shown(PATIENCE)
    )
    [thread] = outside.channel.threads
    assert f"<#{thread.id}>" in answer.text
    await thread.until(lambda: any(controls(m, "join") for m in thread.messages), PATIENCE)


@scenarios.add
async def an_archived_thread_is_woken(venue):
    game = await game_in_a_thread(venue)
    await game.on_turn()
    game.channel.archive()
    await game.step()
    assert not game.channel.archived
    await game.break_up()
    await game.until(lambda: len(game.channel.messages) == 1)


def delete_the_channel(channel):
    channel.delete()


def remove_the_bot(channel):
    channel.server.remove_bot()


@scenarios.each("lose", [delete_the_channel, remove_the_bot])
async def a_lost_channel_ends_the_game_fairly(venue, lose):
    game = await venue.game(turn_seconds=30)
    table_id = game.id
    await game.on_turn()
    lose(game.channel)
    await assert_played_out_and_paid(venue, table_id)


@scenarios.add
async def missing_permissions_are_named(venue):
    game = venue.gathering()
    game.channel.deny("send_messages")
    answer = await game.players[0].member.slash(game.channel, "julepe").shown(PATIENCE)
    assert says(answer, "permission-send-messages")
    assert not game.channel.messages


@scenarios.add
async def without_attach_files_a_whole_game_is_played_in_text(venue):
    game, pictured = venue.gathering(), []
    game.channel.deny("attach_files")

    @venue.discord.on_message
    def note_pictures(change, message):
        if message.channel is game.channel:
            pictured.extend(message.files)

    await game.open("julepe", rounds=1)
    await game.begin()
    await game.play_out()
    assert not pictured
    assert not venue.refused_in(game.channel, 403)


@scenarios.add
async def attach_files_is_revoked_in_mid_game(venue):
    game = await venue.game()
    await game.step()
    game.channel.deny("attach_files")
    for _ in range(2):
        await game.step()
    await game.break_up()
    assert not game.table.files
    assert len(venue.refused_in(game.channel, 403)) <= 3


@scenarios.add
async def closed_dms_are_explained_and_the_hand_comes_privately(venue):
    game = venue.gathering()
    shy = game.players[1]
    shy.member.close_dms()
    await shy.member.slash(game.channel, "preferences", hands="dm").shown(PATIENCE)
    await game.open("julepe")
    assert shy.panel.ephemeral
    assert says(shy.panel, "panel-dms-closed")
    await game.begin()
    while not shy.moves:
        await game.step()
    assert len(venue.refused_in(shy.member.dm, 403)) == 1


@scenarios.add
async def dms_are_closed_in_mid_game(venue):
    game = await venue.game(by_dm=True)
    await game.step()
    shy = await game.on_turn()
    shy.member.close_dms()
    shy.panel.delete()
    shy.home = game.channel
    assert says(await shy.ask_for_cards(game.table), "panel-dms-closed")
    await game.step()
    assert await venue.books.count("move", game.id) == 2


@scenarios.add
async def expired_tokens_are_dropped_and_one_tap_revives_a_panel(venue):
    game = await venue.game()
    dealer = await game.on_turn()
    [other] = set(game.players) - {dealer}
    await game.until(lambda: not says(other.panel, "panel-lobby"))
    game.channel.expire_tokens()
    await game.step()
    await other.refresh()
    assert other.choices
    await game.step()
    await game.break_up()
    refused = [request.path for request in venue.refused_in(game.channel, 401)]
    assert len(refused) == len(set(refused)) > 0
