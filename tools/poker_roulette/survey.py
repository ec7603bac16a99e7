"""Deals many hands and prints the source of `odds_table.py`."""

import random
import textwrap
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from bot.games.poker_roulette.dealing import FILL, deal_with, held_by
from bot.games.poker_roulette.ranking import Category, HandRank, rank_hand

DEALS = 150_000
# By table size, about how many rivals are still in when a decision is made.
RIVALS_IN = {2: 1, 3: 2, 4: 2, 5: 3}
PARTS = 100_000
# The share of hands above each band's floor. Big pots go to the top few, so bands narrow there.
_SHARES_ABOVE = [1 - 0.03 * n for n in range(1, 31)] + [0.1 * 0.8**n for n in range(1, 24)]

_HEADER = '''"""How strong the hands of this game are. Generated; to rebuild it:

    python -m tools.poker_roulette.survey > odds.tmp
    mv odds.tmp bot/games/poker_roulette/expert/odds_table.py
"""
'''


@dataclass(frozen=True, slots=True)
class Dealt:
    rank: HandRank
    jokers: int
    filled: bool


def sample_tables(players: int, deals: int, rng: random.Random) -> Iterator[list[Dealt]]:
    for _ in range(deals):
        draws = deal_with(lambda cards: rng.sample(cards, len(cards)), range(players))
        fillers = {draw.seat for draw in draws if draw.kind == FILL}
        hands = (held_by(seat, draws) for seat in range(players))
        yield [
            Dealt(rank_hand(cards), sum(card.is_joker for card in cards), seat in fillers)
            for seat, cards in enumerate(hands)
        ]


def table_source(deals: int) -> str:
    rng = random.Random(0)
    everyone: Counter[int] = Counter()
    filled: Counter[int] = Counter()
    best_rival: dict[tuple[int, int | None], Counter[int]] = defaultdict(Counter)
    for players in RIVALS_IN:
        for table in sample_tables(players, deals, rng):
            for seat, hand in enumerate(table):
                (filled if hand.filled else everyone)[hand.rank] += 1
                best = max((table * 2)[seat + 1 + n].rank for n in range(RIVALS_IN[players]))
                for jokers in (None, hand.jokers):
                    best_rival[players, jokers][best] += 1
    floors = _floors(everyone)
    rows = [
        f"    {(players, jokers)}: "
        f"{_block(_parts(best_rival[players, jokers], floors, RIVALS_IN[players]), '    ')},"
        for players in RIVALS_IN
        for jokers in (None, 0, 1, 2)
    ]
    return "\n".join(
        [
            _HEADER,
            "# fmt: off",
            "# The lowest rank in each band of hands, weakest band first.",
            f"FLOORS = {_block(map(hex, floors))}",
            f"# Hands per {PARTS:,} in each band, for a player who had to fill.",
            f"FILLED = {_block(_parts(filled, floors))}",
            "# The same for any other rival, by table size and one's own jokers (None: unknown).",
            "RIVALS: dict[tuple[int, int | None], tuple[int, ...]] = {",
            *rows,
            "}",
        ]
    )


def _floors(counts: Counter[int]) -> list[int]:
    ranks = sorted(counts.elements())
    floors = {ranks[int((1 - share) * len(ranks))] for share in _SHARES_ABOVE}
    return sorted({0, HandRank.of(Category.FLUSH, [0] * 5), *floors})


def _parts(counts: Counter[int], floors: list[int], best_of: int = 1) -> list[int]:
    """The range from which the best of so many independent hands would match these counts.

    Real hands are not independent: if some lack the jokers, the others probably have them. A
    range fitted to the best rival carries that over into a plain product of chances.
    """
    bands = [0] * len(floors)
    for rank, count in counts.items():
        bands[bisect_right(floors, rank) - 1] += count
    shares = [(upto / max(sum(bands), 1)) ** (1 / best_of) for upto in accumulate(bands, initial=0)]
    return [round(PARTS * (upper - lower)) for lower, upper in pairwise(shares)]


def _block(values: Iterable[object], indent: str = "") -> str:
    lines = textwrap.wrap(" ".join(f"{value}," for value in values), 90)
    return "\n".join(["(", *(f"{indent}    {line}" for line in lines), f"{indent})"])


if __name__ == "__main__":
    print(table_source(DEALS))
