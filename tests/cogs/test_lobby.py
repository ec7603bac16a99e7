import discord
import pytest

from bot import limits
from bot.games.cards import Deck
from tests.cogs.club.looking import forge, pick
from tests.games.julepe.hands import SPANISH
from tests.wording import label, says


async def test_a_lobby_seats_its_host_and_shows_six_seats(room):
    [ana] = room.members(1)
    panel = await room.slash(ana, "julepe")
    lobby = room.board
    assert "1. **Ana** · host" in lobby.text and "6. *free*" in lobby.text
    assert "best with 4 or more" in lobby.text
    assert "Ante 5 · Buy-in 100" in lobby.text
    seal = await room.tap(
        ana, await room.tap(ana, lobby, label("button-more")), label("button-seal")
    )
    assert room.table.commitment in seal.text and room.table.commitment not in lobby.text
    assert room.table.secret not in seal.text + lobby.text
    assert says(panel, "panel-lobby")
    assert await room.wallet(ana) == 900


async def test_every_option_reaches_the_table(room):
    [ana] = room.members(1)
    options = {"ante": 10, "buy_in": 250, "rounds": 0, "turn_seconds": 30}
    await room.slash(ana, "julepe", rules="spanish", deck="french", language="es", **options)
    settings = room.table.settings
    terms = settings.terms
    assert (terms.ante, terms.buy_in, terms.rounds, settings.turn_seconds) == (10, 250, 0, 30)
    assert terms.switches == SPANISH and settings.deck is Deck.FRENCH
    assert "Unirse" in room.board.labels and "Hasta que quede uno" in room.board.text


async def test_the_message_is_edited_in_place_as_people_come_and_go(room):
    ana, bo, cy = room.members(3)
    await room.seat([ana, bo, cy], start=False)
    message_id = room.board.id
    assert says(await room.tap(ana, room.board, label("button-leave")), "left-lobby")
    assert "1. **Bo** · host" in room.board.text and "Ana" not in room.board.text
    assert [seen.id for seen in room.public()] == [message_id]
    assert await room.wallet(ana) == 1000
    for player in (bo, cy):
        await room.slash(player, "leave")
    assert room.public() == [] and room.table is None


