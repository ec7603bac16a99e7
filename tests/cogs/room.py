"""The real cogs and a real SQLite file inside simcord, with words for what people do there."""

import logging
import random
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import simcord
from simcord.components import walk_components

from bot.app.demo.simulated import SimulatedClock, simulated_client
from bot.tables import lobby
from bot.tables.audit import audit
from bot.tables.schedule import next_due
from storage import open_repository

BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12


@dataclass
class Seen:
    """A message as it stands now."""

    message: object
    parts: list

    @property
    def id(self):
        return self.message.id

    @property
    def text(self):
        return "\n".join(part["content"] for part in self.of(TEXT)) or self.message.content

    @property
    def is_reminder(self):
        return self.text.startswith("<@")

    @property
    def labels(self):
        return [button.get("label") for button in self.of(BUTTON)]

    @property
    def enabled(self):
        return [part for part in self.of(BUTTON) + self.of(MENU) if not part.get("disabled")]

    @property
    def moves(self):
        return [part for part in self.enabled if part["custom_id"].startswith("move:")]

    @property
    def pictures(self):
        return [item for gallery in self.of(GALLERY) for item in gallery["items"]]

    @property
    def alt(self):
        return " ".join(picture["description"] for picture in self.pictures)

    def of(self, kind):
        return [part for part in self.parts if part["type"] == kind]

    def has(self, tap):
        return any(part.get("custom_id", "").startswith(f"{tap}:") for part in self.parts)

    def id_of(self, tap):
        ids = (part.get("custom_id", "") for part in (*self.enabled, *self.parts))
        return next(each for each in ids if each.startswith(f"{tap}:"))


