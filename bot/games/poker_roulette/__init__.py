"""Poker Roulette: collect five cards that match your first, then bet on them."""

from bot.games.cards import Deck
from bot.games.contract import Game
from bot.games.poker_roulette.casual import casual
from bot.games.poker_roulette.expert import evaluation, reasons
from bot.games.poker_roulette.feats import feats
from bot.games.poker_roulette.options import OPTIONS
from bot.games.poker_roulette.ranking import Category, HandRank, rank_hand
from bot.games.poker_roulette.records import PokerRecords
from bot.games.poker_roulette.rules import RULES
from bot.games.poker_roulette.since import since
from bot.games.poker_roulette.state import State, View
from bot.games.poker_roulette.wording import PokerWording
from bot.games.poker_roulette.worth_playing import is_worth_playing

__all__ = ["POKER_ROULETTE", "Category", "HandRank", "rank_hand"]

POKER_ROULETTE: Game[State, View] = Game(
    key="poker-roulette",
    fewest_players=2,
    most_players=5,
    best_from=2,
    options=OPTIONS,
    decks=(Deck.FRENCH,),
    state_type=State,
    rules=RULES,
    wording=PokerWording(),
    records=PokerRecords(),
    computers={"casual": casual, "expert": evaluation.expert},
    expert_edition=2,
    hint=reasons.hint,
    evaluate=evaluation.evaluate,
    explain=reasons.explain,
    since=since,
    is_worth_playing=is_worth_playing,
    feats=feats,
    takes_skill=lambda options: bool(options["betting"]),
)
