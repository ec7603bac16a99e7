from tests.process.storm import weather_the_storm
from tests.standin.weather import Weather


async def test_whatever_discord_answers_nobody_is_timed_out_or_played_for(tmp_path):
    weather = Weather(seed=1, share=0.2, longest=6)
    result = await weather_the_storm(tmp_path, games=4, weather=weather, seed=1)
    assert result["games"] == 4 and weather.kinds.total() >= 10
