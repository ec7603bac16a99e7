"""Playing an attempt without Discord."""

import json
import random

from bot.club.alone.attempt import HANDS, OWN_SEAT
from bot.games.verify import Verifier


def some_move(stored, kind="casual", seed=0):
    view = stored.attempt.match(stored.deals).view(OWN_SEAT)
    return stored.deals.game.decide(kind, view, random.Random(f"{seed} {stored.version}"))


async def step(attempts, stored, kind="casual", seed=0):
    if stored.attempt.moves is None:
        return await attempts.next_hand(stored, stored.version)
    return await attempts.move(stored, stored.version, some_move(stored, kind, seed))


async def play_out(attempts, stored, kind="casual", hands=HANDS, seed=0):
    while len(stored.attempt.hands) < hands:
        stored = await step(attempts, stored, kind, seed)
    return stored


async def verified(stored, now):
    """How many hands `tapete verify` accepts."""
    verifier = Verifier()
    async for line in stored.records(now):
        verifier.check(json.loads(line))
    assert verifier.commitments == [stored.deals.commitment]
    return verifier.hands
