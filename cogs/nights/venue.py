"""Does a night's work in Discord: its reminder, threads, mentions, role and announcement."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.club.nights.night import Night, NightEnding, NightTable, RoleOutcome
from bot.club.nights.ranking import champions
from bot.club.nights.venue import ChannelUnusable, VenueBusy, VenueLimited, VenueRefused
from bot.club.settings import settings_of
from bot.locales.refusal import Refused
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE, ErrorCode, code_of, is_refusal
from cogs.messaging.roles import is_harmless
from cogs.messaging.threads import Threads
from cogs.nights.screens.common import public_localizer
from cogs.nights.screens.notices import (
    called_off_screen,
    mention_screen,
    reminder_screens,
    result_screen,
    table_number,
)
from storage import Repository

_UNUSABLE = (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.LOCKED_THREAD, ErrorCode.ARCHIVED_THREAD)


@dataclass(frozen=True, slots=True)
class DiscordVenue:
    client: discord.Client
    repository: Repository
    messenger: Messenger
    threads: Threads

    async def is_gone(self, night: Night) -> bool:
        """An uncached channel is fetched, since the cache also lacks it during a reconnection."""
        guild = self.client.get_guild(night.guild_id)
        if not self.client.is_ready() or (guild and guild.unavailable):
            return False
        try:
            await self._channel_of(night)
        except UNREACHABLE as error:
            has_left = guild is None and code_of(error) == ErrorCode.MISSING_ACCESS
            return has_left or code_of(error) == ErrorCode.UNKNOWN_CHANNEL
        return False

    async def remind(self, night: Night) -> None:
        with _asking_discord():
            for part, screen in enumerate(reminder_screens(night)):
                await self.messenger.send(night.channel_id, screen, nonce=nonce_for(night.id, part))

    async def make_thread(self, night: Night, table: NightTable) -> int:
        say, number = public_localizer(night), table_number(night, table)
        name = say("night-thread", table=number)
        with _asking_discord():
            channel = await self._channel_of(night)
            if not isinstance(channel, discord.TextChannel):
                raise VenueRefused("this kind of channel has no threads")
            # A table that has lost one thread must not be given the same one again.
            return await self.threads.make(channel, (table.id, table.channel_id), name, str(number))

    async def mention_players(self, night: Night, table: NightTable, channel_id: int) -> None:
        with _asking_discord():
            screen = mention_screen(night, table)
            await self.messenger.send(channel_id, screen, nonce=nonce_for(table.id, channel_id))

    async def announce(self, night: Night) -> None:
        if night.ending is NightEnding.FINISHED:
            with _asking_discord():
                nonce = nonce_for(night.id, "result")
                await self.messenger.send(night.channel_id, result_screen(night), nonce=nonce)
            return
        # The players are in their threads, where they do not see the card.
        screen = called_off_screen(night)
        for channel_id in sorted({t.channel_id for t in night.tables if t.opened and t.channel_id}):
            with suppress(VenueRefused), _asking_discord():
                await self.messenger.send(channel_id, screen, nonce=nonce_for(night.id, channel_id))

    async def give_role(self, night: Night) -> RoleOutcome:
        """Give the role to this night's champions, and take it from the previous ones."""
        store = self.repository.nights
        role_id = (await settings_of(self.repository, night.guild_id)).champion_role
        if role_id is None:
            return RoleOutcome.NO_ROLE
        if (guild := self.client.get_guild(night.guild_id)) is None or guild.unavailable:
            raise VenueBusy("the server has not been heard from")
        # The role may have gained permissions since a moderator chose it.
        if (role := guild.get_role(role_id)) is None or not is_harmless(role):
            return RoleOutcome.REFUSED
        winners = [(entrant.player.user_id, role_id) for entrant in champions(night)]
        given = False
        for user_id, _ in winners:
            await store.note_role(guild.id, user_id, role_id, held=True)
            given |= await self._set_role(guild, user_id, role_id, held=True)
        for user_id, old_role_id in await store.role_holders(guild.id):
            if (user_id, old_role_id) not in winners:
                if old_role_id == role_id:
                    await self._set_role(guild, user_id, role_id, held=False)
                await store.note_role(guild.id, user_id, old_role_id, held=False)
        return RoleOutcome.GIVEN if given else RoleOutcome.NO_ROLE

    async def _channel_of(self, night: Night) -> object:
        if known := self.client.get_channel(night.channel_id):
            return known
        return await self.messenger.ask(lambda: self.client.fetch_channel(night.channel_id))

    async def _set_role(self, guild: discord.Guild, user_id: int, role_id: int, held: bool) -> bool:
        """Returns False if the member has left the server."""
        with _asking_discord():
            try:
                member = await self.messenger.ask(lambda: guild.fetch_member(user_id))
            except discord.NotFound:
                return False
            change = member.add_roles if held else member.remove_roles
            await self.messenger.ask(lambda: change(discord.Object(role_id)))
            return True


@contextmanager
def _asking_discord() -> Iterator[None]:
    """Turn any failure into one of the errors that `NightVenue` may raise."""
    try:
        yield
    except Refused as refusal:
        raise VenueRefused(str(refusal)) from None
    except discord.RateLimited as error:
        raise VenueLimited(error.retry_after) from None
    except UNREACHABLE as error:
        if code_of(error) in _UNUSABLE:
            raise ChannelUnusable(str(error)) from None
        raise (VenueRefused if is_refusal(error) else VenueBusy)(repr(error)) from None
