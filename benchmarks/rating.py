"""`python -m benchmarks.rating`: how well does each board order a club of twelve by true skill?

Members play real games of both kinds, as `casual` does, except that each makes their own share of
moves at random. The stakes of each game are drawn from those that members would choose.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from bot.app.arena import Arena
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.match import Match, Terms
from tests.club.rating.ladder import Ladder

MEMBERS, MOST_RANDOM = 12, 0.8
SIZES = (2, 2, 2, 3, 3, 4, 5)
STAKES = ((5, 100),) * 5 + ((1, 20), (10, 200), (10, 200), (25, 500), (50, 1000))
CHECKPOINTS = (30, 100)  # games for each member
GAMES_A_DAY = 4


def careless(game: AnyGame, share: float):
    return lambda view, rng: game.decide("random" if rng.random() < share else "casual", view, rng)


def games_of(seed: int) -> Iterator[tuple[list[int], Match]]:
    """Member 0 is the strongest."""
    rng = random.Random(seed)
    while True:
        game, members = (
            rng.choice(list(GAMES.values())),
            rng.sample(range(MEMBERS), rng.choice(SIZES)),
        )
        players = tuple(careless(game, MOST_RANDOM * member / (MEMBERS - 1)) for member in members)
        *_, last = Arena(Terms(game.key, *rng.choice(STAKES)), players, rng.getrandbits(60)).game(1)
        yield members, last.settle().clear_carried()


def correlation(figures: Sequence[float]) -> float:
    """Spearman's, with true skill."""
    ranks = [sum(f < own for f in figures) + figures.count(own) / 2 for own in figures]
    return -statistics.correlation(ranks, range(MEMBERS))


def boards(games: Iterator[tuple[list[int], Match]]) -> Iterator[dict[str, list[float]]]:
    """Each board's figures, at each checkpoint."""
    ladder, wins, nets, seats = Ladder(), Counter(), Counter(), 0
    for checkpoint in CHECKPOINTS:
        while seats < checkpoint * MEMBERS:
            members, match = next(games)
            ladder.record(members, match.places())
            ladder.day += 1 / GAMES_A_DAY
            wins.update(members[seat] for seat in match.leaders())
            nets.update({member: match.net(seat) for seat, member in enumerate(members)})
            seats += len(members)
        points = {member: rating.points for member, rating in ladder.ratings.items()}
        by_name = {"games won": wins, "net chips": nets, "rating": points}
        yield {name: [board[m] for m in range(MEMBERS)] for name, board in by_name.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1000)
    args, missed = parser.parse_args(), False
    clubs = [list(boards(games_of(args.seed + club))) for club in range(args.clubs)]
    for checkpoint, results in zip(CHECKPOINTS, zip(*clubs, strict=True), strict=True):
        print(f"After {checkpoint} games each, rank correlation with true skill")
        means = {}
        for name in results[0]:
            each = [correlation(result[name]) for result in results]
            means[name], margin = (
                statistics.mean(each),
                2 * statistics.stdev(each) / len(each) ** 0.5,
            )
            print(f"  {name}: {means[name]:.2f} ± {margin:.2f}")
        best = sum(r["rating"][0] >= sorted(r["rating"])[-3] for r in results)
        print(f"  the strongest member is in the first three in {best} of {len(results)} clubs")
        missed |= means["rating"] <= means["net chips"]
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
