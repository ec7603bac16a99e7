"""Discord's channels, as the duels' cards and the club's news meet them."""

import itertools
from collections import Counter, defaultdict
from types import SimpleNamespace

import discord

from cogs.messaging.messenger import NotEditable
from cogs.messaging.sent import SentMessage


def control_ids(screen):
    return [button.id for row in screen.blocks if isinstance(row, tuple) for button in row]


class Channels:
    """A `Messenger` whose requests can be refused, or fail before they land or after.

    Either of two things must stop a repeat. Odd channels can be read, and remember no nonce.
    Even ones cannot be read, and remember every nonce.
    """

    def __init__(self, simulation):
        self._simulation = simulation
        self._ids, self._nonces = itertools.count(1), {}
        self.messages, self.mentions = defaultdict(dict), Counter()

    async def send(self, channel_id, screen, token=None, nonce="", on_late=None):
        def post():
            if channel_id % 2 or not nonce or nonce not in self._nonces:
                self._nonces[nonce] = next(self._ids)
                self.messages[channel_id][self._nonces[nonce]] = screen
                self.mentions[channel_id] += bool(screen.pings)
            return SentMessage(channel_id, self._nonces[nonce], shown=screen)

        return await self._ask(post, may_refuse=True)

    async def find(self, channel_id, mark, plain=False):
        def find():
            readable = self.messages[channel_id] if channel_id % 2 else {}
            for message_id, screen in reversed(readable.items()):
                if screen.plain == plain and any(mark in each for each in control_ids(screen)):
                    self._simulation.model.counts["post found again"] += 1
                    return SentMessage(channel_id, message_id)
            return None

        return await self._ask(find)

    async def edit(self, sent, screen, is_rare=False):
        def edit():
            if sent.message_id not in self.messages[sent.channel_id]:
                raise NotEditable
            self.messages[sent.channel_id][sent.message_id] = sent.shown = screen

        await self._ask(edit)

    async def delete(self, sent):
        await self._ask(lambda: self.messages[sent.channel_id].pop(sent.message_id, None))
        sent.is_deleted = True

    def discard(self, sent):
        """As if the process died before it got round to this."""

    async def _ask(self, request, may_refuse=False):
        simulation, counts = self._simulation, self._simulation.model.counts

        async def answer():
            luck = 1 if simulation.is_left_alone else simulation.random.random()
            if luck < 0.04 and may_refuse:
                counts["post refused"] += 1
                raise discord.Forbidden(SimpleNamespace(status=403, reason="Forbidden"), "")
            result = request() if luck > 0.1 else None
            if luck < 0.2:
                counts["post unanswered"] += 1
                raise ConnectionResetError
            return result

        return await simulation.scheduler.call(answer)
