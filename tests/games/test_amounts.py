"""Every amount that is stated is one that the rules can or did produce, under any house rules.

Prompts are checked by playing on, and results against the stacks. The figures are read back from
the finished sentences, in each language.
"""

import random
import re
from dataclasses import replace
from itertools import product

import pytest

from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.julepe.public import Phase, Trick
from bot.games.julepe.state import KEEP_ALL, PASS, STAY
from bot.games.match import Match, Terms
from bot.games.scene import MoveButton
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from bot.locales.text import Sum, Text
from tests.games.conformance import NAMES, every_combination, found_in, random_play
from tests.pictures.scenes import hand_of

JULEPE, POKER = GAMES["julepe"], GAMES["poker-roulette"]
VOICES = [Localizer(language, names=NAMES) for language in languages()]


def positions(game, options, number):
    """Two hands with uneven stacks, of which the second may be the game's last."""
    rng = random.Random(f"{options} {number}")
    players = rng.randint(game.fewest_players, game.most_players)
    terms = Terms(game.key, rng.choice((1, 5, 5, 7)), switches=options)
    match = replace(
        Match.begin(terms, Shoe(rng.randbytes(32).hex()), players),
        stacks=tuple(rng.choice((3, 5, 12, 30, 100, 100, 100)) for _ in range(players)),
        carried_earlier=rng.choice((0, 0, 31)) if game is JULEPE else 0,
        length=rng.choice((3, 0)),
        settled=True,
    )
    return random_play(match.next_hand(), rng)


def figures(text):
    """The numbers in a sentence, with their signs. Every language must give the same."""
    first, *others = (
        [int(n) for n in re.findall(r"[+-]?\d+", say(text).replace("−", "-"))] for say in VOICES
    )
    assert all(sorted(other) == sorted(first) for other in others), text
    return first


def signed(text):
    found = [re.findall(r"[+−±]\d+", say(text)) for say in VOICES]
    assert found == [found[0]] * len(found)
    return [int(n.replace("−", "-").lstrip("±")) for n in found[0]]


def phrases(texts):
    """These texts, and all that they quote."""
    for text in found_in(texts, Text):
        yield text
        yield from phrases(text.args)


def parts_of(text):
    [whole] = found_in(text, Sum)
    return {name.key.partition("-part-")[2]: chips for name, chips in whole.parts}


def check_the_parts_add_up(match):
    """On each panel, and in the replay of the record. Returns each seat's parts by name."""
    record = match.record("t", ["random"] * len(match.stacks))
    replay, parts = match.game.records.recap(record)[-1], {}
    assert replay.result == match.scene.result
    accounts = {dict(t.args)["player"].seat: t for t in replay.result if "-account" in t.key}
    for seat in match.with_chips:
        net = record["stacks_after"][seat] - record["stacks"][seat]
        lines = hand_of(match, seat).lines
        on_panel = [chips for line in lines for chips in signed(line)]
        assert sum(on_panel) == net
        if net or seat in accounts:
            assert signed(accounts[seat]) == [net, *on_panel]
            parts[seat] = parts_of(accounts[seat])
    return parts


def penalties_ahead(match, seat):
    """What a seat pays on taking no trick, for each way that the others may yet declare."""
    rules, paid = JULEPE.rules, set()
    states = [match.hand]
    while states:
        state = states.pop()
        table = state.table
        if table.phase is Phase.SWAP:
            moves = rules.offer(rules.view(state, table.turn)).choices[:2]
        elif table.phase is Phase.DECLARE:
            moves = (STAY,) if table.turn == seat else (STAY, PASS)
        else:
            moves = (KEEP_ALL,) if table.phase is Phase.DISCARD else ()
        states += [rules.apply(state, move) for move in moves]
        if table.phase is Phase.PLAY:
            rival = next(other for other in table.playing if other != seat)
            lost = replace(table, tricks=(Trick((), (), rival),) * 5, phase=Phase.OVER)
            paid.add(table.chips_of(seat) - rules.outcome(replace(state, table=lost)).stacks[seat])
    return paid


def check_julepe_terms(match, seat):
    hand, table = hand_of(match, seat), match.hand.table
    for text in phrases((hand.lines, hand.prompt)):
        if text.key.startswith("julepe-penalty"):
            paid = penalties_ahead(match, seat)
            stated = figures(text) or [dict(text.args)["chips"]]  # none and one are in words
            assert stated == sorted({min(paid), max(paid)})
            assert ("short" in text.key) == (paid == {table.stacks[seat] - table.ante_of(seat)})
            yield text.key, len(stated)
        elif text.key.startswith("julepe-prompt-declare") and seat == table.turn:
            cost = table.stacks[seat] - match.play(seat, STAY).hand.table.chips_of(seat)
            assert not cost or figures(text)[0] == cost
            assert ("all-in" in text.key) == (cost == table.stacks[seat])


