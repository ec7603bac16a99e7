"""What the coach charges each kind of computer: `python -m benchmarks.coach_calibration`."""

import argparse
import random
import time

from bot.app.arena import estimate
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.coach import MadeMove, PlayedHand, decisions_in, judge
from bot.games.match import USUAL_HANDS, Match, Terms

KINDS = ("random", "casual", "expert")


def played_hand(game: str, kind: str, number: int, seats: int = 0) -> PlayedHand:
    """A first hand with this kind in seat 0, and `casual` in the rest."""
    rng = random.Random(number)
    shoe = Shoe(rng.randbytes(32).hex())
    match, moves = Match.begin(Terms(game), shoe, seats or GAMES[game].most_players), []
    while not match.hand_is_over:
        if (seat := match.to_act) is None:
            match = match.advance()
            continue
        move = match.game.decide("casual" if seat else kind, match.view(seat), rng)
        moves.append(MadeMove(move, chosen=True))
        match = match.play(seat, move)
    return PlayedHand(match.record("t", [kind] * len(match.stacks)), shoe.secret, moves, seat=0)


def charge(hand: PlayedHand) -> float:
    """In antes."""
    mistakes = filter(None, map(judge, decisions_in(hand)))
    return sum(mistake.cost / mistake.decision.ante for mistake in mistakes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2_000)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    options = parser.parse_args()
    for game in options.games:
        for kind in KINDS:
            charges, seconds = [], []
            for number in range(options.hands):
                hand, began = played_hand(game, kind, number), time.process_time()
                charges.append(charge(hand))
                seconds.append(time.process_time() - began)
            result = estimate(charges, [1] * len(charges))
            games = [sum(seconds[n : n + USUAL_HANDS]) for n in range(0, len(seconds), USUAL_HANDS)]
            print(
                f"{game}, {kind}: {result.mean:.3f} ± {result.margin:.3f} antes a hand;"
                f" six hands take {sum(games) / len(games):.2f} s of CPU, {max(games):.2f} at most",
                flush=True,
            )


if __name__ == "__main__":
    main()
