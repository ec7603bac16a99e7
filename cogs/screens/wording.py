"""What every reader of a table is told alike, worded once for each version and language."""

from collections.abc import Hashable
from functools import cached_property

from cachetools import LRUCache, cached

from bot.locales.localizer import Localizer
from bot.pictures.panel import PanelPictures
from bot.tables.table import Table
from cogs.messaging.screen import lines
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.common import dotted, game_name, hand_title, localizers
from cogs.screens.table_text import table_text

# A table's messages are drawn within moments of each other.
_KEPT = 64


class TableWording:
    """The wording is made from an onlooker's view alone."""

    def __init__(self, table: Table, say: Localizer, plain: Localizer) -> None:
        assert table.match is not None
        self.table = table
        self.say = say
        self.rules = _rules_name(table, say)
        self._scene, self._plain = table.match.scene, plain

    @property
    def title(self) -> str:
        return dotted(self.say(game_name(self.table)), self.say(hand_title(self.table)))

    @cached_property
    def so_far(self) -> str:
        return lines(map(self.say, self._scene.so_far))

    def in_words(self) -> str:
        return table_text(self._scene, self.say)

    @cached_property
    def pictures(self) -> PanelPictures:
        """These are made on demand, since the answer to a move seldom needs them."""
        return PanelPictures(self._scene, self._plain(hand_title(self.table)), self._plain)


def _rules_name(table: Table, say: Localizer) -> str:
    """The name of the rule set, or else "house rules". It is empty for the standard game."""
    game = table.game
    played = game.resolve_options(table.settings.terms.switches)
    if not (described := game.describe_options(played)):
        return ""
    is_a_set = any(game.resolve_options(each.values) == played for each in game.rule_sets)
    return say(described[0] if is_a_set else "panel-house-rules")


def _key(table: Table, language: str, suit_emoji: SuitEmoji) -> Hashable:
    """Comparing tables is slow, so key by `id`. An entry holds its table, so no id is reused."""
    return id(table), language, suit_emoji.of(table.settings.deck)


@cached(LRUCache(_KEPT), _key)
def wording_of(table: Table, language: str, suit_emoji: SuitEmoji) -> TableWording:
    """The table's game must have begun."""
    return TableWording(table, *localizers(table, language, suit_emoji))
