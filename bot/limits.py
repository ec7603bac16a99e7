"""A bound on everything, each well above what a real server needs."""

ANTE = range(1, 100_001)
BUY_IN = range(1, 1_000_001)
ROUNDS = range(101)
TURN_SECONDS = range(10, 601)
TABLE_SETTINGS = {"ante": ANTE, "buy-in": BUY_IN, "rounds": ROUNDS, "turn-seconds": TURN_SECONDS}

# Grants and gifts stop here. Winnings are always paid.
BALANCE = 1_000_000_000
TABLES_PER_SERVER = 250
WAITING_TABLES_PER_MEMBER = 5  # on each server
GUESTS_PER_TABLE = 100  # different members, over the whole life of an open table
NIGHTS_PER_SERVER = 25
NIGHT_ENTRANTS = 120
NIGHT_ROUNDS = range(1, 11)
