"""The double-entry ledger. `write_transfer` is the only code that changes a balance."""

from collections import Counter
from collections.abc import Sequence

from storage.drivers.database import Transaction
from storage.errors import InsufficientChips
from storage.records import Account, AccountKind, Cause, Funds, Transfer
from storage.stores.base import Store, reading

_FUNDS = """
    SELECT COALESCE(SUM(balance) FILTER (WHERE kind = 'wallet'), 0),
           COALESCE(SUM(balance) FILTER (WHERE kind IN ('seat', 'carried', 'fee')), 0)
    FROM accounts WHERE guild_id = $1 AND owner = $2"""


async def write_transfer(tx: Transaction, guild_id: int, transfer: Transfer, at: float) -> bool:
    """Apply a transfer. False if its key has been applied before, and then nothing changes."""
    amounts = transfer.entries.values()
    if any(type(amount) is not int for amount in amounts) or sum(amounts) != 0:
        raise ValueError(f"transfer {transfer.key} is not whole chips that sum to zero")
    await tx.lock(guild_id)
    created = await tx.run(
        """INSERT INTO transfers (guild_id, key, cause, note, at) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, key) DO NOTHING RETURNING id""",
        guild_id,
        transfer.key,
        transfer.cause.value,
        transfer.note,
        at,
    )
    if not created:
        return False
    entries = []
    for account, amount in transfer.entries.items():
        if amount:
            account_id, balance = await _add(tx, guild_id, account, amount)
            entries.append((account_id, created[0][0], amount, balance))
    await tx.run_many(
        "INSERT INTO entries (account_id, transfer_id, amount, balance) VALUES ($1, $2, $3, $4)",
        entries,
    )
    await _update_totals(tx, guild_id, transfer)
    return True


async def _update_totals(tx: Transaction, guild_id: int, transfer: Transfer) -> None:
    """A member's row holds the sum of their accounts, for the leaderboard to sort by."""
    gains: Counter[int] = Counter()
    for account, amount in transfer.entries.items():
        gains[account.owner] += amount
    if rows := [(guild_id, owner, gain) for owner, gain in gains.items() if owner and gain]:
        await tx.run_many(
            "UPDATE members SET chips = chips + $3 WHERE guild_id = $1 AND user_id = $2", rows
        )


async def _add(tx: Transaction, guild_id: int, account: Account, amount: int) -> tuple[int, int]:
    values = (guild_id, account.owner, account.kind.value, account.table_id, amount)
    changed = await tx.run(
        """UPDATE accounts SET balance = balance + $5
           WHERE guild_id = $1 AND owner = $2 AND kind = $3 AND table_id = $4
             AND (balance + $5 >= 0 OR kind = 'mint')
           RETURNING id, balance""",
        *values,
    )
    if not changed:
        if amount < 0 and account.kind is not AccountKind.MINT:
            raise InsufficientChips(account)
        changed = await tx.run(
            """INSERT INTO accounts (guild_id, owner, kind, table_id, balance)
               VALUES ($1, $2, $3, $4, $5) RETURNING id, balance""",
            *values,
        )
    [(account_id, balance)] = changed
    return account_id, balance


async def read_funds(tx: Transaction, guild_id: int, user_id: int) -> Funds:
    """`at_tables` counts the member's seats, entry fees and share of carried pots."""
    return Funds(*(await tx.run(_FUNDS, guild_id, user_id))[0])


async def held_at(tx: Transaction, table_id: str) -> dict[Account, int]:
    """A table's seat and carried balances, leaving out the empty ones."""
    rows = await tx.run(
        """SELECT kind, owner, balance FROM accounts
           WHERE table_id = $1 AND table_id <> '' AND balance <> 0""",
        table_id,
    )
    return {Account(AccountKind(kind), owner, table_id): chips for kind, owner, chips in rows}


async def refund_held(tx: Transaction, guild_id: int, table_id: str, key: str, at: float) -> None:
    """Give all that a table or a card night holds back to its owners' wallets."""
    refunds: Counter[Account] = Counter()
    for account, chips in (await held_at(tx, table_id)).items():
        refunds[account] -= chips
        refunds[Account(AccountKind.WALLET, account.owner)] += chips
    if refunds:
        await write_transfer(tx, guild_id, Transfer(key, Cause.REFUND, refunds), at)


class LedgerStore(Store):
    funds = reading(read_funds)

    async def post(self, guild_id: int, transfers: Sequence[Transfer], at: float) -> None:
        async def work(tx: Transaction) -> None:
            for transfer in transfers:
                await write_transfer(tx, guild_id, transfer, at)

        await self._database.write(work)
