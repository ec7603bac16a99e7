"""`tapete simulate`: reads its flags, and lets computers play."""

import json
import re
import secrets
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from enum import auto
from reprlib import repr as shorten
from typing import Any

from bot.app.arena import Arena
from bot.app.arena_report import measure_with_progress, narration, record_of, summary_lines
from bot.app.commands.terminal import add_language, remark, show
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.match import USUAL_HANDS, Terms
from bot.games.options import Choice, GameOption, OptionValue, Switch
from bot.locales.localizer import Localizer
from bot.locales.refusal import Reason, Refused

SUMMARY_HANDS = 1000
MOST = 10**9
MOST_SEED = 2**64 - 1


class SimulateRefusal(Reason):
    SIMULATE_GAME = auto()
    SIMULATE_SWITCH = auto()
    SIMULATE_CHOICE = auto()
    SIMULATE_KIND = auto()
    SIMULATE_SEATS = auto()
    SIMULATE_NUMBER = auto()
    SIMULATE_TWO_OUTPUTS = auto()


def configure(parser: ArgumentParser) -> None:
    usual = Terms("")
    parser.add_argument("game", metavar="GAME", help=" or ".join(GAMES))
    kinds = dict.fromkeys(kind for game in GAMES.values() for kind in game.computer_kinds)
    parser.add_argument(
        "--players",
        metavar="KIND,KIND,...",
        help=f"seat by seat, each one of {', '.join(kinds)} (default: a full table of casual)",
    )
    parser.add_argument(
        "--hands", metavar="N", help=f"default: {USUAL_HANDS}, or {SUMMARY_HANDS} with --summary"
    )
    parser.add_argument("--seed", metavar="S", help="the same number gives the same hands")
    parser.add_argument("--ante", metavar="A", default=str(usual.ante), help="default: %(default)s")
    parser.add_argument(
        "--buy-in", metavar="B", default=str(usual.buy_in), help="default: %(default)s"
    )
    for flag, option in _every_flag().items():
        games = ", ".join(game.key for game in GAMES.values() if flag in _flags(game))
        takes: dict[str, Any] = {"action": "store_const", "const": ""}
        if not isinstance(option, Switch):
            takes = {"metavar": "|".join(option.values) if isinstance(option, Choice) else "N"}
        parser.add_argument(flag, dest=flag, help=f"a house rule of {games}", **takes)
    parser.add_argument("--json", action="store_true", help="print hand records, one a line")
    parser.add_argument(
        "--summary", action="store_true", help="print each seat's antes a hand, using all cores"
    )
    add_language(parser)


def run(args: Namespace) -> int:
    say = Localizer(args.language, suit_emoji=tuple("♠♥♦♣"))
    try:
        arena = _arena(args)
        usual = SUMMARY_HANDS if args.summary else USUAL_HANDS
        hands = usual if args.hands is None else _number("--hands", args.hands)
        if args.json and args.summary:
            raise Refused(SimulateRefusal.SIMULATE_TWO_OUTPUTS)
    except Refused as refusal:
        remark(say(refusal.text))
        return 2
    names = (say("simulate-seat", seat=s, kind=kind) for s, kind in enumerate(arena.players))
    say = replace(say, names=tuple(names))
    if args.json:
        show(json.dumps(record_of(arena, *hand)) for hand in arena.hands(hands))
    elif args.summary:
        show(summary_lines(arena, measure_with_progress(arena, hands, say), say))
    else:
        show(narration(arena, hands, say))
    return 0


def _flags(game: AnyGame) -> dict[str, GameOption]:
    """A switch's flag turns it away from its default. The others take a value."""
    return {
        ("--no-" if option.default is True else "--") + option.name.replace("_", "-"): option
        for option in game.offered_options
    }


def _every_flag() -> dict[str, GameOption]:
    return {flag: option for game in GAMES.values() for flag, option in _flags(game).items()}


def _house_rules(game: AnyGame, args: Namespace) -> dict[str, OptionValue]:
    given = {}
    for flag in _every_flag():
        if (text := getattr(args, flag, None)) is None:
            continue
        if (option := _flags(game).get(flag)) is None:
            raise Refused(SimulateRefusal.SIMULATE_SWITCH, flag=flag, game=game.key)
        given[option.name] = _option_value(flag, option, text)
    return game.resolve_options(given)


def _option_value(flag: str, option: GameOption, text: str) -> OptionValue:
    if isinstance(option, Switch):
        return not option.default
    if not isinstance(option, Choice):
        return _number(flag, text, option.least, option.most)
    if not option.allows(value := text.strip().lower().replace("-", "_")):
        raise Refused(SimulateRefusal.SIMULATE_CHOICE, flag=flag, values=", ".join(option.values))
    return value


def _number(flag: str, text: str, least: int = 1, most: int = MOST) -> int:
    if re.fullmatch(r"\s*-?[0-9]{1,20}\s*", text) and least <= int(text) <= most:
        return int(text)
    raise Refused(SimulateRefusal.SIMULATE_NUMBER, flag=flag, least=str(least), most=str(most))


def _arena(args: Namespace) -> Arena:
    game = GAMES.get(args.game.lower().replace("_", "-"))
    if game is None:
        raise Refused(SimulateRefusal.SIMULATE_GAME, game=shorten(args.game), games=tuple(GAMES))
    house_rules = _house_rules(game, args)
    ante, buy_in = _number("--ante", args.ante), _number("--buy-in", args.buy_in)
    seed = (
        secrets.randbelow(MOST) if args.seed is None else _number("--seed", args.seed, 0, MOST_SEED)
    )
    return Arena(
        Terms(game.key, ante, buy_in, None, house_rules), _players(game, args.players), seed
    )


def _players(game: AnyGame, text: str | None) -> tuple[str, ...]:
    if text is None:
        return ("casual",) * game.most_players
    players = tuple(text.lower().replace(",", " ").split())
    for kind in players:
        if kind not in game.computer_kinds:
            raise Refused(
                SimulateRefusal.SIMULATE_KIND, kind=shorten(kind), kinds=game.computer_kinds
            )
    least, most = game.fewest_players, game.most_players
    if not least <= len(players) <= most:
        raise Refused(
            SimulateRefusal.SIMULATE_SEATS,
            game=game.key,
            least=least,
            most=most,
            given=len(players),
        )
    return players
