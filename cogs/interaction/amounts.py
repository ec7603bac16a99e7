"""The box in which a player types an amount to bet."""

from bot.club.amounts import parse_amount
from bot.games.moves import Move, MoveRefusal
from bot.games.scene import AmountButton, HandScene
from bot.locales.refusal import Refused
from cogs.interaction.context import Context
from cogs.messaging.forms import form, text_box


async def ask_amount(ctx: Context, hand: HandScene, answer_id: str) -> None:
    button, say = _amount_button(hand), ctx.localizer()
    offer, label = button.offer, button.title or button.label
    question = say("amount-question", least=offer.least, most=offer.most)
    box = text_box("amount", question, example=say("amount-example", least=offer.least))
    await ctx.ask(form(say(label), answer_id, box))


def typed_move(ctx: Context, hand: HandScene) -> Move:
    button = _amount_button(hand)
    offer = button.offer
    chips = parse_amount(ctx.values[0], offer.least, offer.most, button.pot)
    return Move(offer.action, number=chips)


def _amount_button(hand: HandScene) -> AmountButton:
    for row in hand.rows:
        for control in row if isinstance(row, tuple) else ():
            if isinstance(control, AmountButton):
                return control
    raise Refused(MoveRefusal.NOT_OFFERED)
