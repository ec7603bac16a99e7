"""Julepe's house rules. The first value of each is its default."""

from enum import StrEnum, auto
from typing import TypedDict

from bot.games.options import Choice, OptionValues, RuleSet, Switch, with_defaults


class Stake(StrEnum):
    """Who pays the ante."""

    PLAYERS = auto()
    DEALER = auto()


class SwapRisk(StrEnum):
    """What the turn-up costs a dealer: one more trick, or two pots on failing."""

    THREE_TRICKS = auto()
    DOUBLE = auto()


class Penalties(StrEnum):
    """Where the payments of those who fail go."""

    WINNER = auto()
    NEXT_POT = auto()


OPTIONS = (
    Switch("must_beat"),
    Switch("may_excuse"),
    Choice("stake", tuple(map(str, Stake))),
    Choice("swap_risk", tuple(map(str, SwapRisk))),
    Choice("penalties", tuple(map(str, Penalties))),
)
RULE_SETS = (
    RuleSet("standard", {}),
    RuleSet(
        "spanish", {"must_beat": True, "may_excuse": True, "stake": "dealer", "swap_risk": "double"}
    ),
)
CLOSING_OPTIONS = {"penalties": "winner"}


class HouseRules(TypedDict):
    must_beat: bool
    may_excuse: bool
    stake: Stake
    swap_risk: SwapRisk
    penalties: Penalties


def read_house_rules(given: OptionValues) -> HouseRules:
    """The options of a deal or a record, as fields of the public state."""
    values = with_defaults(OPTIONS, given)
    return HouseRules(
        must_beat=bool(values["must_beat"]),
        may_excuse=bool(values["may_excuse"]),
        stake=Stake(str(values["stake"])),
        swap_risk=SwapRisk(str(values["swap_risk"])),
        penalties=Penalties(str(values["penalties"])),
    )
