"""Tables played at random without Discord, and every screen that they show."""

import random

from bot.games.cards import Deck, Suit
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.tables import lobby, play
from bot.tables.draft import Draft
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, do_chore, next_due
from bot.tables.table import Player, Table, TableSettings
from cogs.messaging.suit_emoji import SuitEmoji, emoji_name


class UploadedEmblems(SuitEmoji):
    def of(self, deck: Deck):
        return tuple(f"<:{emoji_name(deck, suit)}:{10**18 + 7}>" for suit in Suit)


def tables_of_a_game(key, names, seed, language="en", **terms):
    """Each state that a table goes through, from its lobby to its podium."""
    rng, game = random.Random(seed), GAMES[key]
    settings = TableSettings(Terms(key, **terms), game.decks[0], language=language)
    players = tuple(Player(10**18 + n, name) for n, name in enumerate(names[: game.most_players]))
    table = Table("a1" * 6, 1, 2, settings, players[0].user_id, rng.randbytes(32).hex(), 0, players)
    yield table
    draft = Draft(table, 0)
    lobby.start(draft, table.host_id)
    while due := next_due(table := draft.table, Pace()):
        yield table
        if due.chore is Chore.REMIND:
            offer = game.rules.offer(table.match.view(table.to_act))
            # Mostly staying in, which makes the fullest screens.
            move = next((m for m in offer.choices if m.action in ("stay", "call")), None)
            play.play_one(
                draft, table.to_act, move if move and rng.random() < 0.9 else offer.any_move(rng)
            )
        else:
            do_chore(draft, table.version, due.chore)
    yield table
