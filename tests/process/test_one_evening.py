"""One process, with every scenario in a server of its own at the same time."""

import re

from tests.process import at_the_table, in_bad_weather, in_hard_places
from tests.process.venue import Scenarios, open_venue
from tests.standin import TOKEN

CARD_CODE = re.compile(r"\b[2-9TJQKA][SHDC]\b")
SECRET = re.compile(r"[0-9a-f]{32}")  # an interaction's token, or half of a shuffle's secret


async def test_tables_keep_going_whatever_happens_at_the_others():
    everything = at_the_table.scenarios + in_hard_places.scenarios + in_bad_weather.scenarios
    async with open_venue(LOG_LEVEL="DEBUG") as venue:
        await Scenarios(everything).run(venue)
        log = venue.bot.log
    assert f"oauth2/authorize?client_id={venue.discord.bot.id}&" in log
    assert TOKEN not in log
    assert not SECRET.findall(log)
    assert not CARD_CODE.findall(log)
    assert not re.findall("[♠♥♦♣]|<:[sf][SHDC]", log)
