"""What Discord never tells the bot, because it happened while the bot was off."""

from tests.process.players import PATIENCE, tap
from tests.process.venue import eventually, open_venue


async def test_a_coming_night_that_has_lost_its_place_is_refunded_at_start_up():
    async with open_venue() as venue:
        deleted, removed, kept = games = [venue.gathering(manage_server=True) for _ in range(3)]
        for game, entry in zip(games, (50, 20, 7), strict=True):
            ana = game.players[0].member
            opened = ana.slash(
                game.channel, "night open", at="in 30 days", entry=entry, weekly=True
            )
            await tap(ana, await opened.shown(PATIENCE), "night-join").shown(PATIENCE)
        assert (await venue.books.audit()).at_tables == 77
        await venue.bot.kill()
        deleted.channel.delete()
        removed.channel.server.remove_bot()
        await venue.bot.start()

        async def only_one_fee_is_held():
            return (await venue.books.audit()).at_tables == 7

        await eventually(only_one_fee_is_held)
        assert len(kept.channel.messages) == 1
