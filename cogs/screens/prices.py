"""What is asked when a button would take chips at another price than it showed, or showed none."""

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.tables.guests import RETURN_SECONDS
from bot.tables.prices import Price
from bot.tables.table import Guest, Table
from cogs.messaging.screen import SLATE, Button, Screen, lines, tap_id
from cogs.screens.common import dotted


def price_question(
    game: str, price: Price, asked: str, button: tuple[str, str], say: Localizer, why: str = ""
) -> Screen:
    """`asked` picks the wording. `button` is the paying tap's name and its first argument."""
    stakes = say("price-stakes", ante=price.ante) if price.chips else say("free-stacks")
    question = say(f"price-{asked}", chips=price.chips) if price.chips else ""
    label = say(f"button-pay-{asked}", chips=price.chips) if price.chips else say("button-join")
    agree = Button(label, tap_id(*button, price), Tone.GO)
    title = dotted(f"**{say(f'{game}-name')}**", stakes)
    return Screen((lines(why, title, question), (agree,)), SLATE)


def seat_question(table: Table, user_id: int, price: Price, shown: str, say: Localizer) -> Screen:
    why, guest = "", table.guest(user_id)
    if guest and price.chips > table.settings.terms.buy_in:
        why = say(return_note(guest))
    elif shown == "0" or "/" in shown:  # an earlier release's button did not carry the ante
        why = say("stakes-have-changed")
    button = "deal-in" if table.settings.drop_in else "sit", table.id
    return price_question(table.game.key, price, "sit", button, say, why)


def return_note(guest: Guest) -> Text:
    until = f"<t:{round(guest.left_at + RETURN_SECONDS)}:t>"
    return Text("open-return", chips=guest.left_with, until=until)
