"""How well the Poker Roulette expert plays: `python -m benchmarks.poker_strength`.

Every deal is real, and is played from each seat in turn. Among experts a deal's seats sum to
nothing, so the average over seats is a paired figure. Where the experts mix, every move is
followed by its share. The rules' thresholds were tuned with `--tune`, which has another seed.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import product

import numpy as np

from benchmarks.heads_up import ANTE, BestResponse
from bot.app.arena import Arena, estimate
from bot.games.match import Terms
from bot.games.moves import Move
from bot.games.poker_roulette import POKER_ROULETTE, rank_hand
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, Betting, raise_to
from bot.games.poker_roulette.dealing import held_by
from bot.games.poker_roulette.expert.evaluation import HandAtSpot
from bot.games.poker_roulette.expert.spot import Spot
from bot.games.poker_roulette.expert.strategy import shares
from bot.games.poker_roulette.payments import pay_out
from bot.games.poker_roulette.state import View
from tools.poker_roulette.survey import BANDS, Deals

SEED, TUNING_SEED = 2026, 7
DEALS, HEADS_UP_DEALS, HANDS = 20_000, 800_000, 1_000
DEPTHS = (20, 200)
FLUSH = 18  # the first band of flushes. Aces begin at 23, ace-king at 27, four of a kind at 33
FAINT = 0.05  # a line less likely than this is followed only sometimes, and then counts for more

Shares = dict[Move, np.ndarray]  # by kind of hand
Player = Callable[[Spot], Shares]


@cache
def expert(spot: Spot) -> Shares:
    return {move: np.array(by_kind) for move, by_kind in shares(spot).items()}


def _choice(spot: Spot, raises: np.ndarray, pots: float, calls: np.ndarray) -> Shares:
    """Kinds that cannot raise call, and those that do neither check or fold."""
    betting, seat = spot.betting, spot.seat
    stay, leave = (CALL, FOLD) if betting.to_call(seat) else (CHECK, CHECK)
    up = stay
    if amount := betting.raises_for(seat):
        up = raise_to(min(amount.most, max(amount.least, betting.pot_raise(seat, pots))))
    chosen = defaultdict(float)
    for move, kinds in ((up, raises), (stay, calls & ~raises), (leave, ~calls & ~raises)):
        chosen[move] += kinds
    return chosen


def shoves(spot: Spot, least: int = 0) -> Shares:
    return _choice(spot, least <= BANDS, 1000, BANDS < 0)


def always_calls(spot: Spot) -> Shares:
    return _choice(spot, BANDS < 0, 0, BANDS >= 0)


def casual(spot: Spot) -> Shares:
    return _choice(spot, (BANDS >= FLUSH) & (not spot.betting.current), 1, BANDS >= FLUSH)


def strong_hands(spot: Spot, bets: int, calls: int, pots: float, bluffs: int = 0) -> Shares:
    """Wants more of its hand when the bet is over twice the antes, and raises with the very best.

    It bets the bands below `bluffs` too, if everyone else has checked.
    """
    betting = spot.betting
    if not betting.current:
        is_last = len(betting.actions) == len(betting.order) - 1
        return _choice(spot, (bets <= BANDS) | (bluffs * is_last > BANDS), pots, BANDS < 0)
    is_dear = betting.current > 2 * sum(betting.antes)
    return _choice(spot, BANDS >= 45, 1, (40 if is_dear else calls) <= BANDS)


CRUDE = {"Always shove": shoves, "Always call": always_calls}
# By players: the settings of `strong_hands`, and the band that shoves at each depth.
TUNED = {
    3: ({"bets": 26, "calls": 20, "pots": 0.25, "bluffs": 18}, {20: 27, 200: 36}),
    4: ({"bets": 26, "calls": 30, "pots": 0.75, "bluffs": 2}, {20: 33, 200: 36}),
    5: ({"bets": 28, "calls": 30, "pots": 0.25, "bluffs": 2}, {20: 33, 200: 36}),
}


def tuned_rules(players: int, depth: int) -> dict[str, Player]:
    settings, least = TUNED[players]
    return {
        "Shove strong hands": partial(shoves, least=least[depth]),
        "Only strong flushes": partial(strong_hands, **settings | {"bluffs": 0}),
        "The same, and bluff when checked to": partial(strong_hands, **settings),
    }


@dataclass
class Table:
    deals: Deals
    depth: int

    def winnings(self, player: Player, rivals: Player = expert) -> np.ndarray:
        """For each deal, in antes: the player's average over the seats."""
        count, players = self.deals.kinds.shape
        start = Betting.after_antes(ANTE, players - 1, [self.depth * ANTE] * players).opened()
        won, rng = np.zeros(count), np.random.default_rng(0)
        fills, groups = np.unique(self.deals.filled, axis=0, return_inverse=True)
        for seat, (group, filled) in product(range(players), enumerate(fills)):
            seats = [player if other == seat else rivals for other in range(players)]
            spot = Spot(start, ANTE, frozenset(np.flatnonzero(filled).tolist()))
            deals = np.flatnonzero(groups == group)
            for end, reached, chance in self._ends(spot, seats, seat, deals, 1.0, rng):
                won[reached] += chance * self._net(end, seat, reached)
        return won / players / ANTE

    def _ends(self, spot, seats, seat, deals, chance, rng) -> Iterator[tuple]:
        if spot.betting.turn is None or seat not in spot.betting.still_in:
            yield spot.betting, deals, chance
            return
        for move, by_kind in seats[spot.seat](spot).items():
            after = chance * by_kind[self.deals.kinds[deals, spot.seat]]
            if (kept := after > FAINT * rng.random(len(deals))).any():
                after = np.maximum(after[kept], FAINT)
                yield from self._ends(spot.after(move), seats, seat, deals[kept], after, rng)

    def _net(self, betting: Betting, seat: int, deals: np.ndarray) -> np.ndarray | int:
        if seat not in betting.still_in:
            return -betting.paid(seat)
        payout, ranks = pay_out(betting, {}), self.deals.ranks[deals]
        net = payout.returned[seat] - betting.paid(seat)
        for pot in payout.pots:
            if seat in pot.contenders:
                best = ranks[:, pot.contenders].max(axis=1, keepdims=True)
                winners = (ranks[:, pot.contenders] == best).sum(axis=1)
                net = net + pot.chips * (ranks[:, seat] == best[:, 0]) / winners
        return net


