"""Tells a table or a card night what a moderator has done to it, and who."""

from dataclasses import dataclass

from bot.club.nights.night import Night
from bot.locales.localizer import Localizer
from bot.locales.text import Text, Typed
from bot.tables.table import Table
from bot.tasks import BackgroundTasks
from bot.worker import start_job
from cogs.interaction.context import Context
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE, unless_refused
from cogs.messaging.screen import Screen


@dataclass(frozen=True, slots=True)
class ModeratorNotices:
    """Posts each notice as a separate message, so that no table stores a moderator's name."""

    messenger: Messenger
    tasks: BackgroundTasks

    def removed(self, ctx: Context, name: Typed, tables: list[Table], nights: list[Night]) -> None:
        for table in tables:
            if not table.came_to_nothing:
                language = table.settings.language
                self.post(ctx, table.channel_id, language, "notice-removed", member=name)
        for night in nights:
            language = night.settings.table.language
            self.post(ctx, night.channel_id, language, "notice-withdrawn", member=name)

    def post(self, ctx: Context, channel_id: int, language: str, key: str, **args: object) -> None:
        news = Text(key, moderator=Typed(ctx.interaction.user.display_name), **args)
        screen = Screen((Localizer(language)(news),), plain=True)
        nonce = nonce_for(ctx.interaction.id, channel_id, key)

        async def send() -> None:
            with unless_refused(f"a moderator's notice in channel {channel_id}"):
                await self.messenger.send(channel_id, screen, nonce=nonce)

        start_job(self.tasks, send, "posting a moderator's notice", temporary=UNREACHABLE)
