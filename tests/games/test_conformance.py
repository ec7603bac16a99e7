import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.games.cards import JOKERS, NATURALS, Card
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.julepe import JULEPE
from bot.games.julepe.dealing import DECK
from bot.games.match import Match, Terms
from bot.games.poker_roulette import POKER_ROULETTE
from tests.games import toy
from tests.games.conformance import Conformance, found_in, leaks, offer_to, scene_for
from tests.games.julepe.disguise import disguise as disguise_julepe
from tests.games.poker_roulette.disguise import disguise as disguise_poker_roulette


def first_deal(game, number=0):
    return Match.begin(Terms(game.key), Shoe("ab" * 32, (str(number),)), game.most_players)


class TestJulepe(Conformance):
    game = JULEPE
    disguise = staticmethod(disguise_julepe)

    @staticmethod
    def accounts_for_every_card(state):
        table = state.table
        cards = [*state.pack.stock, *state.pack.pile, *table.trick_cards]
        cards += [card for hand in state.hands for card in hand.held]
        cards += [card for trick in table.tricks for card in trick.cards]
        cards += [] if table.swapped else [table.turn_up]
        return sorted(cards) == sorted(DECK)

    def test_the_dealer_sees_only_the_turn_up_before_the_swap(self):
        match = first_deal(JULEPE)
        shown = match.view(match.dealer), scene_for(match, match.dealer)
        assert set(found_in(shown, Card)) == {match.hand.table.turn_up}
        disguised = self.disguise(match.hand, match.dealer, random.Random(1))
        assert disguised.hands[match.dealer] != match.hand.hands[match.dealer]

    def test_a_swap_position_tells_nothing_about_its_card(self):
        deals, given_up = 600, {}
        for match in (first_deal(JULEPE, number) for number in range(deals)):
            for move in offer_to(match, match.dealer).choices:
                if move.action == "swap":
                    swap = JULEPE.rules.events(match.play(match.dealer, move).hand)[-1]
                    given_up.setdefault(move, Counter())[swap["discard"]] += 1
        expected = deals / len(DECK)
        assert len(given_up) == 5
        for seen in given_up.values():
            # Chi-squared with 39 degrees of freedom passes 72 one time in a thousand.
            assert sum((seen[card] - expected) ** 2 / expected for card in DECK) < 72


class TestPokerRoulette(Conformance):
    game = POKER_ROULETTE
    disguise = staticmethod(disguise_poker_roulette)

    @staticmethod
    def accounts_for_every_card(state):
        """The state holds the deal and no deck, so this follows the deck through the deal."""
        deck, discards, held = set(NATURALS + JOKERS), set(), Counter()
        for draw in state.draws:
            for card in draw.cards:
                if not deck:
                    deck, discards = discards, set()
                if card not in deck:
                    return False
                deck.remove(card)
            discards |= set(draw.cards) - set(draw.kept)
            held[draw.seat] += len(draw.kept)
        return set(held.values()) == {5} and len(deck) + len(discards) + held.total() == 54


class TestToy(Conformance):
    game = toy.TOY
    disguise = staticmethod(toy.disguise)

    @pytest.fixture(autouse=True, scope="class")
    @staticmethod
    def _installed():
        with toy.installed():
            yield

    @staticmethod
    def accounts_for_every_card(state):
        cards = [card for seat in state.seats for card in seat.cards + seat.thrown]
        return sorted([*cards, *state.stock]) == sorted(NATURALS)


def test_every_game_inherits_the_suite():
    assert {suite.game.key for suite in Conformance.__subclasses__()} == {*GAMES, "toy"}


class ShowsTheStock(toy.Rules):
    def view(self, state, seat):
        return replace(super().view(state, seat), cards=state.stock[:2])


class TellsWhoIsAhead(toy.Rules):
    """It shows no card, and leaks all the same."""

    def view(self, state, seat):
        view = super().view(state, seat)
        ahead = max(state.seats, key=lambda held: toy.points(held.cards)).number
        seats = tuple(replace(shown, winning=shown.seat == ahead) for shown in view.table.seats)
        return replace(view, table=replace(view.table, seats=seats))


@pytest.mark.parametrize(
    ("rules", "seat"), [(ShowsTheStock(), 0), (TellsWhoIsAhead(), None)], ids=["hand", "table"]
)
def test_a_leaky_game_is_caught(rules, seat):
    with toy.installed(replace(toy.TOY, rules=rules)) as game:
        rng = random.Random(1)
        found = [leaks(first_deal(game, number), seat, toy.disguise, rng) for number in range(5)]
    assert {"view", "scene", "picture"} <= set().union(*found)
