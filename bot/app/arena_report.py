"""What `tapete simulate` prints: hands narrated or recorded, or a summary of them."""

import math
import sys
from collections.abc import Iterator

from babel.numbers import format_decimal

from bot.app.arena import Arena, Summary
from bot.app.commands.terminal import remark
from bot.games.contract import Json
from bot.games.match import Match
from bot.locales.localizer import Localizer
from bot.locales.text import Text, Who


def record_of(arena: Arena, number: int, match: Match) -> Json:
    table = f"{arena.terms.game}-{arena.seed}-{number}"
    return match.record(table, list(map(str, arena.players))) | {"secret": match.shoe.secret}


def _heading(arena: Arena) -> Text:
    terms = arena.terms
    name = Text(f"{terms.game}-name")
    return Text(
        "simulate-heading", game=name, ante=terms.ante, buy_in=terms.buy_in, seed=str(arena.seed)
    )


def narration(arena: Arena, hands: int, say: Localizer) -> Iterator[str]:
    yield say(_heading(arena))
    for number, match in arena.hands(hands):
        yield ""
        yield say("simulate-hand", game=number, hand=match.number, dealer=Who(match.dealer))
        for text in match.game.records.narrate(record_of(arena, number, match)):
            yield f"  {say(text)}"
        settled = match.settle()
        yield f"  {say('simulate-stacks', stacks=' · '.join(map(str, settled.stacks)))}"
        if settled.is_over:
            final = settled.clear_carried()
            winners = tuple(Who(seat) for seat in final.leaders())
            yield ""
            yield say(
                "simulate-winners",
                game=number,
                winners=winners,
                count=len(winners),
                chips=max(final.stacks),
            )


def measure_with_progress(arena: Arena, hands: int, say: Localizer) -> Summary:
    if not sys.stderr.isatty():
        return arena.measure(hands)

    def progress(played: int) -> str:
        return say("simulate-progress", played=played, hands=hands)

    try:
        return arena.measure(hands, on_progress=lambda n: remark(f"\r{progress(n)}", end=""))
    finally:
        remark(f"\r{' ' * len(progress(hands))}\r", end="")


def summary_lines(arena: Arena, summary: Summary, say: Localizer) -> Iterator[str]:
    def figure(value: float, pattern: str) -> str:
        return format_decimal(value, pattern, locale=say.locale)

    yield say(_heading(arena))
    yield say("simulate-summary", hands=summary.hands, games=summary.games)
    width = max(map(len, say.names))
    for name, seat in zip(say.names, summary.seats, strict=True):
        margin = f" ± {figure(seat.margin, '0.000')}" if math.isfinite(seat.margin) else ""
        yield f"  {name:<{width}}  {figure(seat.mean, '+0.000;-0.000'):>7}{margin}"
