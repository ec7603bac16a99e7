from tests.process.card_night import Programme, hold_a_night


async def test_a_small_night_comes_through_kills_and_absences(tmp_path):
    small = Programme(members=8, rounds=2, kills=2, game="poker-roulette", hurried=True)
    assert "2 kills" in await hold_a_night(f"sqlite:///{tmp_path}/club.db", small)
