"""What sitting down costs. A button that takes chips carries the price shown beside it."""

from dataclasses import dataclass

from bot.games.match import Terms
from bot.locales.refusal import Refused
from bot.tables import guests
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Price:
    chips: int = 0  # from the wallet
    ante: int = 0

    @classmethod
    def of(cls, terms: Terms) -> "Price":
        return cls(terms.buy_in, terms.ante)

    def __str__(self) -> str:
        """The price as it is written in a button's id."""
        return f"{self.chips}/{self.ante}" if self.chips else "0"

    def matches(self, shown: str) -> bool:
        """Buttons from earlier releases carry no price, and match only a free seat."""
        return str(self) == (shown or "0")

    def require(self, shown: str) -> None:
        if not self.matches(shown):
            raise Refused(TableRefusal.PRICE_NOT_AGREED)


FREE = Price()


def price_of(table: Table) -> Price:
    return Price.of(table.settings.terms) if table.stakes.uses_wallets else FREE


def price_for(table: Table, user_id: int, now: float) -> Price | None:
    """What this member would pay. None if their chips are at the table already."""
    if (guest := table.guest(user_id)) is None:
        return None if table.is_present(user_id) else price_of(table)
    if guests.chips_of(table, guest):
        return None
    return Price(guests.buy_in_for(table, guest, now), table.settings.terms.ante)
