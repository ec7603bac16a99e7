"""A table in a channel: lobby, seats, turn clock and the one path of a move."""
