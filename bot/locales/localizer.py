"""Turns a `Text` into a string for one reader: their language, these names, this deck."""

from dataclasses import dataclass, replace
from functools import lru_cache

from babel.dates import format_date
from babel.lists import format_list

from bot.games.cards import Card, Deck, Suit
from bot.locales.catalogue import DEFAULT_LANGUAGE, translate
from bot.locales.markdown import escape
from bot.locales.text import Dated, Fan, InType, Signed, Sum, Text, The, Typed, Who

_SPANISH_INDEX = {"A": "1", "J": "10", "Q": "11", "K": "12"}
_FRENCH_INDEX = {"T": "10"}
_SUITS = tuple(Suit)
# Hollow, because phones draw the solid signs as emoji, and the spade is lost on a dark theme.
_UNICODE_SUITS = {Deck.FRENCH: tuple("♤♡♢♧"), Deck.SPANISH: ("⚔️", "🏆", "🪙", "🪵")}


def card_index(card: Card, deck: Deck) -> str:
    """What is printed in a card's corner."""
    return (_SPANISH_INDEX if deck is Deck.SPANISH else _FRENCH_INDEX).get(card.rank, card.rank)


@dataclass(frozen=True, slots=True)
class Localizer:
    """`suit_emoji` are the signs of the suits in `Suit` order; without them cards are spelt out.

    Every message can select on `$deck`. Names are used as given, so escape them first.
    """

    language: str = DEFAULT_LANGUAGE
    deck: Deck = Deck.FRENCH
    names: tuple[str, ...] = ()
    suit_emoji: tuple[str, ...] = ()

    def __call__(self, text: Text | str, /, **args: object) -> str:
        key, given = (text, args.items()) if isinstance(text, str) else (text.key, text.args)
        if not given:
            return _say(self.language, self.deck, key)
        phrased = [
            pair if type(pair[1]) in (int, str) else (pair[0], self.phrase(pair[1]))
            for pair in given
        ]
        return _say(self.language, self.deck, key, *phrased)

    @property
    def locale(self) -> str:
        """The language as Babel spells it."""
        return self.language.replace("-", "_")

    def emoji_of(self, suit: Suit) -> str:
        return self.suit_emoji[_SUITS.index(suit)] if self.suit_emoji else ""

    def card(self, card: Card) -> str:
        return _card(self.language, self.deck, self.suit_emoji, card)

    def _name(self, card: Card) -> str:
        if card.suit is None:
            return self("card-joker")
        if self._writes_signs:
            return self._sign(card)
        suit = Text("suit-name", suit=card.suit.value)
        name = self("card-name", rank=Text("rank-name", rank=card.rank), suit=suit)
        return name.replace(" ", "\u00a0") if self.suit_emoji else name

    @property
    def _writes_signs(self) -> bool:
        """A line may break beside a custom emoji, so with those a sentence spells cards out."""
        return bool(self.suit_emoji) and not any(sign.startswith("<") for sign in self.suit_emoji)

    def _sign(self, card: Card) -> str:
        if card.suit is None:
            return self("card-joker")
        return card_index(card, self.deck) + self.emoji_of(card.suit)

    def phrase(self, value: object) -> object:
        match value:
            case Text():
                return self(value)
            case Who(seat):
                return self.names[seat]
            case Typed(words):
                return escape(words)
            case Dated(day, key):
                return format_date(day, self(key), locale=self.locale)
            case Card():
                return self.card(value)
            case Suit():
                return f"{self.emoji_of(value)} {self('suit-name', suit=value.value)}".lstrip()
            case Signed(amount):
                sign = "+" if amount > 0 else "−" if amount < 0 else "±"
                return sign + self("number", n=abs(amount))
            case (Card(), *_):
                between = " " if self._writes_signs else ", "
                return between.join(str(self.phrase(card)) for card in value)
            case The(Card() as card):
                return self("card-the", card=card, rank=card.rank)
            case The(cards):
                return self.phrase(cards if self._writes_signs else tuple(map(The, cards)))
            case Sum(terms):
                return ", ".join(f"{self(name)}\u00a0{self.phrase(Signed(n))}" for name, n in terms)
            case Fan(cards):
                return " ".join(map(self._sign, cards)) if self.suit_emoji else self.phrase(cards)
            case InType(cards):
                return replace(self, suit_emoji=_UNICODE_SUITS[self.deck]).phrase(cards)
            case tuple():
                parts = [str(self.phrase(part)) for part in value]
                return format_list(parts, locale=self.locale)
            case _:
                return value


# Its arguments are already in words, so that every table shares the sentences that name nobody.
@lru_cache(maxsize=8192)
def _say(language: str, deck: Deck, key: str, *args: tuple[str, object]) -> str:
    return translate(language, key, {"deck": deck.value, **dict(args)})


@lru_cache(maxsize=1024)
def _card(language: str, deck: Deck, suit_emoji: tuple[str, ...], card: Card) -> str:
    return Localizer(language, deck, (), suit_emoji)._name(card)
