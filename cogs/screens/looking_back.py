"""What is kept behind a button: the last hand's result, and the shuffle's seal."""

from bot.games.cards import Cards
from bot.games.scene import HandScene, HeldCard, TableScene
from bot.locales.localizer import Localizer
from bot.locales.text import Fan
from bot.pictures import panel_picture
from bot.tables.table import Table
from cogs.messaging.screen import GOLD, SLATE, Button, PictureHere, Screen, lines, tap_id
from cogs.screens.common import dotted, game_name, small
from cogs.screens.table_text import table_text


def last_finished_hand(table: Table) -> int:
    """The hand's number, or 0 if no hand has finished."""
    return table.match.number - (not table.match.settled) if table.match else 0


def last_hand_button(table: Table, say: Localizer) -> Button:
    button_id = tap_id("last-hand", table.id)
    return Button(say("button-last-hand"), button_id, enabled=last_finished_hand(table) > 0)


def last_hand_screen(
    table: Table,
    scene: TableScene,
    seat: int | None,
    cards: Cards,
    say: Localizer,
    plain: Localizer,
) -> Screen:
    """Unlike the table's own result, this spells out every payment."""
    title = say("hand-number", number=last_finished_hand(table))
    own = say("panel-cards", cards=Fan(cards)) if cards else ""
    return Screen(
        (
            small(dotted(say(game_name(table)), title)),
            PictureHere(lines(table_text(scene, say), own)),
            lines(map(say, scene.result)),
        ),
        GOLD,
        panel_picture(scene, HandScene(tuple(map(HeldCard, cards))), seat, title, plain),
    )


def fair_deal_button(table: Table, say: Localizer) -> Button:
    return Button(say("button-seal"), tap_id("seal", table.id))


def fair_deal_screen(table: Table, user_id: int, say: Localizer) -> Screen:
    is_revealed = not table.is_active and table.was_dealt_in(user_id)
    return Screen(
        (
            say("seal-explained"),
            say("lobby-commitment", commitment=table.commitment),
            say("podium-secret", secret=table.secret) if is_revealed else "",
        ),
        SLATE,
    )


def review_button(table_id: str, say: Localizer) -> Button:
    return Button(say("button-review"), tap_id("review", table_id))
