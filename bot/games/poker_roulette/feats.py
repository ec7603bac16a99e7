"""Poker Roulette's feats. Each takes a showdown, so none tells of a hand that was not shown."""

from collections.abc import Iterator

from bot.games.contract import Json
from bot.games.poker_roulette.dealing import held_by
from bot.games.poker_roulette.ranking import Category, rank_hand
from bot.games.poker_roulette.records import retrace


def feats(record: Json) -> Iterator[tuple[int, str]]:
    *_, end = retrace(record)
    if len(shown := end.betting.still_in) < 2:
        return
    ranks = {seat: rank_hand(held_by(seat, end.draws)) for seat in shown}
    for seat, rank in ranks.items():
        beaten = [other.category for other in ranks.values() if other < rank]
        won = len(beaten) == len(shown) - 1
        done = {
            "five-of-a-kind": rank.category is Category.FIVE_OF_A_KIND,
            "straight-flush": rank.category is Category.STRAIGHT_FLUSH,
            "beat-four-of-a-kind": won and max(beaten) >= Category.FOUR_OF_A_KIND,
            "tripled-up": record["stacks_after"][seat] >= 3 * record["stacks"][seat],
        }
        yield from ((seat, name) for name, is_done in done.items() if is_done)
