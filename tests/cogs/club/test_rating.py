"""What members read of the rating."""

from bot.club.rating.model import DAYS_A_PLACE_LASTS, MOST_FROM_A_NEWCOMER, START
from bot.club.wallets import DAY
from tests.club.rating.games import earn_places, rate
from tests.cogs.club.alone import bold, duel_card, play_duel
from tests.cogs.club.looking import pick, press, ranked
from tests.wording import label, says


async def enrolled(room, count):
    members = room.members(count)
    for member in members:
        await room.repo.members.enrol(room.guild.id, member.id, member.name, 1000, 0)
    return members


async def test_a_podium_shows_each_change_and_one_tap_says_why(room, either):
    ana, bo = players = room.members(2)
    await room.seat(players, "poker-roulette")
    question = await room.slash(bo, "leave")
    assert says(question, "leaving-rated", either.language)
    await room.tap(bo, question, custom_id=question.id_of("leave-sure"))
    await room.play([ana])

    gain = (await room.repo.ratings.of(room.guild.id, ana.id)).points - START
    assert gain > 0 and f"(+{gain})\nBo · {START - gain} (−{gain})" in room.board.text
    assert label("rating-left", either.language, members="Bo", count=1) in room.board.text
    assert says(room.panel(ana), "rating-own", either.language)
    why = await room.tap(bo, room.board, label("button-rating-why", either.language))
    for key in ("meeting-behind", "rating-you-left", "rating-explained"):
        assert says(why, key, either.language)
    assert f"→ {START - gain}" in why.text and f"**−{gain}**" in why.text


async def test_a_podium_says_why_its_game_is_not_rated(room):
    await room.seat(players := room.members(2), "poker-roulette", rounds=1)
    await room.play(players)
    assert says(room.board, "unrated-short") and not room.board.has("rating")


async def test_two_friends_are_told_why_a_win_gave_nothing(room, either):
    ana, bo = await enrolled(room, 2)
    await rate(room.repo, room.guild.id, [ana.id, bo.id], room.clock.now(), games=3)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    await play_duel(room, ana, bold)
    await play_duel(room, bo, until=lambda seen: True)
    await room.wait(3 * DAY + 5)

    card = duel_card(room)
    limit = label(
        "rating-bound-newcomer", either.language, most=MOST_FROM_A_NEWCOMER, games=10, opponents=3
    )
    assert card.text.count("(±0)") == 2 and limit in card.text and "Ana **4–0** Bo" in card.text
    assert limit in (await room.tap(ana, card, custom_id=card.id_of("rating"))).text
    stats = await room.slash(bo, "stats", member=ana)
    assert label("rivalry-record", either.language, ahead=0, level=0, behind=4) in stats.text
    assert either("6 more rated games and 2 new", "6 partidas más y 2 rivales") in stats.text
    assert stats.has("duel-with") and label("picture-rating", either.language) in stats.alt


async def test_the_board_opens_on_the_rating_once_anybody_has_one(room, either, play, admin):
    ana, bo, *_, ed = members = await enrolled(room, 5)
    say, guild = either.language, room.guild.id
    seen = await room.slash(ana, "leaderboard")
    assert says(seen, "rating-nobody-placed", say) and label("button-duel", say) in seen.labels
    await play(members[:2], "poker-roulette", buy_in=100)
    seen = await room.slash(ana, "leaderboard")
    assert says(seen, "board-by-net", say) and says(seen, "rating-nobody-placed", say)

    await rate(room.repo, guild, [ed.id, ana.id], room.clock.now())
    seen = await room.slash(ed, "leaderboard")
    assert [name for name, _ in ranked(seen)] == ["Ed", "Ana"] and "🥇" not in seen.text
    assert says(seen, "rating-nobody-placed", say) and says(seen, "rating-provisional", say)

    await earn_places(room.repo, guild, [member.id for member in members[:4]], room.clock.now())
    seen = await room.slash(ana, "leaderboard")
    assert [name for name, _ in ranked(seen)] == ["Ana", "Bo", "Cy", "Di", "Ed"]
    assert "🥇 **Ana**" in seen.text and f"{label('board-no-place', say)}\n▫️ **Ed**" in seen.text
    assert not says(seen, "rating-nobody-placed", say)
    explained = await room.tap(ana, seen, label("button-rating-help", say))
    assert explained.text.count("→") == 3 and says(explained, "meeting-ahead", say)
    assert says(await pick(room, ana, seen, "net"), "board-by-net", say)
    sources = (await admin("winnings", member=ana)).text.split(label("sources-rating", say))[1]
    assert sources.index("**Bo** · +") < sources.index("**Ed** · −")

    stats = await room.slash(ana, "stats")
    stats = await press(room, ana, stats, label("button-chart-winnings", say))
    assert label("picture-chart", say) in stats.alt
    await room.wait(DAYS_A_PLACE_LASTS * DAY)
    assert says(await room.slash(bo, "stats"), "rating-lapsed", say)
    assert "🥇" not in (await room.slash(ana, "leaderboard")).text
