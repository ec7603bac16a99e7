"""`tapete demo` with hardly a pause between moves, so that a test can play whole games."""

import sys
from dataclasses import replace
from functools import partial

from bot.app.cli import main
from bot.app.demo import club

if __name__ == "__main__":
    club.demo_club = partial(club.demo_club, pace=replace(club.UNHURRIED, move=0.03, dealing=0.05))
    sys.exit(main(["demo"]))
