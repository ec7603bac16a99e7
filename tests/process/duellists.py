"""Two friends who play duel after duel while the bot is killed under them."""

import asyncio
from contextlib import suppress
from random import Random

from bot.games.catalog import GAMES
from tests.process.players import PATIENCE, controls, tap

ONWARD = ("challenge-move", "challenge-sure", "challenge-next")
RETRY_SECONDS = 5


class Duellists:
    def __init__(self, channel, members, seed):
        self.channel, self.players, self.moves = channel, members, 0
        self._random = Random(seed)
        self._shown = {}  # the latest version that each was shown, by duel and member
        late = {"after": True, "delay": 3, "chance": 0.5}  # so a kill often finds a post unrecorded
        channel.discord.faults.add("POST", "/channels/*/messages", channel=channel, **late)

    async def play_on(self, new_games):
        """They pick up from whatever the channel shows."""
        while (card := self._card()) or new_games:
            if card:
                play = controls(card, "duel-play")[0].custom_id
                await self.channel.until(lambda play=play: play in self._mentions(), PATIENCE)
                await asyncio.gather(*(self._play(member, card) for member in self.players))
            else:
                caller, called = self._random.sample(self.players, 2)
                game = self._random.choice(list(GAMES))
                await caller.slash(self.channel, "duel", member=called, game=game)
            with suppress(TimeoutError):
                await self.channel.until(lambda was=card: self._card() is not was, RETRY_SECONDS)

    async def check(self, books):
        """No move that was shown is lost. Each duel has one card, and made one mention."""
        duels, versions = await books.duels()
        assert all(versions[attempt] >= version for attempt, version in self._shown.items())
        played = sorted(duel.id for duel in duels if duel.ending == "played")
        await self.channel.until(lambda: self._cards("compare") == played, PATIENCE)
        still_open = sorted(duel.id for duel in duels if duel.ending is None)
        assert played and len(played) + len(still_open) == len(duels)
        await self.channel.until(lambda: self._cards("duel-decline") == still_open, PATIENCE)
        assert sorted(self._mentions()) == sorted(f"duel-play:{duel.id}" for duel in duels)
        await self.channel.until(lambda: len(self.channel.messages) == len(duels), PATIENCE)
        return {"duels played": len(played), "taps in duels": self.moves}

    def _mentions(self):
        pinged = (message for _, message in self.channel.discord.pings)
        return [
            message.buttons[0].custom_id for message in pinged if message.channel is self.channel
        ]

    def _cards(self, tap_name):
        found = (controls(m, tap_name) for m in self.channel.by_id.values() if not m.ephemeral)
        return sorted(buttons[0].custom_id.split(":")[1] for buttons in found if buttons)

    def _card(self):
        public = [message for message in self.channel.by_id.values() if not message.ephemeral]
        return next((m for m in public if controls(m, "duel-decline")), None)

    async def _play(self, member, card):
        panel = await tap(member, card, "duel-play").shown(PATIENCE)
        while choices := controls(panel, *ONWARD):
            custom_id = self._random.choice(choices).custom_id
            _, duel_id, version, *_ = custom_id.split(":")
            self._shown[duel_id, member.id] = int(version)
            panel = await member.click(panel, custom_id=custom_id).shown(PATIENCE)
            self.moves += 1
