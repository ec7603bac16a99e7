import discord

from bot.club import privacy
from cogs.club.sharing import REST_SECONDS
from tests.cogs.club.looking import ranked
from tests.wording import label, says


async def share(room, member, seen, language="en"):
    """Gives the refusal, or else what the channel sees."""
    return await room.tap(member, seen, label("button-share", language)) or room.board


async def test_boards_and_stats_are_shared_signed_and_without_controls(room, either, admin, play):
    ana, bo = players = room.members(2)
    language = either.language
    for command in ("leaderboard", "hall-of-fame", "stats"):
        assert label("button-share", language) not in (await room.slash(ana, command)).labels
    await play(players, "poker-roulette")
    board = await room.slash(ana, "leaderboard", period="week")
    shown = await share(room, ana, board, language)
    assert ranked(shown) == ranked(board) and says(shown, "board-period-week", language)
    assert says(shown, "shared-by", language, member="Ana") and not shown.enabled
    assert not says(shown, "board-own", language)

    stats = await room.slash(bo, "stats", member=ana)
    shown = await share(room, bo, stats, language)
    assert shown.text.startswith(stats.text) and shown.alt == stats.alt and not shown.enabled

    await admin("close-season")
    await room.wait(REST_SECONDS)
    hall = await room.slash(ana, "hall-of-fame")
    assert (await share(room, ana, hall, language)).text.startswith(hall.text)


async def test_a_share_is_in_the_servers_language_and_one_at_a_time(room, admin, play):
    ana, _ = players = room.members(2)
    await play(players, "poker-roulette")
    await admin("set", language="es")
    board = await room.slash(ana, "leaderboard")
    assert says(await share(room, ana, board), "shared-by", "es")
    assert says(await share(room, ana, board), "refusal-shared-lately")
    await room.wait(REST_SECONDS)
    await share(room, ana, board)
    assert len(room.public()) == 2


async def test_nothing_is_shared_by_the_silenced_or_about_the_forgotten(room, play):
    ana, bo = players = room.members(2)
    await play(players, "poker-roulette")
    silent = {ana: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    await room.env.settle()
    board = await room.slash(ana, "leaderboard", rules)
    assert says(await share(room, ana, board), "refusal-cannot-share-here")

    stats = await room.slash(ana, "stats", member=bo)
    await privacy.forget(room.repo, bo.id, room.clock.now())
    assert says(await share(room, ana, stats), "refusal-member-has-no-wallet")
    assert room.public() == room.public(rules) == []
