"""The ledger's audit, and on top of it: does each open table show the chips that it holds?"""

from dataclasses import replace

from bot.tables import snapshot
from bot.tables.draft import holdings
from storage import Repository
from storage.records import Audit


async def audit(repository: Repository) -> Audit:
    books = await repository.audit()
    problems = list(books.problems)
    for row, balances in books.tables:
        try:
            shown = dict(holdings(snapshot.load(row)))
        except snapshot.UnreadableSnapshot as error:
            problems.append(str(error))
            continue
        if shown != {account: chips for account, chips in balances.items() if chips}:
            problems.append(f"table {row.id} shows other stacks than the ledger holds for it")
    return replace(books, problems=tuple(problems))
