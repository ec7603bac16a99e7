"""A member's wallet and its statement."""

from bot.club.wallets import Payment
from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Typed
from cogs.messaging.screen import SLATE, Button, Screen, lines, tap_id
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.lists import named_together, page_buttons, page_note
from storage.records import Cause, Funds
from storage.stores.pages import Page
from storage.stores.statements import StatementLine


def wallet_screen(funds: Funds, due: Payment | None, say: Localizer) -> Screen:
    buttons = [Button(say("button-statement"), tap_id("statement", 0))]
    if due:
        label = say("button-claim", cause=due.cause.value, chips=due.chips)
        buttons.insert(0, Button(label, tap_id("daily"), Tone.GO))
    return Screen((_summary(funds, say), tuple(buttons)), SLATE)


def statement_screen(page: Page[StatementLine], funds: Funds, say: Localizer) -> Screen:
    names = named_together({line.other: line.other_name for line in page.rows}, say)
    return Screen(
        (
            lines(say("statement-title"), _summary(funds, say)),
            lines(_entry(line, names[line.other], say) for line in page.rows)
            or say("statement-empty"),
            page_note(page, say),
            page_buttons(page, say, "statement"),
        ),
        SLATE,
    )


def _summary(funds: Funds, say: Localizer) -> str:
    return say("chips-summary", wallet=funds.wallet, at_tables=funds.at_tables)


def _entry(line: StatementLine, other: object, say: Localizer) -> str:
    if line.cause == Cause.GIFT:
        way = "from" if line.amount > 0 else "to"
        cause = say(f"statement-gift-{way}", member=other)
    elif line.amount == 0:
        cause = say("statement-nothing-left")
    else:
        cause = say("statement-cause", cause=line.cause)
    game = say(f"{line.game}-name") if line.game in GAMES else ""
    reason = say("quoted", words=Typed(line.reason)) if line.reason else ""
    return lines(
        dotted(f"**{say.phrase(Signed(line.amount))}**", cause, game, reason),
        small(dotted(say("statement-balance", balance=line.balance), timestamp(line.at))),
    )
