"""Two processes on one PostgreSQL. Discord sends every tap in a DM to shard 0."""

import asyncio
from contextlib import AsyncExitStack

from tests.process.players import PATIENCE
from tests.process.venue import Venue, eventually, patient_discord
from tests.standin import BotProcess


async def test_a_table_on_shard_1_is_played_by_dm_through_every_restart(cluster):
    async with patient_discord(shard_count=2) as discord, AsyncExitStack() as stack:
        bots = [
            BotProcess(discord, database_url=cluster.url, SHARD_COUNT=2, SHARD_IDS=shard)
            for shard in (0, 1)
        ]
        async with asyncio.TaskGroup() as together:
            for bot in bots:
                together.create_task(stack.enter_async_context(bot))
        venue = Venue(discord, bots[1])
        game = venue.gathering(seats=3, shard=1)
        await game.ask_for_dms()
        await game.open("julepe", rounds=2, turn_seconds=600)

        # A lobby's alarm is a quarter of an hour away, so only the database can bring this news.
        leaver = game.players.pop().member
        await game.until(lambda: leaver.name in game.table.text)
        await leaver.slash(leaver.dm, "leave").shown(PATIENCE)
        await game.until(lambda: leaver.name not in game.table.text)
        await game.begin()
        await game.step()

        # A panel that shard 0 hands out is kept up to date by shard 1.
        for player in game.players:
            await player.member.slash(player.home, "hand").shown(PATIENCE)
        for _ in range(2):
            await game.step()

        for bot in bots:
            await game.on_turn()
            await bot.restart()
            await game.step()
        await game.on_turn()
        await asyncio.to_thread(cluster.restart)
        async with game.playing():
            stored = await venue.books.count("move")

            async def two_more_moves():
                return await venue.books.count("move") >= stored + 2

            await eventually(two_more_moves)
        await game.break_up()

        books = await venue.books.audit()
        assert (books.open_tables, books.in_wallets) == (0, 3_000)
        assert await venue.books.count("time_out") == 0
        requests = discord.traffic.by_route
        assert requests["PUT /applications/{application_id}/commands"] == 1
        assert requests["POST /applications/{application_id}/emojis"] == 8
        discord.assert_clean()
        assert not [bot for bot in bots if "Incident" in bot.log or not bot.running]


async def test_nobody_is_timed_out_of_a_dm_while_shard_0_is_down(database_url):
    async with patient_discord(shard_count=2) as discord:
        first, second = (
            BotProcess(discord, database_url=database_url, SHARD_COUNT=2, SHARD_IDS=shard)
            for shard in (0, 1)
        )
        async with first, second:
            venue = Venue(discord, second)
            by_dm = await venue.game(shard=1, by_dm=True, turn_seconds=10)
            await first.kill()
            in_channel = await venue.game(shard=1, turn_seconds=12)
            await eventually(lambda: "timed out" in second.log)
            counts = [await venue.books.count("time_out", g.id) for g in (by_dm, in_channel)]
            assert counts == [0, 1]
