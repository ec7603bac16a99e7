"""How a card night is named and joined, wherever it is listed."""

from bot.club.nights.night import Night
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.messaging.screen import Button, tap_id


def night_game(night: Night) -> Text:
    return Text(f"{night.game.key}-name")


def night_button(night: Night, name: str, say: Localizer, tone: Tone = Tone.PLAIN) -> Button:
    return Button(say(f"button-night-{name}"), tap_id(f"night-{name}", night.id), tone)
