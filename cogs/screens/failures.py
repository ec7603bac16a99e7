"""What players are told when the bot could not show a table."""

from bot.locales.localizer import Localizer
from bot.locales.text import Signed
from bot.tables.table import Abandonment, Table
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.screens.common import game_name
from cogs.screens.drop_in import guest_status


def table_notice(table: Table, restarted: bool) -> str:
    say = Localizer(table.settings.language)
    if table.is_active:
        key = "notice-restarted" if table.match else "notice-restarted-lobby"
        return say(key) if restarted else ""
    return say("notice-nobody-reached") if table.abandoned and table.match else ""


def abandoned_screen(table: Table, user_id: int, say: Localizer) -> Screen:
    """Tell a player why their game ended unseen, and what became of their chips."""
    is_gone = table.abandoned_for is not Abandonment.NOBODY_REACHED
    game, channel = game_name(table), f"<#{table.channel_id}>"
    why = (
        say("abandoned-gone", game=game)
        if is_gone
        else say("abandoned-unreached", game=game, channel=channel)
    )
    if not table.stakes.uses_wallets:
        outcome = say("abandoned-free")
    elif guest := table.guest(user_id):
        outcome = lines(map(say, guest_status(table, guest)))
    elif (match := table.match) is None or (seat := table.seat_of(user_id)) is None:
        outcome = say("abandoned-lobby")
    else:
        outcome = say("abandoned-paid", chips=match.final_chips(seat), net=Signed(match.net(seat)))
    return Screen((lines(why, outcome),), SLATE)
