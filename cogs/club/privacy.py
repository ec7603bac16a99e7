"""/privacy: a copy of one's data, or an end to it."""

from discord import app_commands

from bot.economy import privacy
from bot.games.scene import Tone
from bot.locales.refusal import Refused
from cogs.club.arguments import number
from cogs.club.downloads import require_attaching, send_file
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import SLATE, Button, Screen, tap_id
from cogs.kit.slash import phrase, slash
from cogs.kit.visit import Visit, VisitRefusal


class Privacy(RoomCog):
    group = app_commands.Group(
        name=phrase("privacy-command"),
        description=phrase("privacy-description"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )

    @slash("privacy-export", group)
    async def export(self, visit: Visit) -> None:
        require_attaching(visit)
        say, repository = visit.voice(), self.room.repository
        facts = privacy.personal_facts(repository, visit.user_id)
        if not await send_file(visit, say("privacy-facts"), "my-data.jsonl", facts):
            await visit.tell("privacy-nothing")
        hands = privacy.personal_hands(repository, visit.user_id)
        await send_file(visit, say("privacy-hands"), "my-hands.jsonl", hands)

    @slash("privacy-forget", group)
    async def ask_to_forget(self, visit: Visit) -> None:
        await privacy.check_forgettable(self.room.repository, visit.user_id)
        say = visit.voice()
        buttons = (
            Button(say("button-forget-sure"), tap_id("forget-sure", visit.user_id), Tone.RISK),
            Button(say("button-cancel"), tap_id("forget-cancel")),
        )
        await visit.reply(Screen((say("privacy-question", days=privacy.MARK_DAYS), buttons), SLATE))

    @tap("forget-sure")
    async def forget(self, visit: Visit, asked: str) -> None:
        if number(asked) != visit.user_id:
            raise Refused(VisitRefusal.OLD_BUTTON)
        await privacy.forget(self.room.repository, visit.user_id, self.room.clock.now())
        await visit.update(Screen((visit.voice()("privacy-forgotten"),), SLATE))

    @tap("forget-cancel")
    async def cancel(self, visit: Visit) -> None:
        await visit.update(Screen((visit.voice()("privacy-kept"),), SLATE))


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Privacy(bot))
