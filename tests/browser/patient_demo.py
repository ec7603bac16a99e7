"""`tapete demo` with results that wait to be read, however slowly a test reads them."""

import sys
from dataclasses import replace
from functools import partial

from bot.app.cli import main
from bot.app.demo import club

if __name__ == "__main__":
    pace = replace(club.UNHURRIED, between_hands=club.UNHURRIED.turn)
    club.demo_club = partial(club.demo_club, pace=pace)
    sys.exit(main(["demo"]))
