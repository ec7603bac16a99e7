"""Coming and going: the lobby's buttons, /table, /leave and ending a game."""

from collections.abc import Callable

from bot.games.scene import Tone
from bot.locales.refusal import Refused
from bot.locales.text import Signed, Text
from bot.tables import lobby, play
from bot.tables.refusals import TableRefusal
from bot.tables.table import Presence, Table
from cogs.kit.room import RoomBot, tap
from cogs.kit.screen import SLATE, Button, Screen, lines, tap_id
from cogs.kit.slash import slash
from cogs.kit.table_cog import TableCog
from cogs.kit.visit import Visit


class Seating(TableCog):
    @tap("join")
    async def join(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id):
            table = await self.room.tables.apply(table_id, lobby.join, await visit.enrol())
            await self.room.publisher.answer(table, visit)
            await self.room.panels.open(table, visit)

    @tap("start")
    async def start(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id):
            table = await self.room.tables.apply(table_id, lobby.start, visit.user_id)
            await self.room.publisher.answer(table, visit)
            if not self.room.panels.is_live(table, visit.user_id):
                await self.room.panels.open(table, visit)

    @tap("add-computer")
    async def add_computer(self, visit: Visit, table_id: str) -> None:
        await self._arrange(visit, table_id, lobby.add_computers, 1)

    @tap("fill")
    async def fill(self, visit: Visit, table_id: str) -> None:
        await self._arrange(visit, table_id, lobby.add_computers)

    @tap("remove-computer")
    async def remove_computer(self, visit: Visit, table_id: str) -> None:
        await self._arrange(visit, table_id, lobby.remove_computer)

    @tap("level")
    async def choose_level(self, visit: Visit, table_id: str) -> None:
        await self._arrange(visit, table_id, lobby.choose_level, visit.values[0])

    async def _arrange(
        self, visit: Visit, table_id: str, step: Callable[..., None], *args: object
    ) -> None:
        async with self.at(visit, table_id):
            table = await self.room.tables.apply(table_id, step, visit.user_id, *args)
            await self.room.publisher.answer(table, visit)

    @slash("table")
    async def table(self, visit: Visit) -> None:
        if (here := await self.room.tables.in_channel(visit.channel_id)) is None:
            raise Refused(TableRefusal.NO_TABLE_HERE)
        async with self.at(visit, here.id) as table:
            await self.room.publisher.repost(table, visit)

    @slash("leave", in_dms=True)
    async def leave(self, visit: Visit) -> None:
        await self.leave_table(visit, await self.table_for(visit))

    @tap("leave")
    async def leave_table(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id) as before:
            table = await self.room.tables.apply(table_id, play.leave, visit.user_id)
            seat, say = before.seat_of(visit.user_id), visit.voice()
            forfeit = before.match.forfeit_for(seat) if before.match and seat is not None else 0
            farewell = lines(
                "" if visit.channel_id == table.channel_id else f"<#{table.channel_id}>",
                say(_farewell(table, visit.user_id)),
                say("leaving-forfeit", forfeit=forfeit) if forfeit else "",
            )
            await visit.reply(Screen((farewell,), SLATE))

    @tap("end")
    async def ask_to_end(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id) as table:
            if not table.is_open or table.match is None:
                raise Refused(TableRefusal.TABLE_CLOSED)
            if visit.user_id != table.host_id:
                raise Refused(TableRefusal.HOST_ONLY)
            say = visit.voice()
            question = say("end-question", hand=table.match.end_with_round().length)
            sure = Button(say("button-end-sure"), tap_id("end-sure", table_id), Tone.RISK)
            await visit.reply(Screen((question, (sure,)), SLATE))

    @tap("end-sure")
    async def end(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id):
            table = await self.room.tables.apply(table_id, play.end_with_round, visit.user_id)
            assert table.match is not None
            await visit.update(
                Screen((visit.voice()("end-agreed", hand=table.match.length),), SLATE)
            )


def _farewell(table: Table, user_id: int) -> Text:
    seat, match = table.seat_of(user_id), table.match
    if match is None or seat is None:
        return Text("left-lobby")
    if table.players[seat].presence is Presence.LEAVING:
        return Text("leaving")
    return Text("left-game", chips=match.final_chips(seat), net=Signed(match.net(seat)))


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Seating(bot))
