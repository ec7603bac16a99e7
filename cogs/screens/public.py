"""What the whole channel sees of a table. It is made from an onlooker's view alone."""

from bot.games.scene import TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Who
from bot.pictures import table_picture
from bot.tables.settlement import was_last_hand
from bot.tables.table import Presence, Table
from cogs.messaging.emblems import Emblems
from cogs.messaging.screen import (
    FELT,
    GOLD,
    Button,
    Divider,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import (
    dotted,
    game_name,
    hand_title,
    localizers,
    small,
    time_left,
    timestamp,
)
from cogs.screens.lobby import lobby_screen
from cogs.screens.podium import closed_screen


def public_screen(table: Table, emblems: Emblems) -> Screen:
    say, plain = localizers(table, table.settings.language, emblems)
    if not table.is_open:
        return closed_screen(table, say, plain)
    if table.match is None:
        return lobby_screen(table, say)
    scene = table.match.scene
    title = dotted(say(game_name(table)), say(hand_title(table)))
    return Screen(
        (
            lines(f"### {title}", small(say("practice-note")) if table.is_practice else ""),
            PictureHere(),
            dotted(*map(say, scene.facts)),
            lines(_seat_line(table, scene, seat, say) for seat in range(len(table.players))),
            Divider(),
            *story(scene, say),
            lines(next_up(table, scene, say), small(_last_hand(table, say))),
            _buttons(table, say),
        ),
        GOLD if scene.result else FELT,
        table_picture(scene, plain),
    )


def reminder_screen(table: Table) -> Screen:
    assert table.to_act is not None
    say, user_id = Localizer(table.settings.language), table.players[table.to_act].user_id
    text = say("reminder", mention=f"<@{user_id}>", deadline=timestamp(table.deadline))
    return Screen((text, (_my_cards(table, say),)), GOLD, pings=user_id)


def story(scene: TableScene, say: Localizer) -> tuple[str, str]:
    """The result stands out, above how it came about."""
    return lines(f"> {say(line)}" for line in scene.result), lines(map(say, scene.lines))


def next_up(table: Table, scene: TableScene, say: Localizer) -> str:
    """Whose turn it is, or what the table is waiting for."""
    if table.match and table.match.settled:
        return small(say("podium-next" if was_last_hand(table) else "hand-next"))
    if scene.waiting_for is None:
        return ""
    return lines(f"⏳ {say(scene.waiting_for)}", time_left(table, say))


def _seat_line(table: Table, scene: TableScene, seat: int, say: Localizer) -> str:
    name, presence = say.phrase(Who(seat)), table.players[seat].presence
    absence = "" if presence is Presence.HERE else say(f"seat-{presence}")
    shown = next((entry for entry in scene.seats if entry.seat == seat), None)
    if shown is None:
        return small(dotted(str(name), absence or say("seat-out")))
    stack = say("chips", chips=shown.stack)
    if shown.net:
        stack = f"{say('number', n=shown.stack)} ({say.phrase(Signed(shown.net))})"
    return dotted(
        f"**{name}** 👈" if seat == scene.turn else f"**{name}**",
        stack,
        say(shown.status) if shown.status else "",
        say("seat-dealer") if seat == scene.dealer and not scene.result else "",
        absence,
    )


def _last_hand(table: Table, say: Localizer) -> str:
    if table.match and table.match.settled:
        return ""
    moved = sorted(((net, seat) for seat, net in enumerate(table.last_nets) if net), reverse=True)
    nets = tuple(Text("seat-net", player=Who(seat), net=Signed(net)) for net, seat in moved)
    return say("last-hand", nets=nets) if nets else ""


def _my_cards(table: Table, say: Localizer) -> Button:
    return Button(say("button-my-cards"), tap_id("cards", table.id), Tone.MAIN)


def _buttons(table: Table, say: Localizer) -> Row:
    match = table.match
    assert match is not None
    row = [_my_cards(table, say), Button(say("button-rules"), tap_id("rules", table.game.key))]
    if any(player.presence is Presence.AWAY for player in table.players):
        row.insert(1, Button(say("button-back"), tap_id("back", table.id), Tone.GO))
    if match.end_with_round() != match:
        row.append(Button(say("button-end"), tap_id("end", table.id)))
    return tuple(row)
