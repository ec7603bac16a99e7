"""What must hold for every game. A game's test subclasses `Conformance` and fills in the top."""

import random
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from itertools import combinations, product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.games.cards import NATURALS, Card
from bot.games.chance import Shoe
from bot.games.codec import from_json, to_json
from bot.games.match import Match, Terms
from bot.games.moves import Move, Offer
from bot.games.options import Choice, Number
from bot.games.scene import AmountButton, CardPicker, MoveButton
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.pictures import cards_picture, panel_picture, table_picture

MOST_STEPS = 200
NAMES = ("Ana", "Beto", "Cris", "Dani", "Eva", "Fede")


def seeded(examples):
    """Runs a test on so many games of random play, the same ones every time."""
    quiet = [HealthCheck.differing_executors, HealthCheck.too_slow]
    chosen = settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=quiet,
    )
    return lambda test: chosen(given(data=st.data())(test))


def values_of(option):
    """The default first."""
    if isinstance(option, Choice):
        return option.values
    if isinstance(option, Number):
        return option.default, option.least, option.most
    return option.default, not option.default


def every_combination(game):
    names = [option.name for option in game.options]
    combinations = product(*map(values_of, game.options))
    return [dict(zip(names, values, strict=True)) for values in combinations]


@st.composite
def openings(draw, game):
    """A first deal, or a later one with uneven stacks, some of them short or empty."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    players = draw(st.sampled_from(range(game.most_players, game.fewest_players - 1, -1)))
    options = draw(st.sampled_from(every_combination(game)))
    terms = Terms(game.key, draw(st.sampled_from([5, 1, 3, 40])), 100, None, options)
    match = Match.begin(terms, Shoe(rng.randbytes(32).hex()), players)
    if draw(st.booleans()):
        stacks = [rng.randint(seat < 2, rng.choice([1, 12, 300])) for seat in range(players)]
        rng.shuffle(stacks)
        match = replace(match, stacks=tuple(stacks), settled=True).next_hand()
    return match, rng


def random_play(match, rng, hands=2):
    """Every position of a few hands, from each deal to its end."""
    while True:
        yield match
        assert match.step < MOST_STEPS, "the hand does not end"
        if (seat := match.to_act) is not None:
            match = match.play(seat, offer_to(match, seat).any_move(rng))
        elif not match.hand_is_over:
            match = match.advance()
        elif (hands := hands - 1) and not match.settle().is_over:
            match = match.settle().next_hand()
        else:
            return


def offer_to(match, seat):
    return match.game.rules.offer(match.view(seat))


def readers(match):
    return [None, *range(len(match.stacks))]


def spelt_out(offer):
    """The moves on offer; of amounts, the ends and the middle."""
    moves = set(offer.choices)
    if some := offer.some_cards:
        sizes = range(len(some.cards) + 1)
        moves |= {Move(some.action, c) for size in sizes for c in combinations(some.cards, size)}
    if amount := offer.amount:
        numbers = (amount.least, (amount.least + amount.most) // 2, amount.most)
        moves |= {Move(amount.action, number=number) for number in numbers}
    return moves


def near_misses(offer):
    """Moves that are one slip away from being on offer."""
    moves = {Move("nonsense")}
    for move in spelt_out(offer):
        moves.add(replace(move, number=-1))
        moves.add(replace(move, cards=(move.cards or NATURALS[:1]) * 2))
    for move in offer.choices:
        if move.cards:
            moves |= {replace(move, cards=(card,)) for card in NATURALS}
        else:
            moves |= {replace(move, number=number) for number in range(7)}
    if some := offer.some_cards:
        moves |= {Move(some.action, (card,)) for card in NATURALS}
    if amount := offer.amount:
        moves |= {Move(amount.action, number=n) for n in (amount.least - 1, amount.most + 1)}
    return moves - spelt_out(offer)


def found_in(value, kind):
    """Every `kind` of thing inside scenes, views or states."""
    if isinstance(value, kind):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from found_in(getattr(value, field.name), kind)
    elif isinstance(value, tuple | list):
        for part in value:
            yield from found_in(part, kind)


def voices(game):
    return [Localizer(language, deck, NAMES) for language, deck in product(languages(), game.decks)]


def scene_for(match, seat):
    wording, view = match.game.wording, match.view(seat)
    return wording.table(view) if seat is None else wording.hand(view)


def picture_for(match, seat, voice):
    if seat is None:
        return table_picture(match.scene, voice)
    return panel_picture(match.scene, scene_for(match, seat), seat, "", voice)


def shown_to(match, seat, voice):
    scene, picture = scene_for(match, seat), picture_for(match, seat, voice)
    return {
        "view": match.view(seat),
        "offer": offer_to(match, seat),
        "scene": scene,
        "text": [voice(text) for text in found_in(scene, Text)],
        "picture": (picture, picture.alt, picture.filename),
    }


def leaks(match, seat, disguise, rng):
    """The things shown to a reader that change with the cards hidden from them."""
    voice = rng.choice(voices(match.game))
    real = shown_to(match, seat, voice)
    other = shown_to(replace(match, hand=disguise(match.hand, seat, rng)), seat, voice)
    return {name for name in real if real[name] != other[name]}


def advice(match, seed):
    game, view = match.game, match.view(match.to_act)
    moves = [game.decide(kind, view, random.Random(seed)) for kind in game.computer_kinds]
    return moves, game.hint and game.hint(view, random.Random(seed))


class Conformance:
    game = None

    @staticmethod
    def disguise(state, seat, rng):
        """The same hand with every card changed that this seat, or an onlooker, cannot see."""
        raise NotImplementedError

    @staticmethod
    def accounts_for_every_card(state):
        """Whether each card of the deck is in exactly one place."""
        raise NotImplementedError

    def positions(self, data):
        match, rng = data.draw(openings(self.game))
        return list(random_play(match, rng)), rng

    def assert_worded(self, *things):
        for text, voice in product(set(found_in(things, Text)), voices(self.game)):
            assert voice(text).strip(), text.key

    @pytest.mark.soak
    def test_the_suite_holds_under_every_combination_of_house_rules(self, monkeypatch):
        """The tests below draw their options. Here each combination gets one hand of them all."""
        tests = [test for test in vars(Conformance).values() if hasattr(test, "hypothesis")]
        tests.remove(Conformance.test_nor_does_any_pixel)  # pictures are made from scenes alone
        players = min(3, self.game.most_players)
        for number, options in enumerate(every_combination(self.game)):
            rng = random.Random(number)
            terms = Terms(self.game.key, switches=options)
            match = Match.begin(terms, Shoe(rng.randbytes(32).hex()), players)
            hand = list(random_play(match, rng, hands=1)), rng
            monkeypatch.setattr(self, "positions", lambda _, hand=hand: hand)
            for test in tests:
                test.hypothesis.inner_test(self, None)

    @seeded(60)
    def test_hands_end_with_chips_and_cards_conserved(self, data):
        positions, _ = self.positions(data)
        chips = sum(positions[0].stacks)
        assert positions[-1].hand_is_over
        for match in positions:
            assert self.accounts_for_every_card(match.hand)
            table = scene_for(match, None)
            on_show = sum(seat.stack for seat in table.seats)
            assert [seat.seat for seat in table.seats] == match.with_chips
            if not match.hand_is_over:
                assert on_show + table.pot == chips
                continue
            after = match.settle()
            assert match.to_act is None
            assert sum(after.stacks) + after.carried == chips
            assert after.carried == self.game.rules.outcome(match.hand).carried
            assert min(after.stacks + after.carried_by) >= 0
            assert set(after.with_chips) <= set(match.with_chips)
            for seat in table.seats:
                assert seat.stack == after.stacks[seat.seat] == match.stacks[seat.seat] + seat.net

    @seeded(12)
    def test_the_moves_offered_are_exactly_the_moves_accepted(self, data):
        for match in self.positions(data)[0]:
            offer = offer_to(match, match.to_act)
            offered, accepted = spelt_out(offer), set()
            assert bool(offered) == (match.to_act is not None)
            tries = [(match.to_act or 0, move) for move in near_misses(offer)]
            for seat, move in [*tries, *product(range(len(match.stacks)), offered)]:
                with suppress(Refused):
                    after = match.play(seat, move).hand
                    assert after != match.hand and self.accounts_for_every_card(after)
                    accepted.add((seat, move))
            assert accepted == {(match.to_act, move) for move in offered}
            assert all(offer_to(match, s) == Offer() for s in readers(match) if s != match.to_act)

    @seeded(30)
    def test_every_move_offered_has_a_control_and_the_safe_move_is_one(self, data):
        rules = self.game.rules
        for match in self.positions(data)[0]:
            if (seat := match.to_act) is None:
                continue
            offer, scene = offer_to(match, seat), scene_for(match, seat)
            buttons = [button.move for button in found_in(scene, MoveButton)]
            pickers = [(p.offer.action, {*p.offer.cards}) for p in found_in(scene, CardPicker)]
            amounts = [button.offer for button in found_in(scene, AmountButton)]
            reached = {scene.moves_for(move)[0] for move in buttons}
            # Choices that differ only in a position, among unseen cards, need one button.
            assert {(m.action, m.cards) for m in offer.choices} <= {
                (m.action, m.cards) for m in reached
            }
            if some := offer.some_cards:
                assert (some.action, {*some.cards}) in pickers
            if (amount := offer.amount) and amount not in amounts:
                assert amount.least == amount.most
                assert Move(amount.action, number=amount.most) in buttons
            assert all(isinstance(row, CardPicker) or 1 <= len(row) <= 5 for row in scene.rows)
            assert scene.prompt
            assert scene.all_in is None or scene.all_in in offer
            assert rules.safe_move(match.view(seat)) in offer
            assert offer.only_move or not rules.is_formality(match.view(seat))

    @seeded(20)
    def test_snapshots_round_trip(self, data):
        for match in self.positions(data)[0]:
            restored = from_json(to_json(match.hand), self.game.state_type)
            assert restored == match.hand
            # A card equals its bare code, so equality alone would miss one that lost its type.
            assert list(found_in(restored, Card)) == list(found_in(match.hand, Card))

    @seeded(12)
    def test_every_scene_is_worded_in_every_language_and_deck(self, data):
        positions, _ = self.positions(data)
        self.assert_worded([scene_for(m, seat) for m in positions for seat in readers(m)])

    @seeded(12)
    def test_a_record_alone_retells_its_hand(self, data):
        records = self.game.records
        for match in (match for match in self.positions(data)[0] if match.hand_is_over):
            record = from_json(to_json(match.record("t", ["random"] * len(match.stacks))), dict)
            recap, narration = records.recap(record), records.narrate(record)
            assert narration and recap[-1] == scene_for(match, None)
            figures = [records.statistics(records.tally(record, s)) for s in readers(match)[1:]]
            self.assert_worded(recap, narration, figures, records.statistics({}))
            assert records.was_dealt_from(record, match.shoe.hand_seed(match.number))
            assert not records.was_dealt_from(record, match.shoe.hand_seed(match.number + 1))

    def test_the_game_its_options_and_its_rules_are_worded(self):
        keys, options = ["name", "command", "description", "pitch"], self.game.offered_options
        keys += [o.name.replace("_", "-") + e for o in options for e in ("", "-description")]
        self.assert_worded([o.describe(self.game.key, v) for o in options for v in values_of(o)])
        pages = self.game.wording.rules_pages()
        assert pages
        self.assert_worded([self.game.rules_pages(o) for o in every_combination(self.game)])
        self.assert_worded([Text(f"{self.game.key}-{key}") for key in keys], pages)
        for page, voice in product(pages, voices(self.game)):
            assert not page.picture or cards_picture(page.picture, voice).alt

    @seeded(10)
    def test_nothing_shown_depends_on_a_card_its_reader_cannot_see(self, data):
        positions, rng = self.positions(data)
        for match in positions:
            for seat in readers(match):
                assert not leaks(match, seat, self.disguise, rng)

    @seeded(3)
    def test_nor_does_any_pixel(self, data):
        positions, rng = self.positions(data)
        match, voice = rng.choice(positions), rng.choice(voices(self.game))
        for seat in (None, match.dealer):
            other = replace(match, hand=self.disguise(match.hand, seat, rng))
            assert picture_for(match, seat, voice).draw() == picture_for(other, seat, voice).draw()

    @seeded(8)
    def test_nor_does_any_computers_move_or_any_hint(self, data):
        positions, rng = self.positions(data)
        decisions = [match for match in positions if match.to_act is not None]
        for match in decisions[:1] + rng.sample(decisions[1:], min(2, len(decisions[1:]))):
            other = replace(match, hand=self.disguise(match.hand, match.to_act, rng))
            moves, hint = advice(match, seed := rng.random())
            assert (moves, hint) == advice(other, seed)
            hinted = [hint.move] if hint else []
            assert all(move in offer_to(match, match.to_act) for move in moves + hinted)
            self.assert_worded(hint)

    @seeded(10)
    def test_the_disguise_changes_the_cards_that_others_hold(self, data):
        (match, *_), rng = self.positions(data)
        for seat, other in product(readers(match), match.with_chips):
            held = set(found_in(match.view(other), Card)) - set(found_in(match.view(None), Card))
            if held and other != seat:
                disguises = (self.disguise(match.hand, seat, rng) for _ in range(10))
                views = (self.game.rules.view(state, other) for state in disguises)
                assert any(view != match.view(other) for view in views)
