"""/preferences: how a member likes to play, in every server."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from discord import app_commands

from bot.locales.catalogue import translate
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import play
from cogs.kit.room import RoomBot
from cogs.kit.slash import choices, language_choices, slash
from cogs.kit.table_cog import TableCog
from cogs.kit.visit import Visit
from storage.records import Preferences

AUTOMATIC = "auto"


class Preferring(TableCog):
    @slash("preferences", in_dms=True)
    @app_commands.choices(
        hands=choices("preferences-hands-", ("channel", "dm")),
        pictures=choices("switch-", ("on", "off")),
        language=choices("preferences-language-", (AUTOMATIC,)) + language_choices(),
        auto_play=choices("switch-", ("on", "off")),
    )
    async def preferences(
        self,
        visit: Visit,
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
            visit.preferences = replace(visit.preferences, **changes)
            await self.room.repository.members.set_preferences(visit.user_id, visit.preferences)
        await visit.tell(_summary(visit.preferences))
        if changes:
            await self._apply_at_tables(visit)

    async def _apply_at_tables(self, visit: Visit) -> None:
        wanted = visit.preferences.auto_play
        for table_id in await self.room.repository.tables.seating(visit.user_id):
            with suppress(Refused):
                tables = self.room.tables
                table = await tables.apply(table_id, play.set_auto_play, visit.user_id, wanted)
                if table.channel_id == visit.channel_id:
                    await self.room.panels.open(table, visit)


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


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Preferring(bot))
