import pytest

from bot.club import coach
from bot.club.coach import Habit, Review, costliest_habit
from bot.club.history import PastGame
from bot.club.played_hands import hands_to_review
from bot.games.cards import Deck
from bot.games.coach import Decision, Mistake, decisions_in
from bot.games.contract import Explanation
from bot.games.julepe.state import PASS, STAY
from bot.games.match import Terms
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.tables import play as steps
from bot.tables.formats import drop_in
from bot.tables.table import Player, TableSettings
from cogs.club.screens.coach import review_screen
from tests.cogs.club.alone import bold, play_on
from tests.cogs.club.looking import forge, pick
from tests.harness import ANA, BAR, CAS, GUILD, in_hand
from tests.wording import label, says


@pytest.mark.parametrize("game", ["julepe", "poker-roulette"])
async def test_history_leads_to_the_costliest_decisions(room, play, either, game):
    ana, bo = room.members(2)
    table, language = await play([ana, bo], game, rounds=4, buy_in=1000), either.language
    replay = await pick(room, ana, await room.slash(ana, "history"), table.id)
    first = await room.tap(ana, replay, label("button-review", language))
    assert says(first, "review-made", language) and says(first, "review-better", language)
    assert first.pictures
    costs = [m.cost for m in room.env.bot.services.coach.cached_review((table.id, 0)).mistakes]
    assert 0 < len(costs) <= 3 and costs == sorted(costs, reverse=True)
    turned = await forge(room, ana, f"review-page:{table.id}:9")
    assert says(turned, "review-better", language)


async def test_a_habit_is_named_once_several_games_show_it(room, either):
    [ana], language = room.members(1), either.language

    async def review_after_playing_every_hand():
        seen = await play_on(room, ana, await room.slash(ana, "practice", game="julepe"), bold)
        return await room.tap(ana, seen, label("button-review", language))

    assert not says(first := await review_after_playing_every_hand(), "review-habit", language)
    assert says(first, "julepe-explanation", language)
    await review_after_playing_every_hand()
    third = await review_after_playing_every_hand()
    assert says(third, "review-habit", language) and says(third, "julepe-habit-stay", language)


async def test_a_review_judges_each_decision_once(room, play, monkeypatch):
    ana, bo = room.members(2)
    table, judged = await play([ana, bo]), []
    monkeypatch.setattr(coach, "judge", judged.append)
    await forge(room, ana, f"review:{table.id}")
    assert judged and len(judged) == len({(each.hand, each.step) for each in judged})


def test_a_habit_needs_four_hands_over_two_games_and_is_weighed_in_antes():
    def made(habit, hands, cost=10, ante=5):
        decisions = (Decision("julepe", ante, hand, 0, 0, None, None, PASS) for hand in hands)
        return [Mistake(each, STAY, cost, Explanation(Text("x"), habit)) for each in decisions]

    def habit(*games):
        return costliest_habit("julepe", games, 12)

    assert habit(made("lead", range(6)), []) is None
    assert habit(made("lead", [1, 1, 2]), made("lead", [1])) is None
    cheap = [made("lead", [1, 2], cost=50, ante=100), made("lead", [1, 2, 3], cost=5)]
    dear = [made("pass", [3, 4]), made("pass", [4, 5]), made("swap", [1], cost=900)]
    assert habit(*cheap, *dear) == Habit("julepe", "pass", 4, 12, 40)


async def test_the_podium_offers_it_to_those_who_played(room):
    *players, onlooker = room.members(3)
    await room.seat(players, "poker-roulette", rounds=1)
    table_id = room.table.id
    await room.play(players, until=lambda: room.table.match.number == 2)
    assert says(await forge(room, players[0], f"review:{table_id}"), "refusal-game-still-live")
    await room.play(players)
    assert says(await room.tap(players[0], room.board, label("button-review")), "review-title")
    assert says(
        await room.tap(onlooker, room.board, label("button-review")), "refusal-not-your-game"
    )


async def test_a_pass_chosen_ahead_is_reviewed_and_a_time_out_is_not(club):
    table = await club.start([ANA, BAR, CAS])
    planner, sleeper = ((table.match.dealer + n) % 3 for n in (1, 2))
    await club.tables.apply(table.id, steps.plan_safe_move, table.players[planner].user_id, 1, True)
    await club.leave_to_the_clock(await club.tables.get(table.id), in_hand(2))
    await club.tables.void(table.id)

    async def reviewed(seat):
        game = await PastGame.of(club.repo, GUILD, table.players[seat].user_id, table.id)
        return [d.made.action for hand in await hands_to_review(game) for d in decisions_in(hand)]

    assert (await reviewed(planner), await reviewed(sleeper)) == (["pass"], [])


async def test_a_review_follows_a_member_from_seat_to_seat_at_an_open_table(club):
    await club.enrol(ANA, BAR, CAS)
    settings = TableSettings(Terms("julepe", buy_in=900, rounds=0), Deck.SPANISH, drop_in=True)
    table = await club.tables.open(GUILD, 1, settings, Player(ANA.id, ANA.name))
    for member, until_hand in ((BAR, 2), (CAS, 6)):
        table = await club.tables.apply(table.id, drop_in.deal_in, Player(member.id, member.name))
        table = await club.leave_to_the_clock(table, lambda table: table.match)
        await club.play_on(table.id, in_hand(until_hand))
    await club.tables.void(table.id)
    for member, dealt_in in ((BAR, [1, 2, 3, 4, 5]), (CAS, [3, 4, 5])):
        hands = await hands_to_review(await PastGame.of(club.repo, GUILD, member.id, table.id))
        assert [hand.record["hand"] for hand in hands] == dealt_in
        assert sum(hand.net for hand in hands) == await club.wallet(member) - 1000
        assert any(map(decisions_in, hands))


@pytest.mark.parametrize(
    ("decisions", "net", "key"), [(0, -5, "nothing"), (9, -60, "unlucky"), (9, 20, "sound")]
)
def test_a_game_without_mistakes_says_how_it_went(decisions, net, key):
    [text] = review_screen(Review(6, decisions, net, 0, ()), 0, Localizer(), Localizer()).blocks
    assert says(text, f"review-{key}") and says(text, "review-unlucky") == (key == "unlucky")
