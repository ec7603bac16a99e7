"""Checks hand records against their revealed secret, as docs/shuffles.md specifies."""

from dataclasses import dataclass, field
from enum import auto
from typing import Annotated

import msgspec

from bot.games.apart import first_worth_playing
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import Deal, Json
from bot.games.lineup import newcomers_act_first, next_lineup
from bot.games.match import RECORD_FORMAT, Terms
from bot.locales.refusal import Reason, Refused

_Count = Annotated[int, msgspec.Meta(ge=0)]
# These are quoted in messages, which have room for only so much.
_Name = Annotated[str, msgspec.Meta(max_length=200)]
_Ordinal = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
_Card = Annotated[str, msgspec.Meta(pattern=r"^([2-9TJQKA][SHDC]|X[12])\Z")]


class Flaw(Reason):
    RECORD_DAMAGED = auto()
    RECORD_UNKNOWN = auto()
    RECORD_WITHOUT_SECRET = auto()
    RECORD_COMMITMENT = auto()
    RECORD_SHOE_CHANGED = auto()
    RECORD_DEALER = auto()
    RECORD_SEATING = auto()
    RECORD_CHOICE = auto()
    RECORD_CARDS = auto()
    RECORD_OTHER_GAME = auto()
    RECORD_EVENTS = auto()


@dataclass(frozen=True, slots=True)
class _Header:
    """The fields that say how a hand should have been dealt."""

    format: _Ordinal
    game: _Name
    table: _Name
    hand: _Ordinal
    dealer: _Count
    stacks: Annotated[tuple[_Count, ...], msgspec.Meta(min_length=2)]
    events: Annotated[list[Json], msgspec.Meta(min_length=1)]
    commitment: str
    nonces: tuple[Annotated[str, msgspec.Meta(pattern=r"^[ -~]*\Z")], ...]
    secret: Annotated[str, msgspec.Meta(pattern=r"^([0-9a-f]{2})+\Z")] | None = None
    guests: tuple[_Count, ...] = ()
    newcomers: _Name = "deal"
    chosen_for: _Count | None = None
    candidate: _Count = 0


@dataclass(frozen=True, slots=True)
class _Event:
    """How the fields that place a card are spelt, in any game's events."""

    type: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_]+\Z")]
    seat: _Count = 0
    card: _Card = ""
    discard: _Card = ""
    cards: tuple[_Card, ...] = ()
    discards: tuple[_Card, ...] = ()
    draws: tuple[_Card, ...] = ()
    kept: tuple[_Card, ...] = ()


@dataclass(slots=True)
class Verifier:
    """Give it records in the order of their file. `check` raises `Refused` with a `Flaw`."""

    hands: int = 0
    _latest: dict[str, tuple[Shoe, int, int]] = field(default_factory=dict)
    _guests: dict[str, tuple[int, ...]] = field(default_factory=dict)

    @property
    def commitments(self) -> list[str]:
        """One for each game checked."""
        return [shoe.commitment for shoe, _, _ in self._latest.values()]

    def check(self, record: Json) -> None:
        header = _read_header(record)
        place = {"table": repr(header.table), "hand": str(header.hand)}
        if header.secret is None:
            raise Refused(Flaw.RECORD_WITHOUT_SECRET, **place)
        shoe = Shoe(header.secret, header.nonces)
        if flaw := self._flaw(header, shoe):
            raise Refused(flaw, **place)
        _check_cards(record, shoe.hand_seed(header.hand, header.candidate), place)
        if header.candidate != _candidate_by_rule(header, shoe):
            raise Refused(Flaw.RECORD_CHOICE, **place)
        self._latest[header.table] = shoe, header.hand, header.dealer
        if header.guests:
            self._guests[header.table] = header.guests
        self.hands += 1

    def _flaw(self, header: _Header, shoe: Shoe) -> Flaw | None:
        earlier_shoe, earlier_hand, earlier_dealer = self._latest.get(header.table, (shoe, 0, 0))
        if shoe.commitment != header.commitment:
            return Flaw.RECORD_COMMITMENT
        if shoe != earlier_shoe:
            return Flaw.RECORD_SHOE_CHANGED
        if header.hand == 1:
            dealer = shoe.first_dealer(len(header.stacks))
        elif header.hand == earlier_hand + 1:
            dealt_in = [seat for seat, stack in enumerate(header.stacks) if stack]
            dealer = min(dealt_in, key=lambda seat: (seat <= earlier_dealer, seat), default=-1)
            last = self._guests.get(header.table, ())
            act_first = header.newcomers == "act_first" and newcomers_act_first(GAMES[header.game])
            worst = dealer + act_first
            in_order = header.guests[worst:] + header.guests[:worst]
            if last and header.guests != next_lineup(last, earlier_dealer, in_order, act_first):
                return Flaw.RECORD_SEATING
        else:
            dealer = header.dealer
        return None if dealer == header.dealer else Flaw.RECORD_DEALER


def _read_header(record: Json) -> _Header:
    try:
        header = msgspec.convert(record, _Header)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refused(Flaw.RECORD_DAMAGED, cause=str(error)) from None
    if header.format != RECORD_FORMAT or header.game not in GAMES:
        raise Refused(Flaw.RECORD_UNKNOWN, game=repr(header.game), format=header.format)
    return header


def _candidate_by_rule(header: _Header, shoe: Shoe) -> int | None:
    """None if no rule chooses a deal at such a table."""
    game, seats = GAMES[header.game], len(header.stacks)
    if header.chosen_for is None:
        return 0
    if seats != game.most_players or max(header.chosen_for, header.dealer) >= seats:
        return None
    usual = Terms(game.key)  # the rule looks at no chips
    deal = Deal(usual.ante, game.resolve_options(), header.dealer, (usual.buy_in,) * seats, 0, "")
    return first_worth_playing(game, deal, shoe, header.hand, header.chosen_for)[0]


def _check_cards(record: Json, seed: str, place: dict[str, str]) -> None:
    """To say that the cards differ accuses the dealer, so the innocent causes come first."""
    if (flaw := _card_flaw(record["game"], record, seed)) is None:
        return
    for game in GAMES:
        if _card_flaw(game, record, seed) is None:
            raise Refused(
                Flaw.RECORD_OTHER_GAME, given=repr(record["game"]), game=repr(game), **place
            )
    try:
        msgspec.convert(record["events"], list[_Event])
    except (msgspec.ValidationError, UnicodeError):
        flaw = Flaw.RECORD_EVENTS
    raise Refused(flaw, **place)


def _card_flaw(game: str, record: Json, seed: str) -> Flaw | None:
    try:
        return None if GAMES[game].records.was_dealt_from(record, seed) else Flaw.RECORD_CARDS
    except (KeyError, TypeError):
        return Flaw.RECORD_EVENTS
    except (IndexError, ValueError, Refused):
        # Such as a card played that the seat was not dealt.
        return Flaw.RECORD_CARDS
