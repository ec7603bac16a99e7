"""How well the Poker Roulette expert plays: `python -m benchmarks.poker_strength`."""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from statistics import fmean

from bot.app.arena import Arena, Player, estimate
from bot.games.match import Terms
from bot.games.moves import Move
from bot.games.poker_roulette import POKER_ROULETTE, Category, rank_hand
from bot.games.poker_roulette.betting import CALL, CHECK, raise_to
from bot.games.poker_roulette.dealing import held_by
from bot.games.poker_roulette.expert.player import advise
from bot.games.poker_roulette.ranking import HandRank
from bot.games.poker_roulette.rules import RULES
from bot.games.poker_roulette.state import State, View

ACE_HIGH_FLUSH = HandRank.of(Category.FLUSH, [12, 0, 0, 0, 0])
ACE_KING_FLUSH = HandRank.of(Category.FLUSH, [12, 11, 0, 0, 0])


def always_call(view: View, rng: random.Random) -> Move:
    return CALL if view.betting.to_call(view.own_seat) else CHECK


def _raise_near(view: View, rng: random.Random, chips: int) -> Move:
    if raises := RULES.offer(view).amount:
        return raise_to(min(raises.most, max(raises.least, chips)))
    return always_call(view, rng)


def always_raise(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, view.betting.pot_raise(view.own_seat, 1))


def always_min_raise(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, 0)


def always_all_in(view: View, rng: random.Random) -> Move:
    return _raise_near(view, rng, view.betting.reach(view.own_seat))


def tight(view: View, rng: random.Random) -> Move:
    """A careful person: bets ace-high flushes, raises with more, and minds the price."""
    rank, betting = rank_hand(view.cards), view.betting
    dear = betting.current > 2 * sum(betting.antes)
    if rank.category >= (Category.STRAIGHT_FLUSH if dear else Category.FOUR_OF_A_KIND):
        return always_raise(view, rng)
    if not betting.current:
        return always_raise(view, rng) if rank >= ACE_HIGH_FLUSH else CHECK
    stays = rank.category >= Category.FOUR_OF_A_KIND if dear else rank >= ACE_KING_FLUSH
    return CALL if stays else RULES.safe_move(view)


def bluffer(view: View, rng: random.Random) -> Move:
    """The same, but bets half its pairs too, and raises a first bet with one in five."""
    betting = view.betting
    if rank_hand(view.cards).category <= Category.PAIR and betting.current <= sum(betting.antes):
        bluffs = rng.random() < (0.2 if betting.current else 0.5)
        return always_raise(view, rng) if bluffs else RULES.safe_move(view)
    return tight(view, rng)


RIVALS: dict[str, Player] = {
    "casual": "casual",
    "always-call": always_call,
    "always-raise": always_raise,
    "always-all-in": always_all_in,
    "expert": "expert",
    "tight": tight,
    "bluffer": bluffer,
    "always-min-raise": always_min_raise,
}
SEATED_BY_HOSTS = ("casual", "expert")  # hints are given against these


class WatchedExpert:
    """The expert, noting what each decision cost and the chance that its hint would give."""

    def __init__(self) -> None:
        self.seconds: list[float] = []
        self._unchecked: list[tuple[float, list[int]]] = []
        # By decile, then by game: the chance given, and the share of the best hand really held.
        self.deciles: list[dict[int, list[tuple[float, float]]]] = [
            defaultdict(list) for _ in range(10)
        ]

    def __call__(self, view: View, rng: random.Random) -> Move:
        started = time.process_time()
        advice = advise(view, rng)
        self.seconds.append(time.process_time() - started)
        self._unchecked.append(
            (advice.chance, [view.own_seat, *view.betting.rivals(view.own_seat)])
        )
        return advice.move

    def check_hints(self, game: int, hand: State) -> None:
        for chance, seats in self._unchecked:
            ranks = [rank_hand(held_by(seat, hand.draws)) for seat in seats]
            best = (ranks[0] == max(ranks)) / ranks.count(max(ranks))
            self.deciles[min(9, int(10 * chance))][game].append((chance, best))
        self._unchecked.clear()


def report(name: str, count: int, options: argparse.Namespace) -> None:
    expert = WatchedExpert()
    rival = expert if name == "expert" else RIVALS[name]
    terms = Terms(POKER_ROULETTE.key, ante=5, buy_in=options.buy_in)
    won: dict[int, float] = {}
    lengths: Counter[int] = Counter()
    for game, match in Arena(terms, (expert, *[rival] * count), options.seed).hands(options.hands):
        won[game] = (match.settle().stacks[0] - terms.buy_in) / terms.ante
        lengths[game] += 1
        expert.check_hints(game, match.hand)
    result = estimate(list(won.values()), list(lengths.values()))
    usual, slowest = 1000 * fmean(expert.seconds), 1000 * max(expert.seconds)
    print(
        f"Against {count} {name}: {result.mean:+.2f} ± {result.margin:.2f} antes a hand;"
        f" {usual:.1f} ms a decision, {slowest:.0f} at most"
    )
    if name in SEATED_BY_HOSTS:
        report_calibration(expert)
    sys.stdout.flush()


def report_calibration(expert: WatchedExpert) -> None:
    print(f"  {'hint, %':8} {'hints':>6} {'said':>6} {'was':>6} {'gap':>6}")
    for decile, games in enumerate(expert.deciles):
        if not (hints := [hint for game in games.values() for hint in game]):
            continue
        said, was = (100 * fmean(column) for column in zip(*hints, strict=True))
        errors = [100 * sum(best - chance for chance, best in game) for game in games.values()]
        gap = estimate(errors, [len(game) for game in games.values()])
        print(
            f"  {10 * decile:2}-{10 * decile + 10:<5} {len(hints):6} {said:6.1f} {was:6.1f}"
            f" {gap.mean:+6.1f} ± {gap.margin:3.1f}{'  miss' if abs(gap.mean) > 5 else ''}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2026, help="seeds under 100 were for tuning")
    parser.add_argument("--buy-in", type=int, default=1000)
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--against", type=int, nargs="+", default=[4, 1], help="how many rivals")
    options = parser.parse_args()
    print(f"{options.hands:,} hands a table, ante 5, buy-in {options.buy_in:,}; 95% intervals")
    for name in options.rivals:
        for count in options.against:
            report(name, count, options)


if __name__ == "__main__":
    main()
