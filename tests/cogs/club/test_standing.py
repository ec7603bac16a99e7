from bot.club.wallets import DAY
from storage.records import Score
from tests.club.rating.games import earn_places
from tests.cogs.club.looking import forge, pick, press, ranked
from tests.storage.rows import save, table
from tests.wording import label, says


def nets(game):
    pairs = zip(game.players, game.match.stacks, strict=True)
    return {player.name: stack - 100 for player, stack in pairs if player.is_human}


async def test_each_board_shows_its_own_results(room, either, play):
    ana, bo, cy = players = room.members(3)
    assert says(await room.slash(ana, "leaderboard"), "board-empty", either.language)
    julepe = await play(players)
    await room.wait(7 * DAY)
    poker = await play(players, "poker-roulette")
    practice = await play([ana], computers=2)
    await room.slash(cy, "daily")
    room.guild.remove_member(bo)
    await room.restart()
    both = {name: net + nets(poker)[name] for name, net in nets(julepe).items()}

    async def board(**options):
        return dict(ranked(await room.slash(ana, "leaderboard", **options)))

    requests = len(room.env.http_requests)
    assert await board() == both
    assert len(room.env.http_requests) == requests + 1
    assert await board(game="julepe", period="ever") == nets(julepe)
    assert await board(period="week") == nets(poker)
    assert await board(practice=True) == nets(practice)
    assert await board(by="chips") == {n: 1000 + both[n] + 100 * (n == "Cy") for n in both}
    best = {name: int(net == max(nets(poker).values())) for name, net in nets(poker).items()}
    assert await board(by="wins", game="poker-roulette") == best

    seen = await pick(room, ana, await room.slash(ana, "leaderboard"), "julepe")
    assert dict(ranked(seen)) == nets(julepe)
    assert either("Season 1 · Julepe", "Temporada 1 · Julepe") in seen.text
    seen = await press(room, ana, seen, label("board-tables-practice", either.language))
    assert dict(ranked(seen)) == nets(practice)
    assert either("## Chips", "## Fichas") in (await pick(room, ana, seen, "chips")).text
    assert dict(ranked(await forge(room, ana, "leaderboard"))) == both
    for old in ("board:luck:all:ever:ranked:0", "board:net:all:ever:ranked:x"):
        assert says(await forge(room, ana, old), "refusal-old-button", either.language)


async def test_a_long_board_is_paged_and_always_shows_ones_own_place(room, either):
    [ana] = room.members(1)
    scores = [Score(n, net=100 - n // 2) for n in range(2, 26)] + [Score(ana.id, net=-5)]
    for score in scores:
        name = "Ana" if score.user_id == ana.id else f"P{score.user_id}"
        await room.repo.members.enrol(room.guild.id, score.user_id, name, 0, 0)
    row = table(guild_id=room.guild.id, is_open=False, practice=True)
    await save(room.repo, row, scores=tuple(scores))

    seen = await room.slash(ana, "leaderboard", practice=True)
    assert "🥇 **P2** · +99\n🥇 **P3** · +99\n🥉 **P4**" in seen.text
    assert "⋮\n`25.` **Ana** · −5 👈" in seen.text and len(ranked(seen)) == 11
    assert either("Your place: **25** of 25", "Tu puesto: **25** de 25") in seen.text
    seen = await press(room, ana, seen, label("button-next", either.language))
    assert "`11.` **P12** · +94\n`11.` **P13**" in seen.text
    seen = await press(room, ana, seen, label("button-find-me", either.language))
    assert [name for name, _ in ranked(seen)] == ["P22", "P23", "P24", "P25", "Ana"]


async def test_a_closed_season_goes_to_the_hall_of_fame(room, either, play, admin):
    ana, *_ = players = room.members(4)
    assert says(await room.slash(ana, "hall-of-fame"), "hall-empty", either.language)
    assert says(await admin("close-season"), "refusal-season-empty", either.language)
    game = await play(players, "poker-roulette")
    before = ranked(await room.slash(ana, "leaderboard"))
    await earn_places(room.repo, room.guild.id, [each.id for each in players], room.clock.now())
    ratings = ranked(await room.slash(ana, "leaderboard"))

    await admin("close-season")

    assert ranked(room.board) == ratings[:3] != before[:3]
    assert either("season 2 starts", "la temporada 2") in room.board.text
    assert ranked(await room.slash(ana, "leaderboard")) == ratings
    seen = await room.slash(ana, "leaderboard", by="net")
    assert ranked(seen) == [] and says(seen, "board-season", either.language, season=2)
    hall = await press(room, ana, seen, label("button-hall", either.language))
    assert ranked(hall) == ranked(room.board) == ranked(await room.slash(ana, "hall-of-fame"))
    assert ranked(await room.slash(ana, "leaderboard", period="ever")) == before
    assert await room.wallet(ana) == 1000 + nets(game)["Ana"]


async def test_statistics_come_with_a_chart_unless_pictures_are_off(room, either, play):
    ana, bo = players = room.members(2)
    assert says(await room.slash(ana, "stats"), "stats-empty", either.language)
    games = [await play(players), await play(players, "poker-roulette")]
    net = sum(nets(game)["Bo"] for game in games)

    seen = await room.slash(ana, "stats", member=bo)
    assert seen.text.startswith("## Bo") and either("Games: **2**", "Partidas: **2**") in seen.text
    assert f"**{net:+}**".replace("-", "−") in seen.text
    assert "### Julepe" in seen.text and says(seen, "poker-roulette-stats-won", either.language)
    [chart] = seen.pictures
    assert f"{net:+}".replace("-", "−") in chart["description"]
    seen = await press(room, ana, seen, label("board-tables-practice", either.language))
    assert seen.text.startswith("## Bo") and says(seen, "stats-empty", either.language)

    await room.slash(ana, "preferences", pictures="off")
    assert (await room.slash(ana, "stats")).pictures == []
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))
    assert says(
        await room.slash(ana, "stats", member=robot), "refusal-not-a-person", either.language
    )
