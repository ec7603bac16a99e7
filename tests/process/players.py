"""Members who play the real bot through the stand-in, knowing only what Discord shows them.

    game = await Game.start(channel, [ana, ben], "julepe", rounds=1)
    await game.play_out()

Controls are told apart by the first word of their ids, so any language will do.
"""

import asyncio
import random
from contextlib import asynccontextmanager

# Long enough for a very busy machine: these waits are for conditions, and measure nothing.
PATIENCE = 120
_DANGER = 4


def controls(message, *names):
    """A message's enabled buttons and menus whose taps have one of these names."""
    return [
        control
        for control in (*message.buttons, *message.selects)
        if not control.disabled and (control.custom_id or "").partition(":")[0] in names
    ]


def tap(member, message, name):
    return member.click(message, custom_id=controls(message, name)[0].custom_id)


async def leave(member, channel):
    answer = await member.slash(channel, "leave").shown(PATIENCE)
    if controls(answer, "leave-sure"):
        await tap(member, answer, "leave-sure")


def table_id(message):
    return controls(message, "leave", "cards", "again", "refresh")[0].custom_id.split(":")[1]


class Player:
    """`home` is where their panel is: the table's channel, or `member.dm`."""

    def __init__(self, member, channel, seed=0):
        self.member, self.channel, self.home = member, channel, channel
        self.moves = 0
        self._random = random.Random(f"{member.name} {seed}")

    def __repr__(self):
        return f"<player {self.member.name}>"

    @property
    def panel(self):
        for message in reversed(self.home.by_id.values()):
            if message.visible_to(self.member) and controls(message, "refresh"):
                return message
        return None

    @property
    def choices(self):
        """What the panel offers now. Going all in is left out, so that games last."""
        offered = controls(panel, "move") if (panel := self.panel) else []
        return [each for each in offered if getattr(each, "style", None) != _DANGER]

    @property
    def is_reading(self):
        return bool((panel := self.panel) and controls(panel, "next-hand"))

    async def turn(self, within=PATIENCE):
        await self.home.until(lambda: self.choices, within)

    def move(self, choice=None):
        """Tap one of the choices, and return the interaction."""
        choice = choice or self._random.choice(self.choices)
        self.moves += 1
        return self.member.click(self.panel, custom_id=choice.custom_id)

    async def refresh(self):
        return await tap(self.member, self.panel, "refresh").shown(PATIENCE)

    async def ask_for_cards(self, table):
        return await tap(self.member, table, "cards").shown(PATIENCE)

    async def play(self, think=0.0, refresh_after=None):
        """Move at every turn until cancelled. A frozen panel waits for `refresh_after` seconds."""
        while True:
            try:
                await self.home.until(lambda: self.choices or self.is_reading, refresh_after)
            except TimeoutError:
                await self.refresh()
                continue
            await asyncio.sleep(think)
            if offered := self.choices:
                await self.move().shown(PATIENCE)
                if self.choices == offered:
                    await asyncio.sleep(0.5)  # it was refused
            elif self.is_reading:
                await tap(self.member, self.panel, "next-hand").shown(PATIENCE)
                if self.is_reading:
                    await asyncio.sleep(1)  # it was taken for a second tap on their move


class Game:
    def __init__(self, channel, members, seed=0):
        self.channel = channel
        self.players = [Player(member, channel, seed) for member in members]

    @classmethod
    async def start(cls, channel, members, command="julepe", *, seed=0, **options):
        game = cls(channel, members, seed)
        await game.open(command, **options)
        await game.begin()
        return game

    async def ask_for_dms(self):
        for player in self.players:
            await player.member.slash(self.channel, "preferences", hands="dm").shown(PATIENCE)
            player.home = player.member.dm

    async def open(self, command, **options):
        """The first member opens a lobby, and the others join it."""
        host, *guests = (player.member for player in self.players)
        await host.slash(self.channel, command, **options)
        await self.until(lambda: self.table and controls(self.table, "join"))
        for guest in guests:
            await tap(guest, self.table, "join").shown(PATIENCE)
        for player in self.players:
            await player.home.until(lambda player=player: player.panel, PATIENCE)

    async def face_computers(self, command="julepe"):
        await self.open(command)
        host = self.players[0].member
        await tap(host, await tap(host, self.table, "settings").shown(PATIENCE), "fill")
        await self.begin()

    async def begin(self):
        await self.until(lambda: self.table and controls(self.table, "start"))
        await tap(self.players[0].member, self.table, "start")
        await self.until(lambda: self.table and controls(self.table, "cards", "again"))

    @property
    def table(self):
        """The message of the channel's latest table. A kill can leave a stale copy beside it."""
        found = None
        for message in reversed(self.channel.by_id.values()):
            is_a_table = controls(message, "leave", "cards", "again") and not message.pings
            if message.ephemeral or not is_a_table:
                continue
            if found and table_id(message) != table_id(found):
                break
            if not found or message.history[-1].at > found.history[-1].at:
                found = message
        return found

    @property
    def id(self):
        return table_id(self.table)

    @property
    def is_over(self):
        return bool(self.table and controls(self.table, "again"))

    @property
    def moves(self):
        return sum(player.moves for player in self.players)

    async def until(self, predicate, within=PATIENCE):
        return await self.channel.until(predicate, within)

    async def on_turn(self):
        """Wait until some player's panel offers a move, and return that player."""
        return await self.channel.discord.until(
            lambda: next((player for player in self.players if player.choices), None), PATIENCE
        )

    async def step(self):
        """Have whoever is next make one move, and wait for the public table to follow."""
        player, before = await self.on_turn(), self.table.text
        await player.move().shown(PATIENCE)
        await self.until(lambda: self.table and self.table.text != before)

    async def break_up(self):
        """Everyone leaves, which ends the game as soon as its hand is played out."""
        for player in self.players:
            await leave(player.member, self.channel)
        await self.until(lambda: self.is_over)

    async def play_out(self, within=PATIENCE, **manner):
        async with self.playing(**manner):
            await self.until(lambda: self.is_over, within)

    @asynccontextmanager
    async def playing(self, **manner):
        """Everyone plays in the background for the length of the block."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(player.play(**manner)) for player in self.players]
            yield self
            for task in tasks:
                task.cancel()
