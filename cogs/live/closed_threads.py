"""Archives a thread that the bot made once its table has closed, or deletes it if empty."""

import math
from contextlib import suppress

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.tables.events import TableChanged
from bot.tables.service import TableService
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE, unless_refused
from cogs.messaging.sent import SentMessage

ARCHIVE_AFTER_SECONDS = 10 * 60  # time to read the podium, and to play again
UNUSED_AFTER_SECONDS = 15  # by when the lobby's messages have been taken down
NOTICE_SECONDS = 7 * 3600  # longer than a lobby waits


class ClosedThreads(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        messenger: Messenger,
        tasks: BackgroundTasks,
    ) -> None:
        self._client = client
        self._tables = tables
        self._messenger = messenger
        # Discord's "started a thread" line in the parent channel, for each of our threads.
        self._notices = TTLCache[int, SentMessage](math.inf, NOTICE_SECONDS)
        self._worker = Worker(tasks, self._archive, "archiving thread {}", temporary=UNREACHABLE)

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        if table.is_active:
            self._worker.cancel(table.channel_id)
        elif self._idle_thread(table.channel_id):
            after = UNUSED_AFTER_SECONDS if table.came_to_nothing else ARCHIVE_AFTER_SECONDS
            self._worker.wake(table.channel_id, after)

    def check_server(self, guild: discord.Guild) -> None:
        """Catch up with the threads whose tables closed while the bot could not see the server."""
        for thread in guild.threads:
            if self._idle_thread(thread.id):
                self._worker.wake(thread.id, ARCHIVE_AFTER_SECONDS)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        is_notice = message.type is discord.MessageType.thread_created
        if is_notice and message.reference and message.author == self._client.user:
            notice = SentMessage(message.channel.id, message.id)
            self._notices[message.reference.channel_id] = notice

    def _idle_thread(self, channel_id: int) -> discord.Thread | None:
        thread = self._client.get_channel(channel_id)
        if not isinstance(thread, discord.Thread) or thread.owner_id != thread.guild.me.id:
            return None
        is_in_use = any(table.channel_id == channel_id for table in self._tables.live.values())
        return None if is_in_use or thread.archived or thread.locked else thread

    async def _archive(self, thread_id: int) -> None:
        if (thread := self._idle_thread(thread_id)) is None:
            return
        ask = self._messenger.ask
        with unless_refused(f"to archive thread {thread_id}"):
            # The gateway keeps no count of a thread's messages.
            fresh = await ask(lambda: self._client.fetch_channel(thread_id))
            if not self._idle_thread(thread_id):
                return
            is_empty = isinstance(fresh, discord.Thread) and not fresh.message_count
            if is_empty and _may_delete(thread):
                await ask(thread.delete)
            else:
                await ask(lambda: thread.edit(archived=True))
            if is_empty and (notice := self._notices.pop(thread_id, None)):
                self._messenger.discard(notice)


def _may_delete(thread: discord.Thread) -> bool:
    with suppress(discord.ClientException):  # its channel is not known
        return thread.permissions_for(thread.guild.me).manage_threads
    return False
