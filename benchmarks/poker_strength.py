"""How well the Poker Roulette expert plays: `python -m benchmarks.poker_strength`."""

import argparse
import math
import random
import time
from collections import defaultdict
from collections.abc import Sequence

from bot.arena import Arena, Player, estimate
from bot.games.match import Terms
from bot.games.moves import Move
from bot.games.poker_roulette import POKER_ROULETTE, Category, rank_hand
from bot.games.poker_roulette.betting import CALL, CHECK, raise_to
from bot.games.poker_roulette.dealing import held_by
from bot.games.poker_roulette.expert.player import advise
from bot.games.poker_roulette.ranking import HandRank
from bot.games.poker_roulette.rules import RULES
from bot.games.poker_roulette.state import View

ACE_HIGH_FLUSH = HandRank.of(Category.FLUSH, [12, 0, 0, 0, 0])
ACE_KING_FLUSH = HandRank.of(Category.FLUSH, [12, 11, 0, 0, 0])


def always_call(view: View, rng: random.Random) -> Move:
    return CALL if view.betting.to_call(view.own_seat) else CHECK


def _raise_near(view: View, rng: random.Random, chips: int) -> Move:
    if raises := RULES.offer(view).amount:
        return raise_to(min(raises.most, max(raises.least, chips)))
    return always_call(view, rng)


def _raise_pot(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, view.betting.pot_raise(view.own_seat, 1))


def always_raise(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, 0)


def always_all_in(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, view.betting.reach(view.own_seat))


def tight(view: View, rng: random.Random) -> Move:
    """A careful person: bets ace-high flushes, raises with more, and minds the price."""
    rank, betting = rank_hand(view.cards), view.betting
    dear = betting.current > 2 * sum(betting.antes)
    if rank.category >= (Category.STRAIGHT_FLUSH if dear else Category.FOUR_OF_A_KIND):
        return _raise_pot(view, rng)
    if not betting.current:
        return _raise_pot(view, rng) if rank >= ACE_HIGH_FLUSH else CHECK
    stays = rank.category >= Category.FOUR_OF_A_KIND if dear else rank >= ACE_KING_FLUSH
    return CALL if stays else RULES.safe_move(view)


def bluffer(view: View, rng: random.Random) -> Move:
    """The same, but bets half its pairs too, and raises a first bet with one in five."""
    betting = view.betting
    if rank_hand(view.cards).category <= Category.PAIR and betting.current <= sum(betting.antes):
        bluffs = rng.random() < (0.2 if betting.current else 0.5)
        return _raise_pot(view, rng) if bluffs else RULES.safe_move(view)
    return tight(view, rng)


RIVALS: dict[str, Player] = {
    "casual": "casual",
    "always-call": always_call,
    "always-raise": always_raise,
    "always-all-in": always_all_in,
    "tight": tight,
    "bluffer": bluffer,
}
HINT_TABLES: dict[str, tuple[Player, ...]] = {
    "two casual, two experts": ("casual", "expert", "casual", "expert"),
    "four casual": ("casual",) * 4,
    "four experts": ("expert",) * 4,
    "one casual": ("casual",),
    "one expert": ("expert",),
}


class WatchedExpert:
    """The expert, noting what each decision cost and the chance that its hint would give."""

    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.forecasts: list[tuple[float, list[int]]] = []

    def __call__(self, view: View, rng: random.Random) -> Move:
        started = time.process_time()
        advice = advise(view, rng)
        self.seconds.append(time.process_time() - started)
        self.forecasts.append((advice.chance, view.betting.rivals(view.own_seat)))
        return advice.move


def arena(players: Sequence[Player], options: argparse.Namespace) -> Arena:
    terms = Terms(POKER_ROULETTE.key, ante=5, buy_in=options.buy_in)
    return Arena(terms, tuple(players), options.seed)


def report_strength(options: argparse.Namespace) -> None:
    print(f"{'Rivals':18} {'antes a hand':>17} {'ms a decision':>14} {'slowest':>8}")
    for name in options.rivals:
        for count in (4, 1):
            expert = WatchedExpert()
            table = arena([expert, *[RIVALS[name]] * count], options)
            won = table.measure(options.hands, workers=1).seats[0]
            usual, slowest = sum(expert.seconds) / len(expert.seconds), max(expert.seconds)
            print(
                f"{count} {name:16} {won.mean:+9.2f} ± {won.margin:5.2f}"
                f" {1000 * usual:14.1f} {1000 * slowest:8.1f}",
                flush=True,
            )


def report_calibration(name: str, options: argparse.Namespace) -> None:
    """Hints are grouped by the tenth of the scale that they fall in. A tie counts as a share."""
    expert = WatchedExpert()
    # By decile, then by game: what was said, and what was so.
    deciles: list[dict[int, list[tuple[float, float]]]] = [defaultdict(list) for _ in range(10)]
    for game, match in arena([expert, *HINT_TABLES[name]], options).hands(options.hands):
        for chance, rivals in expert.forecasts:
            ranks = [rank_hand(held_by(seat, match.hand.draws)) for seat in (0, *rivals)]
            best = (ranks[0] == max(ranks)) / ranks.count(max(ranks))
            deciles[min(9, math.floor(10 * chance))][game].append((chance, best))
        expert.forecasts.clear()
    print(f"\nHints against {name}\n{'Decile':8} {'hints':>6} {'said':>6} {'was':>6} {'gap':>12}")
    for decile, games in enumerate(deciles):
        if not games:
            continue
        hints = [hint for game in games.values() for hint in game]
        said, was = (100 * sum(column) / len(hints) for column in zip(*hints, strict=True))
        errors = [100 * sum(best - chance for chance, best in game) for game in games.values()]
        gap = estimate(errors, [len(game) for game in games.values()])
        print(
            f"{10 * decile:2}-{10 * decile + 10:<5} {len(hints):6} {said:6.1f} {was:6.1f}"
            f" {gap.mean:+6.1f} ± {gap.margin:3.1f}{'  miss' if abs(gap.mean) > 5 else ''}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2026, help="seeds under 100 were for tuning")
    parser.add_argument("--buy-in", type=int, default=1000)
    parser.add_argument("--rivals", nargs="*", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--hints", nargs="*", choices=HINT_TABLES, default=list(HINT_TABLES))
    options = parser.parse_args()
    print(f"{options.hands:,} hands a table, ante 5, buy-in {options.buy_in:,}; 95% intervals")
    report_strength(options)
    for name in options.hints:
        report_calibration(name, options)


if __name__ == "__main__":
    main()
