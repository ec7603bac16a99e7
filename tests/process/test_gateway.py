"""Spells in which the bot cannot hear the players. Each scenario has a process of its own."""

import asyncio
import time

from tests.process.players import PATIENCE
from tests.process.venue import Scenarios, deadline_on, eventually, open_venue

scenarios = Scenarios()
TURN_SECONDS = 10


async def test_players_are_not_timed_out_while_the_bot_is_deaf():
    await scenarios.run()


async def assert_given_a_fresh_clock(venue, game, deaf_from, deaf_until):
    await game.until(lambda: deadline_on(game.table) >= int(deaf_until) + TURN_SECONDS - 1)
    timeouts = [step["at"] for step in await venue.books.log() if step["what"] == "time_out"]
    assert not [at for at in timeouts if deaf_from < at < deaf_until + TURN_SECONDS - 1]


@scenarios.each("resumable", [True, False])
async def the_gateway_is_away_for_longer_than_a_turn(resumable):
    async with open_venue() as venue:
        gateway = venue.discord.gateway
        game = await venue.game(turn_seconds=TURN_SECONDS)
        eager = await (other := await venue.game()).on_turn()
        with gateway.outage(resumable=resumable):
            deaf_from = time.time() + 2  # once it has noticed
            unheard = eager.move() if resumable else None
            await asyncio.sleep(TURN_SECONDS + 1)
        await venue.discord.until(lambda: gateway.shards, PATIENCE)
        await assert_given_a_fresh_clock(venue, game, deaf_from, deaf_from + TURN_SECONDS - 1)
        assert (gateway.resumes, gateway.identifies) == ((1, 1) if resumable else (0, 2))
        await (unheard or eager.move()).shown(PATIENCE)
        assert await venue.books.count("move", other.id) == 1


@scenarios.add
async def a_late_shard_keeps_its_clocks_stopped_until_it_connects():
    """Shards connect five seconds apart, so the fourth comes after a whole turn."""
    async with open_venue(shard_count=4, SHARD_COUNT=4, SHARD_IDS=3) as venue:
        game = await venue.game(shard=3, turn_seconds=TURN_SECONDS)
        await venue.bot.kill()
        killed_at = time.time()
        venue.bot.settings["SHARD_IDS"] = "0-3"
        await venue.bot.start(within=PATIENCE)
        await assert_given_a_fresh_clock(venue, game, killed_at, killed_at + 15)


@scenarios.add
async def a_token_that_is_reset_stops_the_bot_and_spares_the_games():
    async with open_venue() as venue:
        discord, game = venue.discord, await venue.game()
        await game.on_turn()
        table_id = game.id
        game.channel.expire_tokens()
        discord.revoke_token()
        game.table.delete()
        await eventually(lambda: any(not r.exempt for r in venue.refused_in(game.channel, 401)))
        await asyncio.sleep(6)  # in which a loop would show
        discord.gateway.drop()
        assert await venue.bot.wait(PATIENCE) == 1
        assert venue.bot.log.splitlines()[-1].startswith("tapete: ")
        assert discord.traffic.invalid <= 8
        assert (await venue.books.table(table_id)).is_active
