"""Julepe: take two tricks of five, or pay the pot."""

from bot.games.cards import Deck
from bot.games.contract import Game
from bot.games.julepe.casual import casual
from bot.games.julepe.expert.hints import explain, hint
from bot.games.julepe.expert.player import evaluate, expert
from bot.games.julepe.feats import feats
from bot.games.julepe.options import CLOSING_OPTIONS, OPTIONS, RULE_SETS
from bot.games.julepe.records import JulepeRecords
from bot.games.julepe.rules import JulepeRules
from bot.games.julepe.since import since
from bot.games.julepe.state import State, View
from bot.games.julepe.wording import JulepeWording
from bot.games.julepe.worth_playing import is_worth_playing

JULEPE: Game[State, View] = Game(
    key="julepe",
    fewest_players=2,
    most_players=6,
    best_from=4,
    options=OPTIONS,
    rule_sets=RULE_SETS,
    closing_options=CLOSING_OPTIONS,
    decks=(Deck.SPANISH, Deck.FRENCH),
    dodged_deal_antes=2,
    state_type=State,
    rules=JulepeRules(),
    wording=JulepeWording(),
    records=JulepeRecords(),
    computers={"casual": casual, "expert": expert},
    expert_edition=2,
    hint=hint,
    evaluate=evaluate,
    explain=explain,
    since=since,
    is_worth_playing=is_worth_playing,
    feats=feats,
)
