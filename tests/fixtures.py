import pytest

from bot.club.alone.attempts import Attempts
from bot.tables.audit import audit
from storage import open_repository
from tests.harness import ANA, BAR, CAS, Club, casual_experts, flat_coach


@pytest.fixture
async def club(repo):
    """Whatever a test does, the books balance afterwards."""
    yield Club(repo)
    assert (await audit(repo)).problems == ()


@pytest.fixture
async def twin(club, database_url):
    """Another process on the same database."""
    repo = await open_repository(database_url)
    yield Club(repo, club.clock, seed=2)
    await repo.close()


@pytest.fixture
def quick_experts():
    with casual_experts():
        yield


@pytest.fixture
def quick_coach():
    with flat_coach():
        yield


@pytest.fixture
async def attempts(club, quick_experts, quick_coach):
    await club.enrol(ANA, BAR, CAS)
    attempts = Attempts(club.repo, club.clock)
    attempts.new_secret = lambda size: club.rng.randbytes(size).hex()
    return attempts
