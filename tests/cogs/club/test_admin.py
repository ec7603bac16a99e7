import csv
import io

import discord

from cogs.interaction.registration import command_payloads
from tests.cogs.club.looking import downloads, forge, pick, press, ranked
from tests.harness import everything_stored
from tests.wording import label, says


async def test_every_use_takes_manage_server_whoever_the_server_shows_it_to(room, either, admin):
    ana, bo = room.members(2)
    await room.seat([ana, bo], start=False)
    [synced] = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "admin"]
    room.guild.set_command_permissions(synced, {room.guild.default_role: True})
    [group] = [p for p in await command_payloads(room.env.bot.tree) if p["name"] == "admin"]
    assert discord.Permissions(int(group["default_member_permissions"])).manage_guild
    samples = {"member": bo, "amount": "5", "reason": "why not", "change": "add"}
    before, refusal = await everything_stored(room.repo), either("Manage Server", "Gestionar serv")

    assert len(group["options"]) == 17
    for command in group["options"]:
        needed = {o["name"]: samples[o["name"]] for o in command["options"] if o.get("required")}
        assert refusal in (await room.slash(ana, f"admin {command['name']}", **needed)).text
    assert refusal in (await forge(room, ana, "admin-log:0")).text
    assert await everything_stored(room.repo) == before


async def test_settings_govern_every_way_to_open_a_table(room, either, admin):
    ana, bo = room.members(2)
    chips = await pick(room, admin.member, await admin("settings"), "chips")
    assert either("Gifts: **off**", "**desactivados**") in chips.text
    await room.seat([ana, bo])
    await admin("void")
    voided = room.board
    crossed = await admin("set", min_ante=50, max_buy_in=40)
    assert either("`min_ante` (50) can't", "`apuesta_mínima` (50) no") in crossed.text
    assert says(await admin("set", daily_chips=100), "refusal-nothing-changed", either.language)
    assert says(await admin("void", reason=" "), "refusal-reason-needed", either.language)
    assert "**7**" in (await room.slash(admin.member, "admin set", daily_chips=7)).text

    await admin("set", min_ante=20, max_ante=30, max_buy_in=150, language=either("es", "en"))
    ante = either("`ante` must be from 20 to 30", "`apuesta_inicial` debe estar entre 20 y 30")
    assert ante in (await room.slash(ana, "julepe", ante=31)).text
    assert ante in (await room.tap(ana, voided, custom_id=voided.enabled[0]["custom_id"])).text
    assert "150" in (await room.slash(ana, "julepe", buy_in=151)).text and room.table is None
    await room.slash(ana, "julepe")
    terms, language = room.table.settings.terms, room.table.settings.language
    assert (terms.ante, terms.buy_in, language) == (20, 150, either("es", "en"))
    await admin("void")
    await admin("set", language="host")
    await room.slash(ana, "julepe")
    assert room.table.settings.language == either("en", "es")


async def test_tables_open_only_in_allowed_channels_and_their_threads(room, either, admin):
    [ana] = room.members(1)
    general = room.guild.create_text_channel("general")
    assert f"<#{room.channel.id}>" in (await admin("channels", change="add")).text
    only = either("open only in", "solo se abren mesas en") + f" <#{room.channel.id}>"
    for command in ("julepe", "duel"):
        assert only in (await room.slash(ana, command, general)).text
    assert only in (await room.slash(admin.member, "admin permissions", general)).text

    await room.slash(ana, "julepe", thread=True)
    [thread] = room.channel.threads
    await admin("void", channel=thread)
    await room.slash(ana, "julepe", thread)
    assert [table.channel_id for table in room.tables.live.values()] == [thread.id]

    last = await admin("channels", change="remove")
    assert says(last, "refusal-last-channel", either.language)
    category = room.guild.create_category("Games")
    await admin("channels", change="add", channel=category)
    await room.slash(ana, "julepe", room.guild.create_text_channel("den", category=category))
    for number in range(19):
        channel = room.guild.create_text_channel(f"room-{number}")
        answer = await admin("channels", change="add", channel=channel)
    assert either("20 channels at most", "20 canales como máximo") in answer.text
    assert f"<#{room.channel.id}>" not in (await admin("channels", change="remove")).text
    await admin("channels", change="anywhere")
    await room.slash(ana, "julepe", general)
    assert len(room.tables.live) == 3


async def test_a_removed_player_dodges_nothing_and_a_void_refunds(room, either, admin):
    ana, bo, cy = players = room.members(3)
    assert says(await admin("void"), "refusal-no-table-here", either.language)
    assert says(await admin("remove", member=ana), "refusal-member-not-seated", either.language)
    await room.seat(players, buy_in=1000)
    assert says(
        await admin("take", member=ana, amount="1"), "refusal-nothing-to-take", either.language
    )
    assert says(await admin("remove", member=bo), "admin-removed", either.language)
    assert room.table.players[1].presence == "leaving" and await room.wallet(bo) == 0

    assert says(await admin("void"), "admin-voided", either.language)
    assert [await room.wallet(player) for player in (ana, bo, cy)] == [1000] * 3
    log = (await admin("log")).text
    assert either("**Mo** removed **Bo**", "**Mo** sacó a **Bo**") in log
    assert either("**Mo** voided", "**Mo** anuló") in log