def figure(won: np.ndarray) -> str:
    return f"{won.mean():+.3f} ± {1.96 * won.std() / len(won) ** 0.5:.3f}"


def report_rules(count: int) -> None:
    """Wide gaps need few deals."""
    for players in range(2, 6):
        many, few = (Deals.sample(players, size, SEED) for size in (count, count // 10))
        for depth in DEPTHS:
            print(f"{players} players, {depth} antes deep", flush=True)
            for name, rule in (CRUDE | tuned_rules(players, depth)).items() if players > 2 else ():
                won = Table(few if name in CRUDE else many, depth).winnings(rule)
                print(f"  {name}, among experts: {figure(won)}")
            won = Table(many, depth).winnings(expert, casual)
            print(f"  The expert, among casual: {figure(won)}")
            expert.cache_clear()


def tune(count: int) -> None:
    """Improves one threshold at a time, and prints what belongs in `TUNED`."""
    options = {"bets": range(22, 33, 2), "calls": range(20, 35, 2), "pots": (0.25, 0.5, 0.75, 1)}
    for players in TUNED:
        deals = Deals.sample(players, count, TUNING_SEED)
        tables = [Table(deals, depth) for depth in DEPTHS]

        def score(rule: Callable, among: list[Table] = tables, **settings: float) -> float:
            return sum(table.winnings(partial(rule, **settings)).mean() for table in among)

        best = {"bets": 30, "calls": 30, "pots": 0.5}
        for name, values in (*options.items(), ("bluffs", (2, 4, 9, 18))):
            best[name] = max(values, key=lambda v: score(strong_hands, **best | {name: v}))
        least = [max(range(27, 43, 3), key=lambda n: score(shoves, [t], least=n)) for t in tables]
        print(f"{players} players: {best}; shove from {least}", flush=True)
        expert.cache_clear()


def report_play(hands: int) -> None:
    """Whole games among experts, where stacks grow unequal: speed, and calibration."""
    seconds, pending = [], []
    # By row of the report and then by game: what was said, and what happened.
    rows: dict[tuple, dict] = defaultdict(lambda: defaultdict(list))

    def watched(view: View, rng: random.Random) -> Move:
        started = time.process_time()
        position = HandAtSpot(view)
        evaluation = position.evaluation()
        move = evaluation.choose(rng)
        seconds.append(time.process_time() - started)
        pending.append((view, position.chance, evaluation.value_of(move)))
        return move

    for players, depth in product(range(2, 6), DEPTHS):
        terms = Terms(POKER_ROULETTE.key, ante=ANTE, buy_in=depth * ANTE)
        for game, match in Arena(terms, (watched,) * players, SEED + depth).hands(hands):
            stacks, key = POKER_ROULETTE.rules.outcome(match.hand).stacks, (players, depth, game)
            for view, chance, value in pending:
                seat, betting = view.own_seat, view.betting
                ranks = {s: rank_hand(held_by(s, match.hand.draws)) for s in betting.still_in}
                best = [s for s in ranks if ranks[s] == max(ranks.values())]
                row = rows["Chance of the best hand, in %", min(9, int(10 * chance))]
                row[key].append((100 * chance, 100 * (seat in best) / len(best)))
                if value.move != FOLD:
                    said = value.chips / ANTE
                    net = (stacks[seat] - betting.paid(seat) - betting.behind[seat]) / ANTE
                    step = np.searchsorted((-0.75, 0, 1, 3, 6), said)
                    rows["Expected antes, unless folding", step][key].append((said, net))
            pending.clear()
    usual, slow, slowest = 1000 * np.array([np.mean(seconds), *np.quantile(seconds, (0.999, 1))])
    print(f"A decision: {usual:.1f} ms, 99.9% within {slow:.1f}, {slowest:.0f} at most")
    for (title, _), games in sorted(rows.items()):
        said, was = np.concatenate(list(games.values())).T
        errors = [sum(b - a for a, b in game) for game in games.values()]
        gap = estimate(errors, list(map(len, games.values())))
        print(
            f"{title}: said {said.mean():.2f}, was {was.mean():.2f},"
            f" gap {gap.mean:+.2f} ± {gap.margin:.2f} in {len(said):,}"
        )


def report_response(count: int) -> None:
    response = BestResponse(Deals.sample(2, count, SEED))
    for depth in DEPTHS:
        print(f"A best response, {depth} antes deep: {response.winnings(depth):+.3f}", flush=True)


PARTS = {
    "rules": (report_rules, DEALS),
    "response": (report_response, HEADS_UP_DEALS),
    "play": (report_play, HANDS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    if options.tune:
        tune(DEALS // 2)
        return
    print("In antes a hand, with 95% intervals")
    for report, size in map(PARTS.get, options.parts):
        report(size)


if __name__ == "__main__":
    main()