async def test_a_computer_makes_it_practice_and_can_be_undone(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    await room.arrange(ana, "add-computer")
    assert says(room.board, "for-places-table") and "**🤖 Spark** · expert" in room.board.text
    assert [await room.wallet(ana), await room.wallet(bo)] == [1000, 1000]
    await pick(room, ana, await room.settings(ana), "casual")
    assert "**🤖 Spark** · casual" in room.board.text
    await room.arrange(ana, "buy-in")
    assert not says(room.board, "for-places-table")
    assert [await room.wallet(ana), await room.wallet(bo)] == [900, 900]
    await room.arrange(ana, "fill")
    assert room.board.text.count("🤖") == 4 and "*free*" not in room.board.text


async def test_a_table_cannot_turn_ranked_on_someone_who_cannot_pay(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    await room.arrange(ana, "add-computer")
    await room.slash(bo, "julepe", room.guild.create_text_channel("other"), buy_in=950)
    refusal = await room.arrange(ana, "buy-in")
    assert "Bo has 50" in refusal.text
    assert room.table.stakes.is_for_fun and await room.wallet(ana) == 1000


@pytest.mark.parametrize(
    ("who", "button", "reason"),
    [
        (0, label("button-join"), "already-seated"),
        (1, label("button-start"), "host-starts"),
        (1, label("button-fill-and-start"), "host-starts"),
        (2, label("button-start"), "not-seated"),
        (2, label("button-leave"), "not-seated"),
    ],
)
async def test_refusals_are_private_and_change_nothing(room, who, button, reason):
    members = room.members(3)
    await room.seat(members[:2], start=False)
    before = room.table
    assert says(await room.tap(members[who], room.board, button), f"refusal-{reason}")
    assert room.table == before


async def test_only_the_host_arranges_the_computers(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    before = room.table
    for name in ("settings", "add-computer", "fill", "remove-computer", "buy-in"):
        assert says(await forge(room, bo, f"{name}:{before.id}"), "refusal-host-only")
    assert room.table == before


@pytest.mark.parametrize("game", ["julepe", "poker-roulette"])
async def test_a_lobby_has_five_buttons_and_first_offers_one_friend_computers(room, game):
    ana, bo, *others = room.members(5)
    await room.slash(ana, game)
    assert room.board.labels == ["Join", "Leave", "Start", "Settings", "More"]
    await room.tap(bo, room.board, "Join")
    assert room.board.labels == ["Add computers and start", "Join", "Leave", "Start", "More"]
    more = await room.tap(bo, room.board, "More")
    assert more.labels == ["Wait longer", "Notify me", "Rules", "Fair deal"]
    for member in others:
        await room.tap(member, room.board, "Join")
        assert len(room.board.labels) == 5
    for member in others:
        await room.slash(member, "leave")
    await room.tap(ana, room.board, "Add computers and start")
    assert (room.table.stakes, room.table.free_seats, room.table.match.number) == ("places", 0, 1)
    assert [await room.wallet(ana), await room.wallet(bo)] == [1000, 1000]


async def test_chips_at_one_table_cannot_buy_into_another(room):
    [ana] = room.members(1)
    other = room.guild.create_text_channel("other")
    await room.slash(ana, "julepe", buy_in=1000)
    refusal = await room.slash(ana, "poker-roulette", other)
    assert "has 0: another 1,000 are at the tables" in refusal.text
    assert room.public(other) == []


async def test_one_table_a_channel_and_a_limit_a_server(room, monkeypatch):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe")
    assert says(await room.slash(bo, "poker-roulette"), "refusal-channel-taken")
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", 1)
    refusal = await room.slash(bo, "julepe", room.guild.create_text_channel("other"))
    assert says(refusal, "refusal-too-many-tables")
    assert await room.wallet(bo) == 1000


async def test_a_buy_in_below_the_ante_is_refused(room):
    [ana] = room.members(1)
    assert says(
        await room.slash(ana, "julepe", ante=50, buy_in=20), "refusal-buy-in-below-ante", ante=50
    )
    assert room.table is None


async def test_missing_permissions_are_named_before_the_lobby_opens(room):
    [ana] = room.members(1)
    denied = discord.PermissionOverwrite(send_messages=False, create_public_threads=False)
    muted = room.guild.create_text_channel("muted", overwrites={room.guild.default_role: denied})
    assert says(await room.slash(ana, "julepe", muted), "permission-send-messages")
    refusal = await room.slash(ana, "julepe", muted, thread=True)
    assert says(refusal, "permission-create-public-threads")
    assert not room.tables.live


async def test_a_silent_host_does_not_hold_up_the_lobby(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    await room.wait(181)
    await room.tap(bo, room.board, label("button-start"))
    assert "hand 1 of 6" in room.board.text and room.table.host_id == bo.id


async def test_an_idle_lobby_closes_and_pays_back(room):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    await room.wait(899)
    assert room.table is not None
    await room.wait(2)
    assert says(room.board, "closed-idle")
    assert await room.wallet(ana) == 1000


async def test_a_table_in_its_own_thread(room):
    ana, bo = room.members(2)
    await room.slash(ana, "poker-roulette", thread=True)
    answer, panel = room.private(ana)
    assert says(panel, "panel-lobby")
    [thread] = room.channel.threads
    assert thread.name == "Poker Roulette · Ana" and thread.mention in answer.text
    room.channel = thread
    await room.tap(bo, room.board, label("button-join"))
    await room.tap(ana, room.board, label("button-start"))
    assert says(room.panel(ana).alt, "picture-hand")


async def test_a_refused_table_leaves_no_thread_behind(room):
    [ana] = room.members(1)
    assert says(await room.slash(ana, "julepe", thread=True, buy_in=5000), "refusal-cannot-afford")
    assert room.channel.threads == []


async def test_play_again_keeps_the_settings_and_seats_a_second_tapper(room):
    ana, bo = players = room.members(2)
    await room.seat(players, "poker-roulette", ante=7, rounds=1, betting=False)
    played = room.table
    await room.play(players)
    podium = room.board
    assert played.secret in (await room.tap(bo, podium, label("button-seal"))).text
    await room.tap(bo, podium, label("button-again"))
    await room.tap(ana, podium, label("button-again"))
    assert room.table.settings == played.settings and room.table.secret != played.secret
    assert [player.user_id for player in room.table.players] == [bo.id, ana.id]
    assert "2. **Ana**" in room.board.text


async def test_joining_for_free_never_stakes_a_wallet(room):
    ana, bo = room.members(2)
    await room.slash(ana, "poker-roulette", ante=1000, buy_in=1000)
    await room.arrange(ana, "add-computer")
    await room.tap(bo, room.board, label("button-join"))
    await room.arrange(ana, "buy-in")
    assert [await room.wallet(ana), await room.wallet(bo)] == [0, 1000]
    assert says(room.board, "lobby-rejoin") and says(room.panel(bo), "panel-unseated")
    await room.tap(bo, room.board, label("button-join"))
    assert await room.wallet(bo) == 0


async def test_a_host_whose_panel_has_expired_gets_a_new_one_on_starting(room):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe")
    await room.wait(600)
    await room.tap(bo, room.board, label("button-join"))
    await room.wait(400)
    await room.tap(ana, room.board, label("button-start"))
    assert "hand 1 of 6" in room.panel(ana).alt


async def test_a_table_in_a_thread_still_sends_its_hosts_hand_by_dm(room):
    [ana] = room.members(1)
    await room.slash(ana, "preferences", hands="dm")
    await room.slash(ana, "julepe", thread=True)
    [room.channel] = room.channel.threads
    await room.arrange(ana, "fill")
    await room.tap(ana, room.board, label("button-start"))
    await room.on_turn([ana])
    assert "hand 1 of 6" in room.dms(ana)[0].alt
