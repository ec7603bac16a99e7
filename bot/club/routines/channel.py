"""Until a moderator picks a channel, club news goes where the server's first club card is."""

from dataclasses import replace

from bot.club.routines.schedule import follow_settings
from bot.club.settings import settings_in
from bot.games.codec import to_json
from storage import Repository
from storage.drivers.database import Transaction
from storage.stores.servers import predates_news, write_settings


async def default_news_to(
    repository: Repository, guild_id: int, channel_id: int, now: float
) -> None:
    async def work(tx: Transaction) -> None:
        before = await settings_in(tx, guild_id)
        if before.news_channel is None and not await predates_news(tx, guild_id):
            after = replace(before, news_channel=channel_id)
            await write_settings(tx, guild_id, to_json(after))
            await follow_settings(tx, guild_id, after, now)

    await repository.change(guild_id, work)
