"""One process, with every scenario in a server of its own at the same time.

Each scenario is a test, and only those that are selected are played: `pytest -k modal`.
"""

import re

import pytest

from tests.process import at_the_table, in_bad_weather, in_hard_places
from tests.process.evenings import play_selected
from tests.process.venue import Scenarios
from tests.standin import TOKEN

CARD_CODE = re.compile(r"\b[2-9TJQKA][SHDC]\b")
SECRET = re.compile(r"[0-9a-f]{32}")  # an interaction's token, or half of a shuffle's secret

EVERYTHING = Scenarios(at_the_table.scenarios + in_hard_places.scenarios + in_bad_weather.scenarios)

pytestmark = pytest.mark.xdist_group("evening")


@pytest.fixture(scope="module")
def evening(request):
    return play_selected(request, EVERYTHING, LOG_LEVEL="DEBUG")


@pytest.mark.parametrize("name", EVERYTHING.names)
def test_scenario(evening, name):
    if name in evening.failures:
        raise evening.failures[name]


def test_the_log_holds_no_token_and_no_card(evening):
    log = evening.log
    assert f"oauth2/authorize?client_id={evening.bot_id}&" in log
    assert TOKEN not in log
    assert not SECRET.findall(log)
    assert not CARD_CODE.findall(log)
    assert not re.findall("[♠♥♦♣]|<:[sf][SHDC]", log)