class CardRoom:
    def __init__(self, env, repo, clock):
        self.env, self.repo, self.clock = env, repo, clock
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.rng = random.Random(1)
        self._fix_chance()

    def _fix_chance(self):
        self.tables.new_secret = lambda size: self.rng.randbytes(size).hex()
        self.env.bot.services.attempts.new_secret = self.tables.new_secret

    @property
    def tables(self):
        return self.env.bot.services.tables

    @property
    def table(self):
        """The open table of the first channel, for a test to steer by."""
        return next((t for t in self.tables.live.values() if t.channel_id == self.channel.id), None)

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def members(self, count):
        return [self.member(name) for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")[:count]]

    def see(self, message):
        stored = self.env.backend.messages[message.channel.id][message.id]
        return Seen(message, list(walk_components(stored.components)))

    def public(self, channel=None):
        history = (channel or self.channel).history()
        return [self.see(m) for m in history if m.author.bot and not m.flags.ephemeral]

    def reminders(self):
        return [seen for seen in self.public() if seen.is_reminder]

    def private(self, member, channel=None):
        history = (channel or self.channel).history(viewer=member)
        return [self.see(message) for message in history if message.flags.ephemeral]

    def dms(self, member):
        if member.id not in self.env.backend.dm_channels:
            return []
        return [self.see(message) for message in member.user.dm_channel.history()]

    @property
    def board(self):
        """The latest public message that is not a reminder or a line of plain text."""
        return [seen for seen in self.public() if seen.parts and not seen.is_reminder][-1]

    def panel(self, member):
        panels = [seen for seen in self.private(member) + self.dms(member) if seen.has("refresh")]
        return max(panels, key=lambda seen: seen.id)

    async def slash(self, member, name, channel=None, /, **options):
        """Returns the private answer, if there was one."""
        return self._answer(await member.slash(channel or self.channel, name, **options))

    async def tap(self, member, seen, label=None, custom_id=None):
        actor = member if seen.message.guild else member.user
        return self._answer(await actor.click(seen.message, label=label, custom_id=custom_id))

    async def choose(self, member, seen, values, custom_id=None):
        actor = member if seen.message.guild else member.user
        return self._answer(await actor.select(seen.message, values, custom_id=custom_id))

    async def type_amount(self, member, typed):
        panel = self.panel(member)
        [button] = [part for part in panel.enabled if part["custom_id"].startswith("amount:")]
        opened = await member.click(panel.message, custom_id=button["custom_id"])
        return self._answer(await member.submit_modal(opened, {"amount": typed}))

    def _answer(self, result):
        assert result.acknowledged
        private = [m for m in (result.response, *result.followups) if m and m.ephemeral]
        return self.see(private[-1].message) if private else None

    async def seat(self, players, game="julepe", start=True, **options):
        await self.slash(players[0], game, **options)
        for player in players[1:]:
            await self.tap(player, self.board, custom_id=self.board.id_of("join"))
        if start:
            await self.tap(players[0], self.board, custom_id=f"start:{self.table.id}")

    async def settings(self, host):
        """The host's page about the lobby."""
        lobby = self.board
        if not lobby.has("settings"):
            lobby = await self.tap(host, lobby, custom_id=lobby.id_of("more"))
        return await self.tap(host, lobby, custom_id=lobby.id_of("settings")) or self.see(
            lobby.message
        )

    async def arrange(self, host, tap):
        """Tap a button of that page. Returns what was asked, or else the page."""
        page = await self.settings(host)
        return await self.tap(host, page, custom_id=page.id_of(tap)) or self.see(page.message)

    async def face_computers(self, member, game="julepe", **options):
        """Open a table, fill it with computers, and start."""
        await self.slash(member, game, **options)
        await self.tables.apply(self.table.id, lobby.add_computers, member.id)
        await self.env.settle()
        await self.tap(member, self.board, custom_id=self.board.id_of("start"))

    async def slash_in_dm(self, member, name, **options):
        return self._answer(await member.user.slash(name, **options))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def wait_for_the_clock(self):
        await self.wait(max(next_due(self.table, self.tables.pace).at - self.clock.now(), 0) + 0.01)

    async def on_turn(self, players):
        """Let the table run until one of these must decide; None once it has closed."""
        while table := self.table:
            if next_due(table, self.tables.pace).chore.waits_for_people:
                user_id = table.players[table.to_act].user_id
                if player := next((p for p in players if p.id == user_id), None):
                    return player
            await self.wait_for_the_clock()
        return None

    async def move(self, player):
        """Make one of the moves that the panel offers, never betting everything."""
        await self.wait(0.3)
        panel = self.panel(player)
        all_in = self.table.game.wording.hand(self.table.match.view(self.table.to_act)).all_in
        stakes_all = f":{all_in.action}::{all_in.number}" if all_in else "never"
        control = self.rng.choice(
            [m for m in panel.moves if not m["custom_id"].endswith(stakes_all)]
        )
        await self.tap(player, panel, custom_id=control["custom_id"])
        if (asked := self.see(panel.message)).has("sure"):  # the ante is all that they have
            await self.wait(0.3)
            await self.tap(player, asked, custom_id=asked.id_of("sure"))

    async def pick(self, player, cards):
        """Tap Choose, and then each of these cards."""
        for card in ("", *cards):
            await self.wait(0.3)
            panel = self.panel(player)
            ids = (part["custom_id"] for part in panel.enabled)
            wanted = next(i for i in ids if i.startswith("choose:") and i.endswith(card or ":"))
            await self.tap(player, panel, custom_id=wanted)

    async def change(self, player, cards):
        """Pick these cards, and tap the button that names them."""
        await self.pick(player, cards)
        panel = self.panel(player)
        [confirm] = [part for part in panel.enabled if "move:" in part["custom_id"]]
        await self.tap(player, panel, custom_id=confirm["custom_id"])

    async def play(self, players, until=lambda: False):
        while not until() and (player := await self.on_turn(players)):
            if not until():
                await self.move(player)

    async def restart(self, down_for=0):
        await self.env.bot.services.close()
        await self.wait(down_for)
        await self.env.restart_bot(simulated_client(self.repo, self.clock))
        self._fix_chance()

    async def wallet(self, member):
        return (await self.repo.ledger.funds(self.guild.id, member.id)).wallet

    def speak(self, monkeypatch, locales):
        """Give members' interactions another Discord locale: {member id: locale}."""
        real = simcord.interactions.base_payload

        def localised(*args, **kwargs):
            record, payload = real(*args, **kwargs)
            return record, payload | {"locale": locales.get(kwargs["user_id"], "en-US")}

        monkeypatch.setattr(simcord.interactions, "base_payload", localised)


class Incidents(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))

    def take(self):
        taken, self.logged = self.logged, []
        return taken


@asynccontextmanager
async def card_room(database_url, open_database=open_repository):
    """On the way out the books must balance, and no error may have been logged unasked."""
    repo, clock, incidents = await open_database(database_url), SimulatedClock(), Incidents()
    env = clock.env = simcord.Env(simulated_client(repo, clock), settle_timeout=30)
    # simcord looks whether the bot has settled every 50 ms, which would be most of a test's time.
    env._settle_internal = partial(env._settle_internal, idle=0.002)
    logging.getLogger().addHandler(incidents)
    try:
        await env.start()
        room = CardRoom(env, repo, clock)
        room.incidents = incidents
        await env.settle()
        yield room
        assert incidents.logged == []
        env.raise_errors()
        assert (await audit(repo)).problems == ()
    finally:
        logging.getLogger().removeHandler(incidents)
        await env.bot.services.close()
        await env.shutdown()
        await repo.close()
