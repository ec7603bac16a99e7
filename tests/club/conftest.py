import pytest

from bot.club.routines.keeper import RoutineKeeper
from bot.tasks import BackgroundTasks
from storage.records import Shards
from tests.club.test_calendar import at
from tests.club.test_wallets import configure

WEDNESDAY, MONDAY = at("2027-02-03T20:00+01:00"), at("2027-02-08T10:00+01:00")


class Channel:
    def __init__(self):
        self.tries, self.outcome = [], True

    async def publish(self, news, settings, was_tried):
        self.tries.append((news, was_tried))
        if isinstance(self.outcome, BaseException):
            raise self.outcome
        return self.outcome

    @property
    def weeks(self):
        return [news.monday for news, _ in self.tries]


@pytest.fixture
def channel():
    return Channel()


@pytest.fixture
async def look(club, channel):
    """Starts a process at some moment, and gives the time at which it would look again."""
    club.clock.time = WEDNESDAY - 1
    await configure(club, time_zone="Europe/Madrid")
    club.clock.time = WEDNESDAY

    async def run(moment, process=club, shards=None):
        club.clock.time = moment
        keeper = RoutineKeeper(process.repo, channel, BackgroundTasks(club.clock))
        return await keeper.do_what_is_due(shards or Shards())

    return run
