"""The baseline: a bare discord.py bot that answers every tap with one fixed message and file."""

import io
import os
import sys

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket


def loopback_client() -> discord.Client:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    return discord.Client(intents=discord.Intents(guilds=True, guild_messages=True))


def fixed_view(characters: int, buttons: int) -> ui.LayoutView:
    controls = [ui.Button(label="Tap", custom_id=f"tap:{number}") for number in range(buttons)]
    return ui.LayoutView().add_item(
        ui.Container(
            ui.TextDisplay("x" * characters),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://hand.png")),
            *(ui.ActionRow(*row) for row in discord.utils.as_chunks(controls, 5)),
        )
    )


def main() -> None:
    characters, buttons, file_bytes = map(int, sys.argv[1:])
    client, content = loopback_client(), os.urandom(file_bytes)
    view = fixed_view(characters, buttons)

    @client.event
    async def on_message(message: discord.Message) -> None:
        view.stop()
        if not message.author.bot:
            file = discord.File(io.BytesIO(content), "hand.png")
            await message.channel.send(view=view, file=file)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        file = discord.File(io.BytesIO(content), "hand.png")
        await interaction.response.edit_message(view=view, attachments=[file])

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
