"""A thread that the bot is not in, where only tokens work, and a restart takes them all."""

import asyncio

from tests.process.players import PATIENCE, Game
from tests.process.venue import eventually, open_venue
from tests.wording import says


async def test_after_a_restart_the_table_waits_for_a_tap():
    async with open_venue() as venue:
        outside = venue.gathering()
        thread = outside.channel.add_thread(private=True)
        game = await Game.start(thread, [p.member for p in outside.players], turn_seconds=10)
        table_id, old = game.id, game.table
        await eventually(lambda: venue.books.posts(table_id))  # or the restart finds no message
        await venue.bot.restart()
        await asyncio.sleep(13)
        assert venue.refused_in(thread, 403)
        steps = {step["what"] for step in await venue.books.log(table_id)}
        assert steps.isdisjoint({"time_out", "think", "abandon"})

        for player in game.players:
            await player.refresh()
        await game.until(lambda: game.table is not old, PATIENCE)
        assert says(game.table, "notice-restarted")
        await game.step()
        assert await venue.books.count("move", table_id) == 1

        refusal = await game.players[0].member.slash(thread, "duel").shown(PATIENCE)
        assert says(refusal, "refusal-duel-thread-closed")