def check_julepe_result(match):
    table, outcome = match.hand.table, JULEPE.rules.outcome(match.hand)
    parts = check_the_parts_add_up(match)

    def total(*names):
        return sum(own.get(name, 0) for own in parts.values() for name in names)

    pot, paid = total("pot", "half-pot"), -total("penalty", "last-chips")
    assert match.carried - total("ante") == match.scene.pot and pot in (0, match.scene.pot)
    to_winner = pot and match.options["penalties"] == "winner"
    assert total("penalties", "half-penalties") == (paid if to_winner else 0)
    for seat, own in parts.items():
        doubled = seat == table.dealer and table.swapped and match.options["swap_risk"] == "double"
        assert own.get("penalty") in (None, -match.scene.pot * (1 + doubled))
        assert "last-chips" not in own or not outcome.stacks[seat]
    verdict = {text.key: text for text in match.scene.verdict}
    if failed := verdict.get("julepe-verdict-failed"):
        assert figures(dict(failed.args)["pays"]) == ([paid] if paid else [])
    left = [verdict.get(f"julepe-verdict-{key}") for key in ("carried", "left")]
    assert sum(sum(figures(text)) for text in left if text) == outcome.carried
    if alone := verdict.get("julepe-verdict-alone"):
        assert figures(alone) == ([pot] if match.carried else [])
    changed = match.terms.switches["penalties"] != match.options["penalties"]
    assert ("julepe-closing" in verdict) == bool(changed and pot and paid)
    return {name for own in parts.values() for name in own} | set(verdict)


@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.soak)])
def test_julepe_states_only_amounts_that_its_rules_produce(games):
    seen = set()
    for options, number in product(every_combination(JULEPE), range(games)):
        for match in positions(JULEPE, options, number):
            if match.hand_is_over:
                seen |= check_julepe_result(match)
            elif not match.hand.table.trick:
                for seat in {match.to_act, match.dealer, (match.to_act + 1) % len(match.stacks)}:
                    seen.update(check_julepe_terms(match, seat))
    assert seen >= {
        *("half-pot", "half-penalties", "last-chips", "julepe-closing", "julepe-verdict-alone"),
        *(("julepe-penalty", 1), ("julepe-penalty", 2), ("julepe-penalty-short", 1)),
    }


def check_poker_buttons(match):
    """A label ends with what its move costs, and any figure before that is the whole bet."""
    seat, before = match.to_act, match.hand.betting
    hand = hand_of(match, seat)
    for button in found_in(hand.rows, MoveButton):
        if button.move in POKER.rules.offer(match.view(seat)):
            after = match.play(seat, button.move).hand.betting
            cost, stated = before.behind[seat] - after.behind[seat], figures(button.label)
            assert stated in ([[cost], [after.bets[seat], cost]] if cost else [[]])
            assert all(say(button.label)[0].isalpha() for say in VOICES)
            if button.move.action == "call":
                assert figures(hand.prompt) == figures(match.scene.waiting_for) == [cost]
            yield button.label.key.removeprefix("poker-roulette-")


def check_poker_result(match):
    betting, parts = match.hand.betting, check_the_parts_add_up(match)
    won = [own.get(n, 0) for own in parts.values() for n in ("pot", "main-pot", "share")]
    sides = [own.get("side-pots", 0) for own in parts.values()]
    pots = [figures(t)[0] for t in phrases(match.scene.result) if "which-pot" in t.key]
    assert (sum(won), sum(sides)) == (pots[0], sum(pots[1:])) and sum(pots) == match.scene.pot
    for seat, own in parts.items():
        assert own["ante"] == -min(match.terms.ante, match.stacks[seat])
        assert own.get("bet", 0) == -betting.bets[seat]
    return {name for own in parts.values() for name in own}


@pytest.mark.parametrize("games", [30, pytest.param(600, marks=pytest.mark.soak)])
def test_poker_roulette_states_only_amounts_that_its_rules_produce(games):
    seen = set()
    for options, number in product(every_combination(POKER), range(games)):
        for match in positions(POKER, options, number):
            if match.hand_is_over:
                seen |= check_poker_result(match)
            elif match.to_act is not None:
                seen.update(check_poker_buttons(match))
    assert seen >= {"side-pots", "returned", "button-raise-again", "button-pot", "button-call-all"}
