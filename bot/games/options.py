"""A game's house rules. Each becomes a slash option, a `simulate` flag and a record's entry.

The option `must_beat` of the game `julepe` is named by the message `julepe-must-beat`, and
explained by `julepe-must-beat-description`. Its values are worded as each class says.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.locales.text import Text

OptionValue = bool | int | str
OptionValues = Mapping[str, OptionValue]


@dataclass(frozen=True, slots=True)
class Switch:
    """Worded as `…-on` and `…-off`."""

    name: str
    default: bool = False

    def allows(self, value: object) -> bool:
        return isinstance(value, bool)

    def describe(self, game: str, value: OptionValue) -> Text:
        return Text(f"{message_key(game, self)}-{'on' if value else 'off'}")


@dataclass(frozen=True, slots=True)
class Choice:
    """The first of `values` is the default. Each is worded as `…-<value>`."""

    name: str
    values: tuple[str, ...]

    @property
    def default(self) -> str:
        return self.values[0]

    def allows(self, value: object) -> bool:
        return value in self.values

    def describe(self, game: str, value: OptionValue) -> Text:
        return Text(f"{message_key(game, self)}-{str(value).replace('_', '-')}")


@dataclass(frozen=True, slots=True)
class Number:
    """Worded as `…-value`, which is given `$value`."""

    name: str
    default: int
    least: int
    most: int

    def allows(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def describe(self, game: str, value: OptionValue) -> Text:
        return Text(f"{message_key(game, self)}-value", value=value)


GameOption = Switch | Choice | Number

RULE_SET = "rules"  # the option that names a set


@dataclass(frozen=True, slots=True)
class RuleSet:
    """A name for a value of every option: these, and the defaults of the rest.

    A game's sets are offered as a `Choice` called `rules`, and worded like one.
    """

    name: str
    values: OptionValues


def message_key(game: str, option: GameOption) -> str:
    return f"{game}-{option.name.replace('_', '-')}"


def with_defaults(options: Iterable[GameOption], given: OptionValues) -> dict[str, OptionValue]:
    """A value for every option. A table or a record from before an option has its default."""
    return {option.name: given.get(option.name, option.default) for option in options}


def as_arguments(values: OptionValues) -> dict[str, object]:
    """For a message to select on. Fluent has no booleans."""
    return {
        name: ("on" if value else "off") if isinstance(value, bool) else value
        for name, value in values.items()
    }
