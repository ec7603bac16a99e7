from bot import limits
from bot.tables import play
from tests.harness import ANA, BAR, OTHER_GUILD, outcome

REFUSED = "too_many_waiting"


async def test_a_member_keeps_only_so_many_tables_waiting_on_a_server(club):
    await club.start([ANA, BAR])
    practice = await club.start([ANA], computers=1)
    lobbies = [await club.open([ANA]) for _ in range(limits.WAITING_TABLES_PER_MEMBER - 1)]
    assert practice.match and await outcome(club.open([ANA], computers=1)) == REFUSED
    assert await outcome(club.open([ANA])) == REFUSED
    assert await outcome(club.open([BAR], computers=1)) == "done"
    assert await outcome(club.open([ANA], computers=1, guild=OTHER_GUILD)) == "done"

    await club.tables.apply(lobbies[0].id, play.leave, ANA.id)
    assert await outcome(club.open([ANA])) == "done"
