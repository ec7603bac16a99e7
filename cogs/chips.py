"""/chips."""

from cogs.kit.room import RoomBot, RoomCog
from cogs.kit.slash import slash
from cogs.kit.visit import Visit


class Chips(RoomCog):
    @slash("chips")
    async def chips(self, visit: Visit) -> None:
        await visit.enrol()
        funds = await self.room.wallets.funds(visit.guild_id, visit.user_id)
        await visit.tell("chips-summary", wallet=funds.wallet, at_tables=funds.at_tables)


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Chips(bot))
