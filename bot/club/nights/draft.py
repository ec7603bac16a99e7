"""A change to a night in the making, with the chips that it moves."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.club.nights.night import Night
from storage.records import Account, AccountKind, Cause


def fees_held(night: Night) -> Counter[Account]:
    """What the ledger must hold for a night. A transfer is the change in these amounts."""
    entrants = night.entrants if night.is_active else ()
    accounts = (Account(AccountKind.FEE, each.player.user_id, night.id) for each in entrants)
    return +Counter(dict.fromkeys(accounts, night.settings.entry))


@dataclass(slots=True)
class NightDraft:
    """Steps change a draft or raise `Refused`; the service stores it whole or drops it."""

    night: Night
    now: float
    new_secret: Callable[[int], str]
    payments: list[tuple[Cause, dict[Account, int]]] = field(default_factory=list)
    successor: Night | None = None  # next week's night

    def pay(self, cause: Cause, night: Night, prizes: Mapping[int, int] | None = None) -> None:
        """Change to `night`, taking new fees. Released fees are refunded, or paid as `prizes`."""
        entries = fees_held(night)
        entries.subtract(fees_held(self.night))
        own = {account.owner: -chips for account, chips in entries.items()}
        for user_id, chips in (own if prizes is None else prizes).items():
            entries[Account(AccountKind.WALLET, user_id)] += chips
        self.night = night
        if moved := {account: chips for account, chips in entries.items() if chips}:
            self.payments.append((cause, moved))


def note(draft: NightDraft, /, **progress: Any) -> None:
    """The step that records what has been done in Discord."""
    draft.night = replace(draft.night, **progress)
