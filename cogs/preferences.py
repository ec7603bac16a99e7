"""/preferences: how a member likes to play, in every server."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.locales.catalogue import translate
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import play
from bot.tables.service import TableService
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, language_choices, slash
from cogs.live.panels import PanelMessages
from storage.records import Preferences
from storage.stores.members import MemberStore

AUTOMATIC = "auto"


@dataclass(eq=False)
class PreferencesCog(commands.Cog):
    tables: TableService
    panels: PanelMessages
    members: MemberStore

    @slash("preferences", in_dms=True)
    @app_commands.choices(
        hands=choices("preferences-hands-", ("channel", "dm")),
        pictures=choices("switch-", ("on", "off")),
        language=choices("preferences-language-", (AUTOMATIC,)) + language_choices(),
        auto_play=choices("switch-", ("on", "off")),
    )
    async def preferences(
        self,
        ctx: Context,
        hands: str | None = None,
        pictures: str | None = None,
        language: str | None = None,
        auto_play: str | None = None,
    ) -> None:
        changes: dict[str, Any] = {}
        if hands:
            changes["hands_by_dm"] = hands == "dm"
        if pictures:
            changes["pictures"] = pictures == "on"
        if language:
            changes["language"] = None if language == AUTOMATIC else language
        if auto_play:
            changes["auto_play"] = auto_play == "on"
        if changes:
            ctx.preferences = await self.members.change_preferences(
                ctx.user_id, lambda stored: replace(stored, **changes)
            )
        await ctx.tell(_summary(ctx.preferences))
        if changes:
            await self._apply_at_tables(ctx)

    async def _apply_at_tables(self, ctx: Context) -> None:
        wanted = ctx.preferences.auto_play
        for table_id in await self.tables.seating(ctx.user_id):
            with suppress(Refused):
                table = await self.tables.apply(table_id, play.set_auto_play, ctx.user_id, wanted)
                is_by_dm = ctx.in_dm and ctx.preferences.hands_by_dm
                if is_by_dm or table.channel_id == ctx.channel_id:
                    await self.panels.open(table, ctx)
                else:
                    self.panels.restyle(table, ctx)


def _summary(wants: Preferences) -> Text:
    def switch(on: bool) -> Text:
        return Text("switch-on" if on else "switch-off")

    automatic = Text(f"preferences-language-{AUTOMATIC}")
    return Text(
        "preferences-summary",
        hands=Text("preferences-hands-dm" if wants.hands_by_dm else "preferences-hands-channel"),
        pictures=switch(wants.pictures),
        language=translate(wants.language, "language-name") if wants.language else automatic,
        auto_play=switch(wants.auto_play),
    )
