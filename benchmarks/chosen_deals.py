"""`python -m benchmarks.chosen_deals`: does the better player win a set of six deals?

Each deal is played from one seat, among experts, by the expert, by `casual` and by someone who
never risks a chip. Sets are then drawn from those hands, one for each hand number.
"""

import argparse
import hashlib
import random
from dataclasses import replace

from bot.games.apart import chosen_hand
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.match import Match, Terms

HANDS, SEAT, SETS_DRAWN = 6, 0, 20_000
PLAYERS = ("expert", "casual", "safe")
TARGETS = {"casual": 0.70, "safe": 0.60}
MOST_DRAWN = 0.10


def net(match: Match, player: str) -> int:
    rules = match.game.rules
    while not match.hand_is_over:
        if (seat := match.to_act) is None:
            match = match.advance()
            continue
        view, kind = match.view(seat), player if seat == SEAT else "expert"
        if kind == "safe" or rules.is_formality(view):
            move = rules.safe_move(view)
        else:
            move = match.computers_move(kind)
        match = match.play(seat, move)
    return match.settle().net(SEAT)


def ordinary_hand(terms: Terms, shoe: Shoe, number: int, seat: int) -> Match:
    match = Match.begin(terms, shoe, GAMES[terms.game].most_players)
    for _ in range(number - 1):
        match = replace(match, settled=True).next_hand()
    return match


def shares(game: str, deal, deals: int, seed: int) -> dict[str, tuple[float, float, float]]:
    """The expert's wins, draws and losses against each of the others."""
    by_dealer: dict[int, list[list[int]]] = {}
    for index in range(deals):
        shoe = Shoe(hashlib.sha256(f"{seed}:{index // HANDS}".encode()).hexdigest())
        match = deal(Terms(game), shoe, index % HANDS + 1, SEAT)
        by_dealer.setdefault(match.dealer, []).append([net(match, each) for each in PLAYERS])
    rng, seats, totals = random.Random(seed), len(by_dealer), []
    for _ in range(SETS_DRAWN):
        first = rng.randrange(seats)
        hands = (rng.choice(by_dealer[(first + n) % seats]) for n in range(HANDS))
        totals.append([sum(nets) for nets in zip(*hands, strict=True)])
    gaps = {other: [t[0] - t[PLAYERS.index(other)] for t in totals] for other in TARGETS}
    return {
        other: (
            sum(gap > 0 for gap in each) / SETS_DRAWN,
            each.count(0) / SETS_DRAWN,
            sum(gap < 0 for gap in each) / SETS_DRAWN,
        )
        for other, each in gaps.items()
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    args, missed = parser.parse_args(), False
    print("The expert's wins, draws and losses")
    for game in GAMES:
        for name, deal in (("ordinary", ordinary_hand), ("chosen", chosen_hand)):
            for other, row in shares(game, deal, args.deals, args.seed).items():
                is_miss = name == "chosen" and (row[0] < TARGETS[other] or row[1] >= MOST_DRAWN)
                figures = ", ".join(f"{share:.0%}" for share in row)
                print(f"{game}, {name} deals, against {other}: {figures}{' MISSED' * is_miss}")
                missed |= is_miss
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
