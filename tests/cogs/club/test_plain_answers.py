"""Answers that once surprised a member or a moderator."""

from bot import limits
from bot.club import grants, privacy
from bot.locales.text import Signed
from tests.cogs.club.looking import forge, pick, press
from tests.harness import in_hand
from tests.wording import label, says


async def test_a_very_large_grant_asks_first_and_is_made_once(room, either, admin, moderators):
    ana, mo, language = room.member("Ana"), admin.member, either.language
    most = limits.BALANCE - 1000
    question = await admin("grant", member=ana, amount="all")
    assert says(question, "admin-grant-question", language, chips=most)
    cancelled = await press(room, mo, question, label("button-cancel", language))
    assert says(cancelled, "admin-grant-cancelled", language) and await room.wallet(ana) == 0

    question = await admin("grant", member=ana, amount="100k", reason="for the prize")
    yes = question.enabled[0]["custom_id"]
    assert says(await forge(room, ana, yes), "refusal-moderators-only", language)
    colleague = room.member("Col", roles=[moderators])
    assert says(await forge(room, colleague, yes), "refusal-grant-not-waiting", language)
    done = await press(room, mo, question, label("button-grant", language, chips=100_000))
    assert says(done, "admin-granted", language, wallet=101_000)
    assert says(await forge(room, mo, yes), "refusal-grant-not-waiting", language)
    assert "for the prize" in (await admin("log")).text

    yes = (await admin("grant", member=ana, amount="100k")).enabled[0]["custom_id"]
    await room.wait(grants.CONFIRM_SECONDS)
    assert says(await forge(room, mo, yes), "refusal-grant-not-waiting", language)
    assert await room.wallet(ana) == 101_000


async def test_removing_a_channel_that_is_not_listed_says_how_to_block_it(room, either, admin):
    for _ in ("any channel", "another channel"):
        answer = await admin("channels", change="remove")
        assert says(answer, "refusal-channel-not-listed", either.language)
        await admin("channels", change="add", channel=room.guild.create_text_channel("den"))


async def test_removing_a_player_speaks_of_a_hand_only_if_there_is_one(room, either, admin):
    ana, _, _, di = players = room.members(4)
    await room.seat(players, start=False)
    answer = await admin("remove", member=di)
    assert says(answer, "admin-removed", either.language)
    assert not says(answer, "admin-removed-in-hand", either.language)
    await room.tap(ana, room.board, custom_id=f"start:{room.table.id}")
    assert says(await admin("remove", member=ana), "admin-removed-in-hand", either.language)


async def test_stats_keeps_the_name_of_somebody_with_no_wallet(room, either):
    ana, other = room.member("Ana"), room.member("Bo: the 2nd")
    for whose in (ana, other):
        ranked = await room.slash(ana, "stats", member=whose)
        practice = await press(room, ana, ranked, label("board-tables-practice", either.language))
        assert practice.text != ranked.text
        assert practice.text.splitlines()[0] == ranked.text.splitlines()[0]
    await room.slash(ana, "chips")
    assert "Ana" in (await forge(room, ana, f"stats:{ana.id}:practice")).text


async def test_a_voided_game_shows_its_figure(room, either, admin, play):
    ana, _ = players = room.members(2)
    table = await play(
        players, "poker-roulette", until=in_hand(2), channel=room.channel.id, buy_in=1000
    )
    await admin("void")
    figure = label("stats-record", either.language, games=0, wins=0, net=Signed(table.match.net(0)))
    assert figure in (await room.slash(ana, "stats")).text
    voided = f"{label('history-voided', either.language)} · {figure.split('**')[-2]}"
    assert voided in (await room.slash(ana, "history")).text


async def test_a_lost_buy_in_is_on_the_statement(room, either, play):
    table = await play(players := room.members(2), "poker-roulette", rounds=0, buy_in=10)
    for seat, player in enumerate(players):
        said = says(
            await room.slash(player, "statement"), "statement-nothing-left", either.language
        )
        assert said == (table.match.net(seat) == -10)


async def test_two_forgotten_members_are_told_apart(room, either, play):
    ana, *gone = players = room.members(3)
    table = await play(players, "poker-roulette")
    for member in gone:
        await privacy.forget(room.repo, member.id, room.clock.now())
    replay = await pick(room, ana, await room.slash(ana, "history"), table.id)
    assert all(says(replay, "forgotten-seat", either.language, seat=seat) for seat in (2, 3))
