"""Answers each view on standard input with the move of the expert in the current folder.

`julepe_strength` runs this file inside an earlier release, so it uses only names that both have.
"""

import random
import sys
from pathlib import Path

import bot
from bot.games.codec import from_json, to_json
from bot.games.julepe import JULEPE
from bot.games.julepe.state import View

if __name__ == "__main__":
    if not Path(bot.__file__).resolve().is_relative_to(Path.cwd()):
        sys.exit(f"{Path.cwd()} is not a checkout of Tapete")
    for line in sys.stdin:
        move = JULEPE.decide("expert", from_json(line, View), random.Random(line))
        print(to_json(move), flush=True)
