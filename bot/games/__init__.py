"""The rules of the games: pure functions over immutable state."""
