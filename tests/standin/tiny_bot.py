"""The least bot that tries the stand-in: `python tiny_bot.py`, given the stand-in's addresses."""

import asyncio
import io
import os
import signal

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket


class TinyClient(discord.AutoShardedClient):
    def __init__(self, **options):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01, **options)

    async def before_identify_hook(self, shard_id, *, initial=False):
        """No five-second pause between shards."""


def panel(text, *items, picture=None):
    view = ui.LayoutView().add_item(ui.TextDisplay(text))
    if picture:
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{picture}")))
    view.add_item(ui.ActionRow(*items or [ui.Button(label="Tap", custom_id="tap")]))
    view.stop()
    return view


def picture(name="hand.png", data=b"\r\n--not a boundary\r\n\r\n\x89PNG"):
    return discord.File(io.BytesIO(data), name, description="A hand")


async def main():
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    shards = {}
    if "SHARD_IDS" in os.environ:
        shards["shard_count"] = int(os.environ["SHARD_COUNT"])
        shards["shard_ids"] = [int(os.environ["SHARD_IDS"])]
    client = TinyClient(**shards)

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message(view=panel(f"pid {os.getpid()}"))

    stop = asyncio.current_task().cancel
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
    async with client:
        await client.login(os.environ["DISCORD_TOKEN"])
        await client.http.bulk_upsert_global_commands(
            client.application_id, [{"name": "who", "description": "Which process answers"}]
        )
        try:
            await client.connect()
        except asyncio.CancelledError:
            print("Goodbye")


if __name__ == "__main__":
    asyncio.run(main())
