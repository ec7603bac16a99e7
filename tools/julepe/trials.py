"""What the networks learn from: each move of a decision, tried on the very same cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.features import OUTPUTS, PASSING
from tools.julepe.players import Networks, Player, best_of, decide, features_of
from tools.julepe.tables import CHAIRS, FIRST_CARD, STEPS, Array, Deals, Tables

LEARNER = 0  # its number among the players
MOST_TRIED = HAND_SIZE
FORKS_A_SEAT = 16  # the most on average
# The share of decisions that are tried.
SWAPS_TRIED, DRAWS_TRIED, FORCED_TRIED = 0.15, 0.6, 0.1
# The deal itself is played a little loosely, so that the networks meet odd play too.
NOISE_POTS, BLUNDERS = 0.015, 0.015
# Experts seldom make a crowded hand, and people often do. So in some deals few may pass.
CROWDED_ONE_IN, MAY_PASS = 16, 0.2


class Trials(NamedTuple):
    features: Array
    actions: Array  # up to `MOST_TRIED` for each decision, filled up with −1
    results: Array  # for each action, what the network's outputs should have been
    among_experts: Array


class _Fork(NamedTuple):
    trials: Trials
    rows: Array
    chairs: Array
    pots: Array
    paid: Array  # an ante that is already spent, which the cards' network does not count


def run_trials(
    deals: Deals, seating: Array, players: Sequence[Player], rng: np.random.Generator
) -> tuple[Trials, Trials]:
    """Those before the tricks, and those in them. `seating` has each chair's player."""
    learner, dealt = players[LEARNER], len(seating)
    tables = Tables(deals, room := dealt + FORKS_A_SEAT * int((seating == LEARNER).sum()))
    assert isinstance(learner, Networks)
    among_experts = np.array([isinstance(each, Networks) for each in players])[seating].all(1)
    forks: tuple[list[_Fork], list[_Fork]] = [], []
    # A fork from before the tricks stops at its owner's first card, and takes the network's word
    # for the rest. That leaves out most of the luck.
    stops_for = np.full(room, -1)
    guesses = np.full((room, len(OUTPUTS)), np.nan)
    while tables.step < STEPS:
        rows, chairs = tables.on_turn()
        if tables.in_tricks and (stops := stops_for[rows] == chairs).any():
            guesses[rows[stops]] = _guess(tables, rows[stops], learner)
            tables.is_live[rows[stops]] = False
            rows, chairs = rows[~stops], chairs[~stops]
        who = seating[tables.deal[rows], chairs]
        own = (rows < dealt) & (who == LEARNER)
        actions = decide(tables, rows, np.where(own, -1, who), players)
        if own.any():
            actions[own], fork = _explore(
                tables, rows[own], chairs[own], learner, among_experts, rng
            )
            forks[tables.in_tricks].append(fork)
            if not tables.in_tricks:
                stops_for[fork.rows] = fork.chairs
            tried = fork.trials.actions
            rows, actions = np.append(rows, fork.rows), np.append(actions, tried[tried >= 0])
        tables.play(rows, actions)
    draws, cards = ([_finished(fork, tables, guesses) for fork in some] for some in forks)
    return joined(draws), joined(cards)


def joined(trials: Sequence[Trials]) -> Trials:
    return Trials(*map(np.concatenate, zip(*trials, strict=True)))


def _guess(tables: Tables, rows: Array, learner: Networks) -> Array:
    outputs, position = learner.outputs(tables, rows), tables.position(rows)
    best = outputs[np.arange(len(rows)), best_of(outputs[..., 0], tables.legal(rows))]
    best[:, 0] = best[:, 0] * position.pot - position.own.ante
    return best


def _explore(
    tables: Tables,
    rows: Array,
    chairs: Array,
    learner: Networks,
    among_experts: Array,
    rng: np.random.Generator,
) -> tuple[Array, _Fork]:
    """The learner's moves in the deals themselves, and forks that try its other moves."""
    legal, values = tables.legal(rows), learner.outputs(tables, rows)[..., 0]
    noise = np.where(rng.random(len(rows)) < BLUNDERS, 1, NOISE_POTS)[:, None]
    loosely = values + noise * rng.standard_normal(values.shape)
    if not tables.in_tricks:
        must_play = (rows % CROWDED_ONE_IN == 0) & (rng.random(len(rows)) > MAY_PASS)
        loosely[must_play, PASSING] = -np.inf
    made = best_of(loosely, legal)
    if tables.in_tricks:
        # The first trick's values stand in for whole hands, so even forced cards count there.
        share = np.where((legal.sum(1) > 1) | (tables.step < FIRST_CARD + CHAIRS), 1, FORCED_TRIED)
    else:
        share = DRAWS_TRIED if tables.step else SWAPS_TRIED
    some = rng.random(len(rows)) < share
    rows, chairs, legal, values = rows[some], chairs[some], legal[some], values[some]
    # Where there are too many: the likeliest, and one by lot so that none is forgotten.
    values += 0.1 * rng.standard_normal(values.shape)
    values[np.arange(len(rows)), best_of(rng.random(values.shape), legal)] = np.inf
    actions = np.where(legal, -values, np.inf).argsort(1)[:, :MOST_TRIED]
    actions[~np.take_along_axis(legal, actions, 1)] = -1
    results = np.zeros((*actions.shape, len(OUTPUTS)), np.float32)
    each, position = np.nonzero(actions >= 0)[0], tables.position(rows)
    trials = Trials(features_of(tables, rows), actions, results, among_experts[rows])
    forked, paid = tables.fork(rows[each]), position.own.ante[each]
    return made, _Fork(trials, forked, chairs[each], position.pot[each], paid * tables.in_tricks)


def _finished(fork: _Fork, tables: Tables, guesses: Array) -> Trials:
    guessed = guesses[fork.rows]
    results = np.where(np.isnan(guessed), tables.results(fork.rows, fork.chairs), guessed)
    results[:, 0] = (results[:, 0] + fork.paid) / fork.pots
    fork.trials.results[fork.trials.actions >= 0] = results
    return fork.trials