async def test_winnings_are_traced_and_their_owner_struck_and_restored(room, either, admin, play):
    ana, bo, stranger = room.members(3)
    game = await play([ana, bo], "poker-roulette", rounds=2)
    await admin("set", gift_cap=50)
    await room.slash(bo, "gift", member=ana, amount="50")
    traced = await admin("winnings", member=ana)
    assert ranked(traced) == [("Bo", game.match.stacks[0] - 100), ("Bo", 50)]

    async def names(**options):
        return {name for name, _ in ranked(await room.slash(bo, "leaderboard", **options))}

    assert says(await admin("restore", member=ana), "refusal-not-struck", either.language)
    await admin("strike", member=ana)
    assert either("already", "ya está fuera") in (await admin("strike", member=ana)).text
    assert (await names(), await names(by="chips")) == ({"Bo"}, {"Bo", "Mo"})
    assert says(await room.slash(ana, "leaderboard"), "board-struck", either.language)
    await admin("restore", member=ana)
    assert await names() == {"Ana", "Bo"}
    for command in ("strike", "winnings"):
        refusal = await admin(command, member=stranger)
        assert says(refusal, "refusal-member-has-no-wallet", either.language)


async def test_the_log_says_who_did_what_and_why(room, either, admin, play, moderators):
    ana, _ = players = room.members(2)
    assert says(await admin("log"), "log-empty", either.language)
    await play(players, "poker-roulette")
    deeds = [
        ("set", {"daily_chips": 5}, either("Daily chips: **5**", "Fichas diarias: **5**")),
        ("channels", {"change": "add"}, f"<#{room.channel.id}>"),
        ("grant", {"member": ana, "amount": "1k"}, either("1,000 chips to", "1.000 fichas a")),
        ("take", {"member": ana, "amount": "1"}, either("took 1 chip ", "retiró 1 ficha ")),
        ("winnings", {"member": ana}, either("winnings of **Ana**", "ganancias de **Ana**")),
        ("strike", {"member": ana}, either("struck **Ana**", "excluyó a **Ana**")),
        ("restore", {"member": ana}, either("put **Ana** back", "readmitió a **Ana**")),
        ("close-season", {}, either("closed season 1", "cerró la temporada 1")),
        ("export", {}, either("exported the ledger", "exportó el libro")),
    ]
    for number, (name, options, _) in enumerate(deeds):
        await admin(name, reason=f"[why {number}](x)", **options)

    first = await admin("log")
    second = await press(room, admin.member, first, label("button-next", either.language))
    entries = f"{first.text}\n{second.text}".split("**Mo** ")[:0:-1]
    for number, (entry, (*_, said)) in enumerate(zip(entries, deeds, strict=True)):
        assert said in entry and f"\\[why {number}\\](x)" in entry


async def test_the_csv_is_this_servers_ledger_and_stays_text(room, either, admin):
    member = room.member("=1+1")
    await admin("grant", member=member, amount="25", reason='@x, "y"')
    await admin("export")
    content = downloads(room, admin.member)["ledger.csv"].decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(content)))
    assert len(rows) == 6 and sum(int(row["amount"]) for row in rows) == 0
    assert rows[-1] | {"time": ""} == {
        **{"transfer": "3", "time": "", "cause": "grant", "account": "wallet", "table": ""},
        **{"member_id": f"'{member.id}", "member": "'=1+1", "reason": '\'@x, "y"'},
        **{"amount": "25", "balance": "1025"},
    }


async def test_one_servers_moderator_sees_and_touches_nothing_of_another(room, either, admin, play):
    ana, _ = players = room.members(2)
    await play(players, "poker-roulette")
    await admin("grant", member=ana, amount="77", reason="a secret")
    await room.seat(players)
    elsewhere = room.env.create_guild()
    role = elsewhere.create_role("Boss", permissions=discord.Permissions(administrator=True))
    boss = elsewhere.add_member(room.env.create_user("Boss"), roles=[role])
    abroad, channel = elsewhere.add_member(ana.user), elsewhere.create_text_channel("cards")
    wallet, table = await room.wallet(ana), room.table

    async def there(name, **options):
        return (await room.slash(boss, f"admin {name}", channel, reason="hm", **options)).text

    assert says(await there("remove", member=abroad), "refusal-member-not-seated", either.language)
    assert says(
        await there("take", member=abroad, amount="1"),
        "refusal-member-has-no-wallet",
        either.language,
    )
    assert says(await there("close-season"), "refusal-season-empty", either.language)
    await room.slash(abroad, "chips", channel)
    assert "Bo" not in await there("winnings", member=abroad)
    await there("strike", member=abroad)
    await there("set", starting_chips=1)
    await there("export")
    assert b"secret" not in downloads(room, boss, channel)["ledger.csv"]
    assert "secret" not in (await forge(room, boss, "admin-log:0", channel)).text
    peek = await forge(room, boss, f"stats:{players[1].id}:ranked", channel)
    assert "Bo" not in peek.text and says(peek, "stats-empty", either.language)
    assert (await room.wallet(ana), room.table) == (wallet, table)
    assert len(ranked(await room.slash(ana, "leaderboard"))) == 2
    chips = await pick(room, admin.member, await admin("settings"), "chips")
    assert either("**1,000**", "**1.000**") in chips.text


async def test_missing_permissions_are_listed_with_what_they_cost(room, either, admin):
    assert "❌" not in (await admin("permissions")).text
    denied = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    room.channel = room.guild.create_text_channel("bare", overwrites=denied)
    missing = either("❌ **Attach Files** · no pictures", "❌ **Adjuntar archivos** · sin imágenes")
    text = (await admin("permissions")).text
    assert missing in text and text.count("✅") == 5
    assert either("I need", "Necesito") in (await admin("export")).text


async def test_a_table_is_told_who_removed_a_player_and_who_voided_it(room, either, admin):
    _, bo, _ = players = room.members(3)
    await room.seat(players)
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await admin("remove", member=bo)
    await room.wait(5)
    await admin("void")
    await room.wait(1)
    said = "\n".join(seen.text for seen in room.public())
    assert says(said, "notice-removed", either.language, moderator="Mo", member="Bo")
    assert says(said, "notice-voided", either.language, moderator="Mo")
