"""Sending a text file privately, in as many parts as Discord's size limit calls for."""

import time
from collections.abc import AsyncIterable
from pathlib import PurePath

from bot.club.refusals import ClubRefusal
from bot.locales.refusal import Refused
from cogs.interaction.context import Context
from cogs.messaging.screen import SLATE, Download, Screen

# A part is built in memory, so a boosted server's higher limit is not used in full.
MOST_BYTES = 10 * 2**20
MOST_PARTS = 20
# When to say that the work goes on: first, and from then on.
FIRST_WORD_SECONDS = 5
NEXT_WORD_SECONDS = 60


def require_attaching(ctx: Context) -> None:
    if not ctx.may_attach:
        raise Refused(ClubRefusal.CANNOT_ATTACH)


async def send_file(
    ctx: Context, caption: str, filename: str, lines: AsyncIterable[str], header: str = ""
) -> bool:
    """Parts end with a line and begin with `header`, so each can be read alone. False if empty."""
    limit, name = min(ctx.interaction.filesize_limit, MOST_BYTES), PurePath(filename)
    part, parts = bytearray(header.encode()), 0
    count, word_due = 0, time.monotonic() + FIRST_WORD_SECONDS

    async def send(numbered: bool) -> None:
        text = (
            ctx.localizer()("download-part", caption=caption, part=parts) if numbered else caption
        )
        file = Download(f"{name.stem}-{parts}{name.suffix}" if numbered else filename, bytes(part))
        await ctx.reply(Screen((text, file), SLATE))

    async for line in lines:
        encoded = line.encode()
        if count and len(part) + len(encoded) > limit:
            parts += 1
            await send(numbered=True)
            if parts == MOST_PARTS:
                await ctx.tell("download-cut-short", parts=parts)
                return True
            part[:] = header.encode()
        part += encoded
        count += 1
        if time.monotonic() >= word_due:
            await ctx.tell("download-progress", lines=count)
            word_due = time.monotonic() + NEXT_WORD_SECONDS
    if count:
        parts += 1
        await send(numbered=parts > 1)
    return count > 0
