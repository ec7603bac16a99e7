"""Practice: ordinary deals of a member's own, with hints, under the server's house rules."""

from bot.club.alone.attempts import Attempts, next_version
from bot.club.alone.stored import Mode, StoredAttempt, blank_attempt
from bot.club.settings import settings_of
from bot.games.contract import AnyGame
from bot.games.match import Terms
from storage.drivers.database import Transaction
from storage.stores.attempts import add_set, read_practice, write_set_progress


async def practise(attempts: Attempts, guild_id: int, user_id: int, game: AnyGame) -> StoredAttempt:
    """Resume the member's practice at this game, or begin one if none is under way."""
    repository = attempts.repository
    if key := await repository.deal_sets.practice(user_id, guild_id, game.key):
        return await attempts.find(key, user_id)
    server = await settings_of(repository, guild_id)
    rules = game.resolve_options(server.house_rules.get(game.key, {}))
    terms = Terms(game.key, server.usual_ante, server.usual_buy_in, switches=rules)
    deals = attempts.new_set(Mode.PRACTICE, guild_id, terms)
    progress = next_version(blank_attempt(deals, user_id)).progress

    async def begin(tx: Transaction) -> str:
        if earlier := await read_practice(tx, user_id, guild_id, game.key):  # a double tap began it
            return earlier
        await add_set(tx, deals)
        await write_set_progress(tx, deals.id, user_id, progress)
        return deals.id

    return await attempts.find(await repository.change(guild_id, begin), user_id)
