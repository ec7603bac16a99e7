import copy
import json
import re
from functools import cache

import pytest

from bot.app import textfile
from bot.app.arena import Arena
from bot.app.commands import simulate, verify
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.match import Terms
from bot.games.verify import Flaw, Verifier
from bot.locales.refusal import Refused
from tests import shuffle_checker as checker

each_game = pytest.mark.parametrize("game", list(GAMES))


@cache
def _records(game, hands, buy_in):
    players = ("random",) * GAMES[game].most_players
    arena = Arena(Terms(game, buy_in=buy_in), players, seed=5)
    return [
        match.record(f"t{number}", players) | {"secret": match.shoe.secret}
        for number, match in arena.hands(hands)
    ]


def records(game="julepe", hands=3, buy_in=10**9):
    return copy.deepcopy(_records(game, hands, buy_in))


def first_flaw(hands):
    """Where and why `verify` fails, once the second checker has agreed."""
    verifier, found = Verifier(), (None, None)
    try:
        for record in hands:
            verifier.check(record)
    except Refused as refusal:
        found = verifier.hands, refusal.reason
    assert checker.first_difference(hands) == found[0]
    return found


def lines(hands):
    return "".join(json.dumps(record) + "\n" for record in hands)


@pytest.fixture
def check(command, tmp_path):
    def check(saved):
        path = tmp_path / "hands.jsonl"
        path.write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return command(verify, path)

    return check


@each_game
def test_both_checkers_pass_honest_hands_reshuffles_included(game, monkeypatch):
    shuffles, shuffle = set(), checker.shuffle
    monkeypatch.setattr(checker, "shuffle", lambda *args: shuffles.add(args[2]) or shuffle(*args))
    hands = records(game, 900, buy_in=100)
    assert first_flaw(hands) == (None, None)
    assert {0, 1} <= shuffles
    assert any(0 in record["stacks"] for record in hands)
    assert {"fill", "swap"} & {event["type"] for record in hands for event in record["events"]}


def card_places(record):
    for event in record["events"]:
        for name, value in event.items():
            if isinstance(value, list):
                yield from ((value, index) for index in range(len(value)))
            elif value in checker.DECK:
                yield event, name


@each_game
def test_changing_any_card_fails_both(game):
    changes = 0
    for record in records(game, 4):
        for holder, key in list(card_places(record)):
            honest = holder[key]
            others = [card for card in checker.SHORT_DECK if card != honest]
            for card in others[changes % 13 :: 13]:
                holder[key] = card
                assert first_flaw([record]) == (0, Flaw.RECORD_CARDS)
            holder[key] = honest
            changes += 1
    assert changes > 150


@each_game
@pytest.mark.parametrize(
    ("index", "name", "change", "flaw"),
    [
        (1, "commitment", lambda old: old[::-1], Flaw.RECORD_COMMITMENT),
        (1, "secret", lambda old: old[::-1], Flaw.RECORD_COMMITMENT),
        (1, "nonces", lambda old: ["7"], Flaw.RECORD_SHOE_CHANGED),
        (0, "dealer", lambda old: (old + 1) % 5, Flaw.RECORD_DEALER),
        (1, "dealer", lambda old: (old + 1) % 5, Flaw.RECORD_DEALER),
        (1, "hand", lambda old: 9, Flaw.RECORD_CARDS),
        (1, "events", lambda old: old[1:], Flaw.RECORD_CARDS),
    ],
)
def test_changing_what_fixes_the_deal_fails_both(game, index, name, change, flaw):
    hands = records(game)
    hands[index][name] = change(hands[index][name])
    assert first_flaw(hands) == (index, flaw)


def test_a_hand_from_another_secret_cannot_be_slipped_in():
    first, *rest = records(hands=9)
    stranger = rest[-1] | {"table": first["table"]}
    assert Shoe(stranger["secret"]).commitment != first["commitment"]
    assert first_flaw([first, stranger]) == (1, Flaw.RECORD_SHOE_CHANGED)


@each_game
def test_what_simulate_prints_verifies(game, command, check):
    ran = check(command(simulate, game, "--hands", 25, "--seed", 2, "--json").out)
    assert (ran.status, ran.err) == (0, "")
    assert "Verified 25 hands" in ran.out


@each_game
def test_unknown_fields_and_events_are_ignored(game, check):
    (record,) = records(game, 1)
    record["events"].insert(2, {"type": "chat"})
    ran = check(lines([record | {"names": ["Íñigo"]}]))
    assert ran.status == 0
    assert record["commitment"] in ran.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n \n\n"])
