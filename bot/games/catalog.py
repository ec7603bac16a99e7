"""The list of games."""

from bot.games.contract import AnyGame
from bot.games.julepe import JULEPE
from bot.games.poker_roulette import POKER_ROULETTE

GAMES: dict[str, AnyGame] = {game.key: game for game in (JULEPE, POKER_ROULETTE)}
CHALLENGE_GAME: AnyGame = JULEPE  # of the daily deals
