"""How long a table waits for each thing."""

from dataclasses import dataclass

MISSES_UNTIL_AWAY = 2

# A game that asks for no decisions would never find out that everyone has gone.
UNATTENDED_HANDS = 100


@dataclass(frozen=True, slots=True)
class Pace:
    """In seconds."""

    move: float = 0.7
    dealing: float = 1.1
    between_hands: float = 15.0  # unless everyone has tapped Next hand
    reminder: float = 20.0
    idle_lobby: float = 900.0
    long_lobby: float = 6 * 3600.0  # once a player has asked it to wait
    lone_reader: float = 300.0  # between hands, for a member who keeps only computers waiting
    unread: float = 5.0  # between hands that no member is reading
    gathering: float = 10.0  # before an open table's first hand, for friends to sit down too
    between_rounds: float = 45.0  # of a card night
    turn: int = 60  # unless the host chooses
