"""`tapete run` with short pauses, so that a test can sit through a whole card night."""

import sys
from functools import partial

from bot.app import cli, wiring
from bot.tables.pace import Pace

if __name__ == "__main__":
    pace = Pace(move=0.02, dealing=0.02, between_hands=0.2, between_rounds=1.0)
    build = wiring.Overrides.__init__
    wiring.Overrides.__init__ = lambda self, **given: partial(build, self, pace=pace)(**given)
    sys.exit(cli.main(["run"]))
