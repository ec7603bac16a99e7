"""Stored ratings for tests, without playing the games."""

from uuid import uuid4

from bot.club.rating.model import GAMES_FOR_A_PLACE, OPPONENTS_FOR_A_PLACE
from bot.club.rating.recording import rate_game


async def rate(repo, guild, user_ids, at, games=1):
    """They finish in this order each time."""
    places = {user_id: place for place, user_id in enumerate(user_ids)}

    async def work(tx):
        for _ in range(games):
            await rate_game(tx, guild, uuid4().hex, places, at)

    await repo.change(guild, work)


async def earn_places(repo, guild, user_ids, at):
    """The first is rated highest. Outsiders, who stay provisional, make up the opponents."""
    for outsider in range(901, 901 + OPPONENTS_FOR_A_PLACE + 1 - len(user_ids)):
        await rate(repo, guild, [*user_ids, outsider], at)
    await rate(repo, guild, user_ids, at, GAMES_FOR_A_PLACE)
