"""A lobby that nobody joined, in a thread of its own."""

from cogs.live.closed_threads import UNUSED_AFTER_SECONDS
from tests.process.players import PATIENCE
from tests.process.test_threads import open_in_thread, showing
from tests.process.venue import Scenarios, open_venue

scenarios = Scenarios()


@scenarios.each("case", ["may delete", "may not", "has a message"])
async def its_thread_is_deleted_only_if_empty_and_otherwise_archived(venue, case):
    game = venue.gathering()
    host = game.players[0].member
    if case != "may not":
        game.channel.allow("manage_threads")
    await open_in_thread(game)
    [thread] = game.channel.threads
    await showing(thread, "join")
    if case == "has a message":
        game.players[1].member.say(thread, "Anyone?")
    await host.slash(game.channel, "leave").shown(PATIENCE)
    await venue.discord.until(
        lambda: thread.deleted or thread.archived, UNUSED_AFTER_SECONDS + PATIENCE
    )
    assert thread.deleted == (case == "may delete") and not game.channel.messages
    assert len(thread.messages) == (case == "has a message")


async def test_unused_threads():
    async with open_venue() as venue:
        await scenarios.run(venue)
