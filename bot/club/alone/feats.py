"""Feats in duels and the daily deals. No feat may give away a hand that others have yet to play."""

from bot.club.alone.attempt import OWN_SEAT, Attempt
from bot.club.alone.stored import StoredAttempt
from bot.games.catalog import GAMES
from bot.games.codec import from_json
from storage.drivers.database import Transaction
from storage.stores.attempts import read_states
from storage.stores.challenges import read_streak
from storage.stores.duels import Duel
from storage.stores.feats import add_feats

STREAK_DAYS = 7


def feats_in(attempt: Attempt) -> list[str]:
    records = (hand.record for hand in attempt.hands)
    found = (feat for record in records for feat in GAMES[record["game"]].feats(record))
    return [name for seat, name in found if seat == OWN_SEAT]


def daily_feats(score: int, par: int | None, streak: int) -> list[str]:
    """These use only what the day's board shows, since others have yet to play the hands."""
    done = {
        "beat-the-expert": par is not None and score > par,
        "week-streak": streak > 0 and not streak % STREAK_DAYS,
    }
    return [name for name, is_done in done.items() if is_done]


async def count_days_feats(tx: Transaction, stored: StoredAttempt) -> None:
    guild_id, user_id = stored.guild_id, stored.user_id
    streak = await read_streak(tx, guild_id, user_id, stored.day)
    feats = daily_feats(stored.attempt.score, stored.par, streak)
    await add_feats(tx, guild_id, ((user_id, name) for name in feats))


async def count_duels_feats(tx: Transaction, duel: Duel) -> None:
    for user_id, state in (await read_states(tx, duel.id)).items():
        feats = feats_in(from_json(state, Attempt))
        await add_feats(tx, duel.guild_id, ((user_id, name) for name in feats))
