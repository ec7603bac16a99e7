"""Who has left, who has won, and what the table keeps of why."""

from bot.games.moves import Move
from bot.locales.text import Signed, Text
from bot.tables import play
from bot.tables.places import won
from bot.tables.schedule import Chore, do_chore
from bot.tables.table import Presence
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.absences import absence, farewell
from cogs.screens.public import public_screen
from tests.harness import EVERYONE
from tests.wording import says


def shown(table):
    blocks = public_screen(table, SuitEmoji()).blocks
    return "\n".join(block for block in blocks if isinstance(block, str))


async def test_a_leaver_whose_hand_ends_the_game_has_not_left(club):
    for _ in range(20):
        table = await club.start(EVERYONE[:3], "poker-roulette", buy_in=5)
        table = await club.tables.apply(table.id, play.leave, EVERYONE[0].id)
        table = await club.leave_to_the_clock(table)
        if table.match.number == 1 and table.match.net(0) == 10:
            break
    assert (table.match.places(), won(table, 0)) == ((1, 2, 2), True)
    assert farewell(table, 0) == (Text("left-at-the-end", chips=15, net=Signed(10)),)
    assert shown(table).count("🥇") == 1 and not says(shown(table), "seat-gone")


async def test_two_who_only_pass_finish_level_and_neither_wins(club):
    table = await club.leave_to_the_clock(await club.start(EVERYONE[:2]))
    assert table.match.places() == (1, 1) and not won(table, 0) and not won(table, 1)
    assert "🥇" not in shown(table) and says(shown(table), "podium-no-winner")
    picture = public_screen(table, SuitEmoji()).picture
    assert not any(finisher.has_medal for finisher in picture.subject.finishers)


async def test_a_time_out_is_shown_until_the_player_acts(club):
    table = await club.start(EVERYONE[:2])
    dealer = table.to_act
    table = await club.tables.apply(table.id, do_chore, table.version, Chore.TIME_OUT)
    assert [absence(table, dealer), absence(table, 1 - dealer)] == [Text("seat-timed-out"), None]
    for seat, move in ((1 - dealer, "stay"), (1 - dealer, "discard"), (dealer, "discard")):
        assert table.timed_out(dealer) and table.to_act == seat
        rules = table.game.rules
        chosen = Move(move) if move == "stay" else rules.safe_move(table.match.view(seat))
        table = await club.tables.apply(table.id, play.move, EVERYONE[seat].id, table.turn, chosen)
    assert absence(table, dealer) is None


async def test_whoever_is_cashed_out_for_being_away_is_told_so(club):
    table = await club.leave_to_the_clock(await club.start(EVERYONE[:3], rounds=5))
    seat = next(s for s, player in enumerate(table.players) if player.presence is Presence.GONE)
    assert farewell(table, seat)[0].key == "left-away"
    assert says(shown(table), "seat-away-too-long")


async def test_a_game_stopped_for_want_of_decisions_says_so(club, monkeypatch):
    monkeypatch.setattr("bot.tables.formats.fixed.UNATTENDED_HANDS", 5)
    for rounds, explained in ((0, True), (3, False)):
        terms = {"rounds": rounds, "switches": {"betting": False}}
        table = await club.start(EVERYONE[:2], "poker-roulette", **terms)
        table = await club.leave_to_the_clock(table)
        assert (table.match.number, says(shown(table), "ends-unattended")) == (6, explained)
