"""Every kind of panel at a full table, with the tips and hints that lengthen it."""

import random
import re
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.tables import play
from bot.tables.draft import Draft
from bot.tables.formats import drop_in
from bot.tables.pace import Pace
from bot.tables.schedule import do_chore, next_due
from bot.tables.table import Presence, Stakes
from cogs.screens.common import localizers
from cogs.screens.panel import Picking, Reader, all_in_screen, panel_screen
from tests.cogs.screens import UploadedEmblems, tables_of_a_game
from tests.wording import pattern

SUIT_EMOJI = UploadedEmblems()
HINTS_PER_GAME = 5
TERMS_PLAYED = {  # a game that is not here is played once, on its defaults
    "julepe": (
        {},
        {"buy_in": 20, "switches": {"must_beat": True, "penalties": "next_pot"}},
        {"switches": {"rules": "spanish", "penalties": "next_pot"}},
    ),
    "poker-roulette": ({"buy_in": 1000}, {}, {"switches": {"betting": False}}),
}
GAMES_PLAYED = [
    (key, seed, terms) for key in GAMES for seed, terms in enumerate(TERMS_PLAYED.get(key, [{}]), 1)
]


def names_in(language):
    return [Localizer(language)("demo-member", number=n) for n in range(1, 7)]


def words_of(screen, names):
    """What is written on a panel, names aside. A card or a countdown is one word."""
    text = " ".join(block for block in screen.shown if isinstance(block, str))
    for name in names:
        text = text.replace(name, "")
    return [word for word in text.split() if re.search(r"\w", word)]


def without_reasons(screen, language):
    """Less what alone may pass the limits: a net result's sum, a changed rule, a hint's reason."""
    nets = "|".join(pattern(f"panel-{outcome}", language) for outcome in ("won", "lost", "even"))
    reason = re.compile(rf"({nets}) .*[+−][\d.,]+\.|{pattern('julepe-closing', language)}\s?")

    def shortened(text):
        return type(text)(re.sub(r"(> 💡[^:]*):.*", r"\1", reason.sub(r"\1", text)))

    blocks = (shortened(block) if isinstance(block, str) else block for block in screen.blocks)
    return replace(screen, blocks=tuple(blocks))


def panels(language, suit_emoji=SUIT_EMOJI, now=0, hands=2):
    """Yields (kind, screen)."""
    for key, seed, terms in GAMES_PLAYED:
        hints = HINTS_PER_GAME
        for table in tables_of_a_game(key, names_in(language), seed, language, rounds=1, **terms):
            match = table.match
            if match and match.number > hands and table.is_active and not match.overruled:
                continue
            table = replace(table, stakes=Stakes.PRACTICE, since=now)
            for kind, screen in _of_a_table(table, language, suit_emoji, hints > 0):
                hints -= kind == "hint"
                yield f"{key} {kind}", screen
    for key in GAMES:
        for kind, screen in _of_an_open_table(key, language, suit_emoji, now):
            yield f"{key} open {kind}", screen


def _of_an_open_table(key, language, suit_emoji, now):
    """Its first result, read by those who played, one who queues and one who sits out."""
    lobby = next(tables_of_a_game(key, names_in(language), 1, language, rounds=0))
    draft = Draft(replace(lobby, players=(), settings=replace(lobby.settings, drop_in=True)), now)
    for player in (*lobby.players, *(replace(lobby.players[0], user_id=n) for n in (98, 99))):
        drop_in.deal_in(draft, player)
    drop_in.sit_out(draft, 99)
    while not draft.hands:
        if (seat := (table := draft.table).to_act) is None:
            do_chore(draft, table.version, next_due(table, Pace()).chore)
        else:
            rng = random.Random(table.turn)
            play.play_one(draft, seat, table.game.decide("casual", table.match.view(seat), rng))
    for guest in draft.table.guests:
        kind = "no cards" if guest.first_hand == 0 else "result"
        yield kind, panel_screen(draft.table, Reader(guest.player.user_id, language), suit_emoji)


def _of_a_table(table, language, suit_emoji, with_hint):
    match = table.match

    def panel(table, seat, *lessons):
        reader = Reader(table.players[seat].user_id, language, lessons=frozenset(lessons))
        return panel_screen(table, reader, suit_emoji)

    if match is None or not table.is_active:
        yield "no cards", panel(table, 0)
        return
    stage = "result" if match.settled else "waiting"
    for seat in range(len(table.players)):
        if seat != table.to_act:
            yield stage, panel(table, seat)
    watcher = match.dealer if match.dealer != table.to_act else match.dealer - 1
    yield f"{stage} away", panel(table.with_player(watcher, presence=Presence.AWAY), watcher)
    late = table.with_player(watcher, misses=1, timed_out_in=match.number)
    yield f"{stage} timed out", panel(late, watcher)
    if (seat := table.to_act) is None:
        return
    say, view = localizers(table, language, suit_emoji)[0], match.view(seat)
    hand = table.game.wording.hand(view)
    if table.game.rules.is_formality(view):
        yield "waiting", panel(table, seat)
        return
    yield "turn with a tip", panel(table, seat)
    learnt = [hand.lesson.name] if hand.lesson else []
    yield "turn with a tip", panel(table, seat, *learnt)
    plain = panel(table, seat, *learnt, "auto-play")
    yield "turn", plain
    if hand.picker:
        picking = Picking(match.number, hand.picker.offer.cards[1:])
        reader = Reader(table.players[seat].user_id, language, detour=picking)
        yield "picking", panel_screen(table, reader, suit_emoji)
    yield "turn refused", plain.with_notice(say("refusal-turn-has-passed"))
    if with_hint and table.game.hint and random.Random(table.turn).random() < 0.4:
        hint = table.game.hint(view, random.Random(1))
        yield "hint", plain.with_notice(say(Text("panel-hint", reason=hint.reason)))
    if hand.all_in:
        yield "all in", all_in_screen(table, hand.all_in, hand, language, suit_emoji)
