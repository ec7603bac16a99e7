"""Checks a hand record against its seed, by dealing the hand again."""

from bot.games.cards import Card, Cards
from bot.games.contract import Json
from bot.games.julepe.dealing import HAND_SIZE, Pack
from bot.games.seats import seats_in_order


class _Differs(Exception):
    """The record names a card that the seed did not put there."""


def was_dealt_from(record: Json, seed: str) -> bool:
    try:
        _Redeal(record, seed).follow(record["events"])
    except _Differs:
        return False
    return True


def _require(agrees: bool) -> None:
    if not agrees:
        raise _Differs


class _Redeal:
    """Follows every card from the stock to the trick, so that none can be altered on the way."""

    def __init__(self, record: Json, seed: str) -> None:
        self.pack = Pack.fresh(seed)
        self.dealer: int = record["dealer"]
        self.order = seats_in_order(self.dealer, record["stacks"])
        self.held: dict[int, list[Card]] = {}
        for seat in self.order:
            cards, self.pack = self.pack.take(HAND_SIZE)
            self.held[seat] = list(cards)
        (self.turn_up,), self.pack = self.pack.take(1)

    def follow(self, events: list[Json]) -> None:
        def of(*kinds: str) -> list[Json]:
            return [event for event in events if event["type"] in kinds]

        _require([(deal["seat"], deal["cards"]) for deal in of("deal")] == list(self.held.items()))
        _require([event["card"] for event in of("turn_up")] == [self.turn_up])
        swaps, declarations = of("swap", "no_swap"), of("pass", "stay")
        _require([swap["seat"] for swap in swaps] == [self.dealer])
        contested = bool(of("stay"))
        declarers = self.order if contested else self.order[:-1]
        _require(tuple(event["seat"] for event in declarations) == declarers)
        if swaps[0]["type"] == "swap":
            self._swap(swaps[0])
        for event in declarations:
            self._declare(event)
        for event in of("play"):
            self._give_up(event["seat"], [event["card"]])
        _require(not (contested and any(self.held.values())))

    def _swap(self, event: Json) -> None:
        dealt = self.held[self.dealer]
        # A dealer left alone shows no card again, so only the position pins this one down.
        _require("position" not in event or dealt[event["position"]] == event["discard"])
        self.pack = self.pack.discard(self._give_up(self.dealer, [event["discard"]]))
        dealt.append(self.turn_up)

    def _declare(self, event: Json) -> None:
        seat = event["seat"]
        if event["type"] == "pass":
            self.pack = self.pack.discard(tuple(self.held.pop(seat)))
            return
        draws, self.pack = self.pack.exchange(self._give_up(seat, event["discards"]))
        _require(event["draws"] == list(draws))
        self.held[seat] += draws

    def _give_up(self, seat: int, codes: list[str]) -> Cards:
        held = self.held.get(seat, [])
        cards = tuple(card for card in held if card in codes)
        _require(len(cards) == len(codes))
        for card in cards:
            held.remove(card)
        return cards
