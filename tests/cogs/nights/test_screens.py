"""The largest night, with the worst names, fits Discord's limits."""

from dataclasses import replace

import pytest

from bot.club.nights import ending, entering, rounds
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import NightSettings
from bot.club.nights.opening import NightPlan, new_night
from bot.games.cards import Deck
from bot.games.match import Terms
from bot.locales.localizer import Localizer
from bot.tables.pace import Pace
from bot.tables.table import Player, TableSettings
from cogs.messaging.screen import TEXT_LIMIT
from cogs.nights.screens.card import night_screen
from cogs.nights.screens.notices import reminder_screens, result_screen
from cogs.nights.screens.private import place_screen
from tests.harness import Club

NAMES = ("*" * 32, "@everyone", "<@1>", "\u3164", "שלום", "🃏" * 16)


def text_of(screen):
    return "\n".join(block for block in screen.blocks if isinstance(block, str))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("all_level", [False, True])
def test_a_night_of_120_fits_and_names_stay_text(language, all_level):
    secret = Club(None).tables.new_secret
    players = [Player(2**63 - 1 - n, NAMES[n % len(NAMES)]) for n in range(120)]
    table = TableSettings(Terms("poker-roulette"), Deck.FRENCH, language=language)
    plan = NightPlan(1, 2, NightSettings(table, entry=1_000_000), players[0], at=3600)
    draft = NightDraft(new_night(plan, 0, secret), 0, secret)
    for player in players:
        entering.sign_up(draft, player)
    reminders, shown = reminder_screens(draft.night), [night_screen(draft.night, {}, Pace())]
    assert [user for each in reminders for user in each.pings] == [p.user_id for p in players]
    assert all(len(text_of(each)) <= 2000 and len(each.pings) <= 100 for each in reminders)

    rounds.draw(draft)
    places = (1,) * 5 if all_level else (1, 2, 3, 4, 5)
    for number, each in enumerate(draft.night.tables[1:]):
        nets = (0 if all_level else number,) * 5
        rounds.note_table(draft, each.id, opened=True, channel_id=2**63, places=places, nets=nets)
    shown.append(night_screen(replace(draft.night, threads_refused=True), {}, Pace()))
    ending.finish(draft)
    result = result_screen(draft.night)
    shown += [result, place_screen(draft.night, players[-1].user_id, None, Localizer(language))]
    for text in map(text_of, shown):
        assert len(text.encode("utf-16-le")) <= 2 * TEXT_LIMIT
        assert "@everyone" not in text and "<@1>" not in text
    assert result.picture.draw().startswith(b"\x89PNG") and "👈" in text_of(shown[-1])
