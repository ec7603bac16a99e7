"""Tries on a real server each thing that Tapete assumes of Discord, and clears up after itself.

It makes the same requests as a game, but with none of the fallbacks that would hide a refusal.
"""

import asyncio
import io
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.games.cards import Suit, parse_cards
from bot.games.scene import CardRow
from bot.locales.text import Text
from bot.pictures import cards_picture
from cogs.club.screens.diagnosis import Finding, Verdict
from cogs.interaction.context import Context
from cogs.messaging.discord_internals import KeptAttachment, edit_by_token
from cogs.messaging.fallback import without_cancelling
from cogs.messaging.network import UNREACHABLE, reading_replies
from cogs.messaging.payloads import Payload, Reply
from cogs.messaging.rate_limits import observing, scope_of
from cogs.messaging.screen import SLATE, Button, PictureHere, Screen
from cogs.messaging.threads import public_thread_type

SECONDS_A_CHECK = 10
# Follow-ups have been reported to share a limit of about 30 a minute in a channel.
BURST_EDITS = 32
BURST_SECONDS = 20


class _Skipped(Exception):
    pass


class _Unexpected(Exception):
    """Discord took the request, but did not do what we assume."""


class Diagnosis:
    def __init__(self, ctx: Context) -> None:
        self._interaction = ctx.interaction
        self._say = ctx.localizer()
        self._channel = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
        self._text = Screen((self._say("diagnosis-message"), PictureHere()), SLATE)
        picture = cards_picture(
            [CardRow(Text("diagnosis-thread-name"), parse_cards("AS KH"))], self._say
        )
        self._pictured = replace(self._text, picture=picture)
        self._follow_up: discord.WebhookMessage | None = None
        self._upload: KeptAttachment | None = None
        self._undo: list[Callable[[], Awaitable[object]]] = []
        self._checks: list[asyncio.Task[Text | None]] = []
        self._limit = ""  # the rate limit that the latest response gave

    async def run(self) -> list[Finding]:
        """The interaction must have had its private answer already."""
        checks: dict[str, Callable[[], Awaitable[Text | None]]] = {
            "follow-up": self._post_follow_up,
            "picture": self._upload_picture,
            "keeping": self._keep_picture,
            "emoji": self._show_emoji,
            "channel-edit": self._edit_by_channel,
            "channel-post": self._post_twice,
            "private": self._post_privately,
            "thread": self._open_thread,
            "dm": self._send_dm,
        }
        findings = [await self._check(name, check) for name, check in checks.items()]
        findings.append(await self._check("clearing", self._clear_up, BURST_SECONDS))
        # The burst goes last, since it may use up a rate limit.
        return [*findings, await self._check("burst", self._burst, BURST_SECONDS)]

    async def _check(
        self, name: str, check: Callable[[], Awaitable[Text | None]], seconds: int = SECONDS_A_CHECK
    ) -> Finding:
        async def observed() -> Text | None:
            with observing(self._observe), reading_replies():
                return await check()

        self._checks.append(task := asyncio.create_task(observed()))
        try:
            return Finding(name, Verdict.WORKS, await without_cancelling(task, seconds))
        except _Skipped:
            return Finding(name, Verdict.SKIPPED)
        except _Unexpected as surprise:
            return Finding(name, Verdict.FAILS, surprise.args[0])
        except UNREACHABLE as error:
            return Finding(name, Verdict.FAILS, self._describe(error))

    def _observe(self, response: aiohttp.ClientResponse) -> None:
        headers = response.headers
        if scope := scope_of(response):
            self._limit = f"429 {scope}, Retry-After {headers.get('Retry-After')}"
            response.close()
            raise discord.RateLimited(0)
        if headers.get("X-RateLimit-Limit"):
            names = ("Limit", "Remaining", "Reset-After")
            self._limit = ", ".join(f"{n} {headers.get(f'X-RateLimit-{n}')}" for n in names)

    def _describe(self, error: Exception) -> Text:
        if isinstance(error, discord.HTTPException):
            words = f"{error.status}/{error.code} {' '.join(error.text.split())[:120]}"
        else:
            words = self._limit if isinstance(error, discord.RateLimited) else type(error).__name__
        return Text("diagnosis-error", error=words)

    async def _post_follow_up(self) -> None:
        self._follow_up = await self._interaction.followup.send(wait=True, **self._text.body)
        self._undo.append(self._follow_up.delete)

    async def _edit(self, payload: Payload) -> Reply:
        if self._follow_up is None:
            raise _Skipped
        edit, files = payload.edit_json, payload.files
        return await edit_by_token(self._interaction, self._follow_up.id, edit, files)

    async def _upload_picture(self) -> None:
        picture = self._pictured.picture
        assert picture is not None
        png = io.BytesIO(await asyncio.to_thread(picture.draw))
        payload = Payload(self._pictured, [discord.File(png, picture.filename)])
        if (upload := payload.held_by(await self._edit(payload))) is None:
            raise _Unexpected(Text("diagnosis-no-picture"))
        self._upload = upload

    async def _keep_picture(self) -> None:
        if self._upload is None:
            raise _Skipped
        edited = await self._edit(Payload(self._pictured, [], self._upload))
        if Payload(self._pictured, []).held_by(edited) != self._upload:
            raise _Unexpected(Text("diagnosis-no-picture"))

    async def _show_emoji(self) -> None:
        if not (emoji := self._say.emoji_of(next(iter(Suit)))):
            raise _Unexpected(Text("diagnosis-no-emoji"))
        button = Button("A", "diagnosis", enabled=False, emoji=emoji)
        await self._edit(Payload(Screen((emoji, (button,)), SLATE), []))

    async def _edit_by_channel(self) -> None:
        if self._follow_up is None:
            raise _Skipped
        message = self._channel.get_partial_message(self._follow_up.id)
        await message.edit(**Payload(self._text, []).for_edit)

    async def _post_twice(self) -> None:
        body: dict[str, Any] = replace(self._text, plain=True).body | {
            "nonce": secrets.token_hex()[:24]
        }
        first = await self._channel.send(**body)
        self._undo.append(first.delete)
        if (second := await self._channel.send(**body)).id != first.id:
            self._undo.append(second.delete)
            raise _Unexpected(Text("diagnosis-posted-twice"))

    async def _post_privately(self) -> None:
        sent = await self._interaction.followup.send(wait=True, ephemeral=True, **self._text.body)
        self._undo.append(sent.delete)

    async def _open_thread(self) -> Text | None:
        channel = self._interaction.channel
        if not isinstance(channel, discord.TextChannel):
            raise _Skipped
        name, kind = self._say("diagnosis-thread-name"), public_thread_type(channel)
        thread = await channel.create_thread(name=name, type=kind)
        may_delete = self._interaction.app_permissions.manage_threads
        self._undo.append(thread.delete if may_delete else lambda: thread.edit(archived=True))
        self._undo.append((await thread.send(**self._text.body)).delete)
        return None if may_delete else Text("diagnosis-thread-archived")

    async def _send_dm(self) -> None:
        self._undo.append((await self._interaction.user.send(**self._text.body)).delete)

    async def _clear_up(self) -> None:
        earlier = self._checks[:-1]
        left = await self._undo_all()
        await asyncio.wait(earlier)  # a check that timed out may yet make something
        if left := left + await self._undo_all():
            raise _Unexpected(Text("diagnosis-left-behind", count=left))

    async def _undo_all(self) -> int:
        """Remove what the checks made. Return how many things could not be removed."""
        left = 0
        while self._undo:
            try:
                await self._undo.pop()()
            except UNREACHABLE:
                left += 1
        return left

    async def _burst(self) -> Text:
        began, edits, self._limit = time.monotonic(), 0, ""
        with suppress(discord.RateLimited):
            while edits < BURST_EDITS and time.monotonic() - began < BURST_SECONDS - 5:
                progress = Screen((self._say("diagnosis-running") + "." * (edits % 3),), SLATE)
                await self._interaction.edit_original_response(**progress.body)
                edits += 1
        seconds = round(time.monotonic() - began)
        return Text(
            "diagnosis-burst-result", edits=edits, seconds=seconds, limit=self._limit or "–"
        )
