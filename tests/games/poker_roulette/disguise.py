"""The same hand with different hidden cards."""

from dataclasses import replace

from bot.games.cards import JOKERS, NATURALS
from bot.games.poker_roulette.dealing import held_by


def disguise(state, seat, rng):
    """Permutes every card that `seat` (None: an onlooker) cannot see. The state holds no seed.

    A card that the seat threw away stays in its own draws, but changes wherever it went next.
    """
    made = state.draws[: state.dealt]
    showdown = state.is_over and len(state.betting.still_in) > 1
    open_hands = [seat, *state.betting.still_in] if showdown else [seat]
    seen = {card for owner in open_hands for card in held_by(owner, made)}
    hidden = [card for card in NATURALS + JOKERS if card not in seen]
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(other.get(card, card) for card in cards)

    draws = tuple(
        draw
        if draw.seat == seat and index < state.dealt
        else replace(draw, cards=changed(draw.cards), kept=changed(draw.kept))
        for index, draw in enumerate(state.draws)
    )
    return replace(state, draws=draws)
