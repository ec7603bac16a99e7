"""What Poker Roulette shows: the table, a hand, and the pages of its rules."""

from bot.games.cards import parse_cards
from bot.games.poker_roulette.hand_scene import hand_scene
from bot.games.poker_roulette.phrases import category_name, say
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View
from bot.games.poker_roulette.table_scene import table_scene
from bot.games.scene import CardRow, HandScene, RulesPage, TableScene

_BEST_FIRST = (
    "9S 9H 9D 9C X1",
    "5H 6H 7H 8H 9H",
    "QS QH QD QC 4S",
    "AD JD 8D 6D 3D",
    "7C 7S 7H KC 2C",
    "JS JD AS 8S 5S",
)


def _page(name: str, *picture: CardRow) -> RulesPage:
    return RulesPage(say(f"rules-{name}-title"), say(f"rules-{name}"), picture)


def _row(caption: str, codes: str) -> CardRow:
    return CardRow(say(f"rules-row-{caption}"), parse_cards(codes))


class PokerWording:
    def table(self, view: View, /) -> TableScene:
        return table_scene(view)

    def hand(self, view: View, /) -> HandScene:
        return hand_scene(view)

    def rules_pages(self) -> tuple[RulesPage, ...]:
        examples = map(parse_cards, _BEST_FIRST)
        order = (CardRow(category_name(rank_hand(cards).category), cards) for cards in examples)
        return (
            _page("deal", _row("stock", "7H"), _row("kept", "KH 7C X1"), _row("thrown", "KS 2D")),
            _page("hands", *order),
            _page("betting"),
            _page("showdown", _row("joker", "X1 KS 9S 6S 2S"), _row("natural", "AH KH 9H 6H 2H")),
        )
