"""Naming the players of a past game."""

from dataclasses import replace

from bot.club.history import PastGame
from bot.locales.localizer import Localizer
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.common import localizers, with_forgotten_named


async def past_localizers(
    game: PastGame, hand: int | None, language: str, suit_emoji: SuitEmoji
) -> tuple[Localizer, Localizer]:
    """The localizers for a message and its picture name `hand`'s seats, or else all who played."""
    table = game.table if hand is None else game.table.before_takeovers(hand)
    table = with_forgotten_named(table.with_everyone_seated(), language)
    say, plain = localizers(table, language, suit_emoji)
    if hand is None:
        return say, plain
    return (
        replace(say, names=await game.names_in(hand, say.names)),
        replace(plain, names=await game.names_in(hand, plain.names)),
    )
