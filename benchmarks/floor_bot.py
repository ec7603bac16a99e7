"""A bare discord.py bot that answers a tap, then edits the table's other messages by token."""

import io
import itertools
import os
import sys
from collections import defaultdict
from collections.abc import Iterator

import discord
from discord import ui

from benchmarks.bare_bot import fixed_view, loopback_client


def whole_numbers(mean: float) -> Iterator[int]:
    """Without end, and with that mean."""
    return (int((n + 1) * mean) - int(n * mean) for n in itertools.count())


def main() -> None:
    characters, buttons, file_bytes = map(int, sys.argv[1:4])
    edits_a_tap, files_a_request = (whole_numbers(float(each)) for each in sys.argv[4:])
    client, content = loopback_client(), os.urandom(file_bytes)
    view = fixed_view(characters, buttons)
    openers = [ui.Button(label=name, custom_id=name) for name in ("Table", "Panel")]
    lobby = ui.LayoutView().add_item(ui.ActionRow(*openers))
    # By channel and then by member, with None for the public table: a token, and the file shown.
    messages: dict[int, dict[int | None, tuple]] = defaultdict(dict)

    def new_file() -> discord.File:
        return discord.File(io.BytesIO(content), "hand.png")

    def attachments(held: list[discord.Attachment]) -> list:
        return [new_file()] if next(files_a_request) or not held else held

    @client.event
    async def on_message(message: discord.Message) -> None:
        view.stop()
        lobby.stop()
        if not message.author.bot:
            await message.channel.send(view=lobby)

    @client.event
    async def on_interaction(tap: discord.Interaction) -> None:
        here = messages[tap.channel_id]
        if tap.data["custom_id"] == "Table":
            here[None] = tap, []
            await tap.response.defer()
        elif tap.data["custom_id"] == "Panel":
            sent = await tap.response.send_message(view=view, file=new_file(), ephemeral=True)
            here[tap.user.id] = tap, sent.resource.attachments
        else:
            files = attachments(tap.message.attachments)
            sent = await tap.response.edit_message(view=view, attachments=files)
            here[tap.user.id] = tap, sent.resource.attachments
            others = itertools.cycle([each for each in here if each != tap.user.id])
            for reader in itertools.islice(others, next(edits_a_tap)):
                token, held = here[reader]
                edited = await token.edit_original_response(
                    view=view, attachments=attachments(held)
                )
                here[reader] = token, edited.attachments

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
