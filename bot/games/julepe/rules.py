"""The course of a hand: the deal, the swap, the declarations and five tricks."""

from dataclasses import replace

from bot.games.cards import Cards
from bot.games.contract import Deal, Json, Outcome
from bot.games.julepe.casual import casual_card
from bot.games.julepe.dealing import HAND_SIZE, Pack
from bot.games.julepe.options import read_house_rules
from bot.games.julepe.payments import settle
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import (
    KEEP_ALL,
    NO_SWAP,
    PASS,
    STAY,
    SWAPS,
    SeatCards,
    State,
    View,
    play,
)
from bot.games.moves import Move, Offer, SomeCards
from bot.games.seats import seats_in_order


class JulepeRules:
    def start(self, deal: Deal) -> State:
        pack, hands = Pack.fresh(deal.seed), [SeatCards()] * len(deal.stacks)
        for seat in seats_in_order(deal.dealer, deal.stacks):
            cards, pack = pack.take(HAND_SIZE)
            hands[seat] = SeatCards(dealt=cards, held=cards)
        (turn_up,), pack = pack.take(1)
        table = PublicState(
            ante=deal.ante,
            dealer=deal.dealer,
            stacks=deal.stacks,
            carried=deal.carried,
            turn_up=turn_up,
            turn=deal.dealer,
            penalties_overruled="penalties" in deal.overruled,
            **read_house_rules(deal.options),
        )
        return State(table, tuple(hands), pack)

    def to_act(self, state: State) -> int | None:
        return state.table.turn

    def advance(self, state: State) -> State:
        raise ValueError("every step of Julepe is somebody's decision")

    def view(self, state: State, seat: int | None) -> View:
        table = state.table
        if seat is None or (seat == table.dealer and table.phase is Phase.SWAP):
            return View(table, seat)
        return View(table, seat, state.hands[seat].held, state.hands[seat].discards)

    def offer(self, view: View) -> Offer:
        if not view.on_turn:
            return Offer()
        match view.table.phase:
            case Phase.SWAP:
                return Offer((NO_SWAP, *SWAPS))
            case Phase.DECLARE:
                return Offer((PASS, STAY))
            case Phase.DISCARD:
                return Offer(some_cards=SomeCards(KEEP_ALL.action, view.held))
            case _:
                return Offer(tuple(map(play, view.playable)))

    def apply(self, state: State, move: Move) -> State:
        table, pack, position = state.table, state.pack, state.swap_position
        seat = table.turn
        assert seat is not None
        hand = state.hands[seat]
        match move.action:
            case "no_swap":
                table = table.after_swap(swapped=False)
            case "swap":
                position = move.number
                given_up = (hand.dealt[position],)
                hand = replace(hand, held=(*hand.without(given_up), table.turn_up))
                table, pack = table.after_swap(swapped=True), pack.discard(given_up)
            case "pass":
                table, pack = table.after_pass(seat), pack.discard(hand.held)
                hand = replace(hand, held=())
            case "stay":
                table = table.after_stay(seat)
            case "discard":
                discards = tuple(card for card in hand.held if card in move.cards)
                draws, pack = pack.exchange(discards)
                hand = SeatCards(hand.dealt, hand.without(discards) + draws, discards, draws)
                table = table.after_draw(len(draws))
            case _:
                hand = replace(hand, held=hand.without(move.cards))
                table = table.after_play(seat, move.cards[0])
        return State(table, (*state.hands[:seat], hand, *state.hands[seat + 1 :]), pack, position)

    def safe_move(self, view: View) -> Move:
        unventured = {Phase.SWAP: NO_SWAP, Phase.DECLARE: PASS, Phase.DISCARD: KEEP_ALL}
        return unventured.get(view.decision) or play(casual_card(view))

    def is_formality(self, view: View) -> bool:
        return view.on_turn and view.table.phase is Phase.PLAY and len(view.held) == 1

    def outcome(self, state: State) -> Outcome | None:
        return settle(state.table) if state.table.phase is Phase.OVER else None

    def events(self, state: State) -> list[Json]:
        table, hands = state.table, state.hands
        events = [_event("deal", seat, cards=_codes(hands[seat].dealt)) for seat in table.order]
        events.append({"type": "turn_up", "card": str(table.turn_up)})
        if (position := state.swap_position) is not None:
            given_up = str(hands[table.dealer].dealt[position])
            events.append(_event("swap", table.dealer, discard=given_up, position=position))
        elif table.phase is not Phase.SWAP:
            events.append(_event("no_swap", table.dealer))
        for seat in table.order:
            if seat in table.passed:
                events.append(_event("pass", seat))
            elif table.drawn_by(seat) is not None:
                discards, draws = _codes(hands[seat].discards), _codes(hands[seat].draws)
                events.append(_event("stay", seat, discards=discards, draws=draws))
        for trick in filter(None, (*table.tricks, table.trick)):
            plays = zip(trick.seats, trick.cards, strict=True)
            events += [_event("play", seat, card=str(card)) for seat, card in plays]
        return events


def _event(kind: str, seat: int, **fields: object) -> Json:
    return {"type": kind, "seat": seat, **fields}


def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
