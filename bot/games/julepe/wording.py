"""Julepe as players read it: the table, a hand, and the pages of rules."""

from bot.games.cards import parse_cards
from bot.games.julepe.hand_scene import hand_scene
from bot.games.julepe.options import OPTIONS
from bot.games.julepe.payments import settle
from bot.games.julepe.public import Phase
from bot.games.julepe.state import View
from bot.games.julepe.table_scene import table_scene
from bot.games.options import as_arguments, with_defaults
from bot.games.scene import CardRow, HandScene, RulesPage, TableScene
from bot.locales.text import Text

_PICTURES = {
    "aim": {"high": "AD 3D KD QD JD", "low": "7D 6D 5D 4D 2D"},
    "deal": {"strong": "AD KD 5D AS 4C", "weak": "4D QH 6H 7S 2C"},
    "tricks": {"followed": "KH 3H 7H AS", "trumped": "AH 3H 2D KH"},
    "payments": {},
    "house": {},
}


class JulepeWording:
    def table(self, view: View) -> TableScene:
        table = view.table
        return table_scene(table, settle(table) if table.phase is Phase.OVER else None)

    def hand(self, view: View) -> HandScene:
        return hand_scene(view)

    def rules_pages(self) -> tuple[RulesPage, ...]:
        return tuple(
            RulesPage(
                title=Text(f"julepe-rules-{page}-title"),
                body=Text(f"julepe-rules-{page}", **as_arguments(with_defaults(OPTIONS, {}))),
                picture=tuple(
                    CardRow(Text(f"julepe-picture-{name}"), parse_cards(codes))
                    for name, codes in rows.items()
                ),
            )
            for page, rows in _PICTURES.items()
        )
