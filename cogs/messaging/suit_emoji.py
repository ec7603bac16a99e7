"""The suits as application emoji: Unicode has no Spanish suits, and its spade is lost on dark."""

import asyncio

import discord

from bot.games.cards import Deck, Suit
from bot.pictures import suit_emoji_png
from cogs.messaging.network import reading_replies

# Raise it when the artwork changes, so that running applications upload the new one.
EDITION = 1


class SuitEmoji:
    """Until all of a deck's emoji are there, its cards are spelt out."""

    def __init__(self) -> None:
        self._by_deck: dict[Deck, tuple[str, ...]] = {}

    def of(self, deck: Deck) -> tuple[str, ...]:
        return self._by_deck.get(deck, ())

    async def install(self, client: discord.Client) -> None:
        """After a failure, another call carries on where this one stopped."""
        with reading_replies():
            await self._upload_missing(client)

    async def _upload_missing(self, client: discord.Client) -> None:
        known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for deck in Deck:
            for suit in Suit:
                if (name := emoji_name(deck, suit)) not in known:
                    png = await asyncio.to_thread(suit_emoji_png, deck, suit)
                    known[name] = await client.create_application_emoji(name=name, image=png)
            self._by_deck[deck] = tuple(str(known[emoji_name(deck, suit)]) for suit in Suit)


def emoji_name(deck: Deck, suit: Suit) -> str:
    # Short, because the name counts towards a message's length with every card.
    return f"{deck.value[0]}{suit.value}{EDITION}"
