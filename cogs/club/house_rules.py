"""The house rules that a moderator can set, each as one choice."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.options import Choice, OptionValue, Switch


def _each() -> Iterator[tuple[str, str, OptionValue, str]]:
    for game in GAMES.values():
        for option in game.offered_options:
            values: tuple[OptionValue, ...] = (True, False) if isinstance(option, Switch) else ()
            for value in option.values if isinstance(option, Choice) else values:
                yield game.key, option.name, value, option.describe(game.key, value).key


def _id(game: str, name: str, value: OptionValue) -> str:
    return f"{game}:{name}:{value}".lower()


def house_rules() -> dict[str, str]:
    """The catalogue key of each choice."""
    return {_id(game, name, value): key for game, name, value, key in _each()}


def chosen_house_rule(choice: str) -> tuple[str, str, OptionValue]:
    """Returns the rule's game, name and value."""
    return next(rule[:3] for rule in _each() if _id(*rule[:3]) == choice)
