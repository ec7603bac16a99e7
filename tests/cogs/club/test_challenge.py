from tests.cogs.club.looking import downloads, forge
from tests.cogs.room import MENU
from tests.wording import label, says

ONWARD = ("challenge-move:", "challenge-pick:", "challenge-next:")


async def test_the_daily_deals_from_the_first_card_to_the_next_days_records(room, either):
    ana, bo, cy = room.members(3)
    language = either.language
    room.env.bot.services.challenges.new_secret = lambda size: "5a" * size
    await room.slash(bo, "julepe")  # the channel's own table is no obstacle
    seen = await room.slash(ana, "challenge")
    [day] = {
        part["custom_id"].split(":")[1] for part in seen.enabled if "seal" in part["custom_id"]
    }
    assert says(
        await forge(room, ana, f"challenge-review:{day}"), "refusal-challenge-unfinished", language
    )
    while controls := [part for part in seen.enabled if part["custom_id"].startswith(ONWARD)]:
        assert seen.pictures and not seen.has("hint")
        await room.wait(0.3)
        if (control := room.rng.choice(controls))["type"] == MENU:
            await room.choose(ana, seen, [control["options"][0]["value"]], control["custom_id"])
        else:
            await room.tap(ana, seen, custom_id=control["custom_id"])
        seen = room.see(seen.message)
    assert says(seen, "challenge-score", language) and "Ana" in seen.text
    assert (await room.slash(ana, "challenge")).text == seen.text and await room.wallet(ana) == 1000

    assert says(
        await room.tap(ana, seen, label("button-review", language)), "review-made", language
    )
    await room.tap(ana, seen, label("button-challenge-share", language))
    shared = room.public()[-1]
    assert says(shared, "challenge-shared", language) and not shared.pictures
    assert (await room.tap(cy, shared, label("challenge-title", language))).has("challenge-seal")

    await room.tap(ana, seen, label("button-seal", language))
    assert downloads(room, ana) == {}
    await room.wait(24 * 3600)
    await room.tap(ana, await room.slash(ana, "challenge"), label("button-seal", language))
    assert len(downloads(room, ana)[f"daily-{day}.jsonl"].splitlines()) == 6
