import io
import json
import os
import re
import sys

import pytest

from bot.app.commands import simulate
from bot.games.catalog import GAMES
from tests.games import toy
from tests.games.julepe.hands import SPANISH, STANDARD

each_game = pytest.mark.parametrize("game", list(GAMES))


def records(ran):
    assert (ran.status, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]


@each_game
def test_games_follow_one_another_until_the_hands_are_played(command, game):
    words = f"{game} --players casual,random --hands 15 --ante 2 --buy-in 9000 --seed 1 --json"
    hands = records(command(simulate, *words.split()))
    firsts = [record for record in hands if record["hand"] == 1]
    assert len(hands) == 15
    assert len(firsts) == len({record["table"] for record in hands}) > 2
    assert {(*r["players"], *r["stacks"], r["options"]["ante"]) for r in firsts} == {
        ("casual", "random", 9000, 9000, 2)
    }


@each_game
def test_the_seed_alone_decides_the_hands(command, game):
    def events(*words):
        return [record["events"] for record in records(command(simulate, game, "--json", *words))]

    assert events("--seed", 0) == events("--seed", 0, "--hands", 20)[:6]
    assert events("--seed", 0) != events("--seed", 1)
    assert events() != events()


def test_a_run_without_a_seed_says_how_to_repeat_it(command):
    first = command(simulate, "julepe")
    assert command(simulate, "julepe", "--seed", re.search(r"seed (\d+)", first.out)[1]) == first


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("julepe", STANDARD),
        ("julepe --must-beat", STANDARD | {"must_beat": True}),
        ("julepe --may-excuse --stake dealer", STANDARD | {"may_excuse": True, "stake": "dealer"}),
        ("julepe --swap-risk double", STANDARD | {"swap_risk": "double"}),
        ("julepe --penalties next_pot", STANDARD | {"penalties": "next_pot"}),
        ("julepe --rules spanish", SPANISH),
        ("julepe --stake players --rules spanish", SPANISH | {"stake": "players"}),
        ("poker-roulette", {"betting": True}),
        ("poker-roulette --no-betting", {"betting": False}),
        ("toy --lowball", {"lowball": True, "felt": "green", "lamps": 1}),
        ("toy --felt Dark-Red --lamps 0", {"lowball": False, "felt": "dark_red", "lamps": 0}),
    ],
)
def test_each_games_options_become_flags(command, words, options):
    with toy.installed():
        (record,) = records(command(simulate, *words.split(), "--hands", 1, "--json"))
    assert record["options"] == {"ante": 5, **options}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("mus", "no game 'mus'. The games are julepe and poker-roulette"),
        ("julepe --no-betting", "--no-betting is not a house rule of julepe"),
        ("poker-roulette --must-beat", "--must-beat is not a house rule"),
        ("julepe --players casual,shark", "no computer 'shark'"),
        ("julepe --players casual", "seats 2 to 6 players, not 1"),
        ("poker-roulette --players " + "random," * 6, "seats 2 to 5 players, not 6"),
        ("julepe --hands 0", "--hands must be a whole number from 1"),
        ("julepe --ante -5", "--ante must be"),
        ("julepe --buy-in 1e9", "--buy-in must be"),
        ("julepe --seed x", "--seed must be"),
        ("julepe --json --summary", "not both"),
    ],
)
def test_bad_input_gets_one_clear_line(command, words, message):
    ran = command(simulate, *words.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert message in ran.err


@each_game
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_narration_survives_a_console_without_unicode(command, monkeypatch, game, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert command(simulate, game, "--seed", 1, "--hands", 12, "--language", "es").status == 0
    shown = console.buffer.getvalue().decode(encoding)
    assert re.search(r"Partida 1, mano 2.*\bAS\b.*la partida 1 ", shown, re.DOTALL)
    assert not re.search(r"\?|\*\*", shown)


def test_a_closed_pipe_ends_the_run_quietly(command, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert command(simulate, "julepe", "--hands", 10**9) == (0, "", "")


@pytest.mark.parametrize("terminal", [False, True])
def test_the_summary_shows_progress_on_a_terminal_only(command, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    ran = command(simulate, "julepe", "--players", "casual,random", "--hands", 40, "--summary")
    seats = re.findall(r"Seat \d \((\w+)\) +[+-]\d+\.\d{3} ± \d+\.\d{3}\n", ran.out)
    assert seats == ["casual", "random"]
    assert "40 of 40" in ran.err if terminal else not ran.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("toy --felt blue", "green, dark_red"),
        ("toy --lamps 4", "from 0 to 3"),
        ("julepe --felt green", "--felt"),
    ],
)
def test_a_wrong_house_rule_is_refused_with_its_cause(command, words, cause):
    with toy.installed():
        ran = command(simulate, *words.split())
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_a_game_that_ends_level_has_no_winner(command):
    level = ["poker-roulette", "--no-betting", "--players", "casual,casual", "--seed", "7"]
    *_, stacks, _, verdict = command(simulate, *level).out.splitlines()
    assert stacks.endswith("100 · 100") and verdict == "Game 1 ends level, so nobody wins it."
