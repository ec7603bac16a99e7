"""Scenes from real games, and the pixels of pictures."""

import random
from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from bot.games.chance import Shoe
from bot.games.match import Match, Terms
from bot.pictures.scale import units

NAMES = (
    "Ana",
    "🤖 Begoña",
    "Александра Константинопольская 1",
    "田中太郎" * 8,
    "W" * 32,
    "Γιώργος",
)


def steps_of_a_hand(game: str, players: int, seed: int = 0) -> Iterator[Match]:
    """Every state of one hand of random moves."""
    rng = random.Random(seed)
    match = Match.begin(Terms(game), Shoe(f"{seed:064x}"), players)
    yield match
    while not match.hand_is_over:
        if (seat := match.to_act) is None:
            match = match.advance()
        else:
            match = match.play(seat, match.game.decide("random", match.view(seat), rng))
        yield match


def table_of(match):
    return match.game.wording.table(match.view(None))


def hand_of(match, seat):
    return match.game.wording.hand(match.view(seat))


def pixels(picture) -> Image.Image:
    """With one pixel to each unit of the layout."""
    image = Image.open(BytesIO(picture.draw())).convert("RGB")
    return image.resize(tuple(map(units, image.size)), Image.Resampling.NEAREST)
