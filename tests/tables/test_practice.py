from bot import limits
from bot.tables import lobby, play
from tests.harness import ANA, BAR, OTHER_GUILD, outcome

REFUSED = "too_many_practice_tables"


async def test_a_member_sits_at_only_so_many_practice_tables_on_a_server(club):
    tables = [await club.open([ANA], computers=1) for _ in range(limits.PRACTICE_TABLES_PER_MEMBER)]
    assert await outcome(club.open([ANA], computers=1)) == REFUSED
    assert await outcome(club.open([BAR], computers=1)) == "done"
    assert await outcome(club.open([ANA], computers=1, guild=OTHER_GUILD)) == "done"

    ranked = await club.open([ANA])
    assert await outcome(club.tables.apply(ranked.id, lobby.add_computers, ANA.id)) == REFUSED
    await club.tables.apply(tables[0].id, play.leave, ANA.id)
    assert await outcome(club.tables.apply(ranked.id, lobby.add_computers, ANA.id)) == "done"
