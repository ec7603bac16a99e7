import re

from bot.club.wallets import DAY
from tests.cogs.club.looking import press
from tests.wording import label, says


async def test_daily_chips_and_the_top_up(room, either, admin):
    [ana] = room.members(1)
    wallet = await room.slash(ana, "chips")
    wallet = await press(room, ana, wallet, either("Daily chips +100", "Fichas del día +100"))
    assert either("holds **1,100**", "tienes **1.100**") in wallet.text and len(wallet.labels) == 1
    refusal = (await room.slash(ana, "daily")).text
    assert says(refusal, "refusal-daily-claimed", either.language)
    assert f"<t:{(room.clock.now() // DAY + 1) * DAY:.0f}:R>" in refusal

    await admin("take", member=ana, amount="1090")
    assert either("Top up +190", "Recargar +190") in (await room.slash(ana, "chips")).labels
    assert either("a top-up", "una recarga") in (await room.slash(ana, "daily")).text
    await admin("take", member=ana, amount=either("all", "todo"))
    assert says(await room.slash(ana, "daily"), "refusal-top-up-claimed", either.language)

    await room.wait(DAY)
    await admin("set", daily_chips=250)
    assert "**+250**" in (await room.slash(ana, "daily")).text
    await admin("set", daily_chips=0)
    assert says(await room.slash(ana, "daily"), "refusal-daily-off", either.language)


async def test_gifts_and_every_reason_to_refuse_one(room, either, admin):
    ana, bo = room.member("Ana"), room.member("**Bo** @everyone")
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))

    async def refusal(to, amount):
        return (await room.slash(ana, "gift", member=to, amount=amount)).text

    assert says(await refusal(bo, "10"), "refusal-gifts-off", either.language)
    await admin("set", gift_cap=300)
    assert says(await refusal(ana, "10"), "refusal-gift-to-self", either.language)
    assert says(await refusal(robot, "10"), "refusal-not-a-person", either.language)
    for amount in ("-5", "0", "-5a", "1e9", "NaN", str(2**53), "301"):
        assert re.search(r"\b1\b.* 300\b", await refusal(bo, amount))
    assert says(await refusal(bo, "1,5"), "refusal-amount-unclear", either.language)
    assert room.public() == [] and await room.wallet(ana) == 1000

    await room.slash(ana, "gift", member=bo, amount=either("all", "todo"))
    [news] = room.public()
    assert either("300 chips", "300 fichas") in news.text
    assert "\\*\\*Bo\\*\\* @\u200beveryone" in news.text
    assert (await room.wallet(ana), await room.wallet(bo)) == (700, 1300)
    assert says(await refusal(bo, "1"), "refusal-gift-cap-reached", either.language, cap=300)

    await admin("set", gift_cap=5000)
    question = await admin("grant", member=bo, amount=either("all", "todo"))
    await room.tap(admin.member, question, custom_id=question.enabled[0]["custom_id"])
    assert says(await refusal(bo, "1"), "refusal-wallet-full", either.language)
    await room.slash(ana, "julepe", buy_in=700)
    assert either("at the tables (700)", "en las mesas (700)") in await refusal(bo, "1")


async def test_a_statement_gives_reasons_and_a_running_balance(room, either, admin):
    ana, bo = room.members(2)
    await admin("set", gift_cap=100, starting_chips=500)
    await room.slash(ana, "julepe")
    await room.slash(ana, "leave")
    await room.slash(ana, "daily")
    await admin("grant", member=ana, amount="40", reason="quiz *night*")
    await admin("take", member=ana, amount="15")
    await room.slash(bo, "gift", member=ana, amount="7")
    for amount in ("1", "2"):
        await room.slash(ana, "gift", member=bo, amount=amount)

    first = await room.slash(ana, "statement")
    last = await press(room, ana, first, label("button-next", either.language))
    text = first.text + last.text
    balances = [int(n) for n in re.findall(r"-# (?:Balance|Saldo) (\d+)", text)]
    assert balances == [629, 631, 632, 625, 640, 600, 500, 400, 500]
    assert either("page 2 of 2", "página 2 de 2") in last.text
    for line in (
        either("**−2** · Gift to Bo", "**−2** · Regalo para Bo"),
        either("**+7** · Gift from Bo", "**+7** · Regalo de Bo"),
        either("moderator · “quiz \\*night\\*”", "moderador · «quiz \\*night\\*»"),
        either("**−100** · Buy-in · Julepe", "**−100** · Entrada · Julepe"),
        either("**+500** · Starting chips", "**+500** · Fichas iniciales"),
    ):
        assert line in text
