from tests.cogs.club.looking import fill_in
from tests.games.julepe.hands import SPANISH
from tests.wording import says


async def test_a_set_and_an_override_reach_the_lobby_and_the_first_hand(room):
    [ana] = room.members(1)
    await room.slash(ana, "julepe", rules="spanish")
    ticked = ["may_excuse=True", "stake=dealer", "swap_risk=double", "penalties=next_pot"]
    await fill_in(room, ana, rules=ticked)
    options = SPANISH | {"penalties": "next_pot", "must_beat": False}
    assert room.table.settings.terms.switches == options
    for key in ("rules-spanish", "penalties-next-pot", "must-beat-off"):
        assert says(room.board, f"julepe-{key}")
    assert not says(room.board, "julepe-stake-dealer")
    await room.arrange(ana, "add-computer")
    await room.tap(ana, room.board, custom_id=f"start:{room.table.id}")
    assert room.table.match.options == options and room.table.match.scene.pot == 5


async def test_the_rule_pages_are_those_of_the_table_in_the_channel(room):
    [ana] = room.members(1)
    assert "pay the ante and try" in (await room.slash(ana, "rules")).text
    await room.slash(ana, "julepe")
    await fill_in(room, ana, rules=["stake=dealer"])
    page = await room.slash(ana, "rules")
    assert says(page, "julepe-stake-dealer") and "pay the ante" not in page.text