def test_a_file_saved_again_verifies_alike(check, encoding, line_end):
    text = lines(records()).replace("random", "Íñigo")
    assert check(text.replace("\n", line_end).encode(encoding)) == check(text)
    assert check(text).status == 0


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda line: line[:200], "one whole JSON object"),
        (lambda line: "[1]", "one whole JSON object"),
        (lambda line: "[" * 100_000, "one whole JSON object"),
        (lambda line: line.replace('"card":', '"card": "AS", "card":'), "given twice"),
        (lambda line: line.replace('"commitment"', '"other"'), "commitment"),
        (lambda line: line.replace('"hand": 2', '"hand": "2"'), "$.hand"),
        (lambda line: line.replace('"secret": "', '"secret": "z'), "$.secret"),
        (lambda line: line.replace('"secret"', '"other"'), "hand 2 of table 't1' has no secret"),
        (lambda line: line.replace("julepe", "mus"), "cannot check game 'mus'"),
        (lambda line: line.replace('"format": 1', '"format": 2'), "format 2"),
        (lambda line: line.replace('"format": 1', '"format": 1' + "0" * 30), "$.format"),
        (lambda line: line.replace("t1", "t" * 3000), "$.table"),
        (lambda line: line.replace('"seat"', '"chair"'), "hand 2 of table 't1' is damaged"),
        (lambda line: line.replace('S"', 'Z"'), "hand 2 of table 't1' is damaged"),
        (lambda line: line.replace('"deal"', '"Deal"'), "hand 2 of table 't1' is damaged"),
        (lambda line: line.replace('"deal"', "null"), "hand 2 of table 't1' is damaged"),
        (lambda line: line.replace('"seat": 1', '"seat": "1"'), "hand 2 of table 't1' is damaged"),
    ],
)
def test_a_damaged_line_is_named(check, damage, message):
    first, second, third = lines(records()).splitlines()
    ran = check(f"{first}\n\n{damage(second)}\n{third}")
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "line 3: " in ran.err
    assert message in ran.err


def test_whole_numbers_written_with_a_point_verify_alike(check):
    text = lines(records())
    assert check(re.sub(r"(\d)(?=[],}])", r"\1.0", text)) == check(text)


def test_nothing_to_check_is_not_a_pass(check, command, tmp_path):
    assert check("\n\n").status == 1
    missing = command(verify, tmp_path / "missing.jsonl")
    assert (missing.status, "missing.jsonl" in missing.err) == (2, True)


@pytest.mark.parametrize(
    "saved",
    [
        lambda hands: json.dumps(hands),
        lambda hands: json.dumps(hands, indent=2),
        lambda hands: "".join(json.dumps(hand, indent=2) for hand in hands),
        lambda hands: f"```json\n{lines(hands)}```\n",
        lambda hands: f"```{lines(hands).strip()}```",
        lambda hands: f"~~~\n{json.dumps(hands, indent=1)}\n~~~",
        lambda hands: "".join(f"```\n{lines([hand])}```\n\n" for hand in hands),
    ],
)
def test_an_array_or_a_fence_verifies_alike_and_hides_nothing(check, saved):
    hands = records()
    assert check(saved(hands)) == check(lines(hands))
    assert "Verified 3 hands" in check(saved(hands)).out
    hands[2]["events"][0]["cards"].reverse()
    assert "hand 3 of table 't1' differs" in check(saved(hands)).err


def test_an_array_that_was_cut_short_is_not_a_pass(check):
    ran = check(json.dumps(records())[:-1])
    assert ran.status == 1 and "ends before its array" in ran.err


@each_game
def test_the_wrong_game_is_named_and_the_dealer_is_not_accused(check, game):
    other = next(key for key in GAMES if key != game)
    ran = check(lines([records(game, 1)[0] | {"game": other}]))
    assert ran.status == 1 and "differs" not in ran.err
    assert f"says {other!r}, but its cards are the secret's for {game!r}" in ran.err


def test_a_file_past_the_limit_is_refused_unread(check, monkeypatch):
    monkeypatch.setattr(textfile, "MOST_MEGABYTES", 1)
    text = lines(records())
    assert check(text.ljust(1_000_000)).status == 0
    ran = check(text.ljust(1_000_001))
    assert ran.status == 2 and "larger than 1 MB" in ran.err


@pytest.mark.parametrize("name", ["🂡🂱🃁🃑" * 8, "Z̷̢͈a̸l̶g̴o̵" * 4, "مرحبا 你好 привет", "ÑÑÑÁÉÍÓÚ¿¡" * 3])
def test_no_nickname_makes_a_download_unreadable(check, name):
    hands = [hand | {"names": [name] * 6} for hand in records()]
    assert check("".join(json.dumps(h, ensure_ascii=False) + "\n" for h in hands)).status == 0
