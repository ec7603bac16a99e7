"""Another checkout's expert against five `casual`: `SEED FIRST STOP` in, each game's result out.

`julepe_strength` runs this file inside that checkout, so it uses only names that every release has.
With `--first-hands` after the numbers, a game stops after one hand.
"""

import json
import sys
from pathlib import Path

import bot
from bot.app.arena import Arena
from bot.games.match import Terms


def main() -> None:
    if not Path(bot.__file__).resolve().is_relative_to(Path.cwd()):
        sys.exit(f"{Path.cwd()} is not a checkout of Tapete")
    seed, first, stop = map(int, sys.argv[1:4])
    arena = Arena(Terms("julepe", ante=5, buy_in=1000), ("expert", *["casual"] * 5), seed)
    if "--first-hands" in sys.argv:
        firsts = (next(arena.game(number)).settle() for number in range(first, stop))
        print(json.dumps([hand.net(0) + hand.carried / len(hand.stacks) for hand in firsts]))
        return
    ends = ([*arena.game(number)][-1] for number in range(first, stop))
    print(json.dumps([end.settle().clear_carried().net(0) for end in ends]))


if __name__ == "__main__":
    main()
