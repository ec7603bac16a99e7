"""Recounting the books from the ledger's entries."""

from storage.drivers.database import Transaction
from storage.records import FIRST_RATING, Audit
from storage.stores.ledger import held_at
from storage.stores.rankings import NO_PLACE
from storage.stores.tables import SELECT_TABLES, table_row

_MOST_OF_A_KIND = 20

# Each query finds what should not exist; its columns fill in the sentence. A server
# that is half purged has half a ledger, so `{kept}` leaves it out.
_CHECKS = {
    "account {} on server {} has a balance of {}, but its entries sum to {}": """
        SELECT a.id, a.guild_id, a.balance, COALESCE(SUM(e.amount), 0)
        FROM accounts a LEFT JOIN entries e ON e.account_id = a.id
        WHERE a.guild_id {kept} GROUP BY a.id HAVING a.balance <> COALESCE(SUM(e.amount), 0)""",
    "account {} on server {} is below zero, at {}": """
        SELECT id, guild_id, balance FROM accounts WHERE balance < 0 AND kind <> 'mint'""",
    "account {} shows a running balance of {} after transfer {}, which should be {}": """
        SELECT account_id, balance, transfer_id, recount FROM (
            SELECT *, SUM(amount) OVER (PARTITION BY account_id ORDER BY transfer_id) AS recount
            FROM entries
        ) e WHERE balance <> recount
          AND (SELECT guild_id FROM accounts WHERE id = e.account_id) {kept}""",
    "transfer {} sums to {}, not to zero": """
        SELECT transfer_id, SUM(amount) FROM entries
        GROUP BY transfer_id HAVING SUM(amount) <> 0
           AND COALESCE((SELECT guild_id FROM transfers WHERE id = transfer_id), -1) {kept}""",
    "transfer {} has an entry outside its server, in account {}": """
        SELECT e.transfer_id, e.account_id FROM entries e
        LEFT JOIN transfers t ON t.id = e.transfer_id LEFT JOIN accounts a ON a.id = e.account_id
        WHERE t.id IS NULL OR a.id IS NULL OR t.guild_id <> a.guild_id""",
    "table {} is not open, but holds {} chips": """
        SELECT a.table_id, SUM(a.balance) FROM accounts a
        LEFT JOIN tables t ON t.id = a.table_id AND t.guild_id = a.guild_id AND t.is_open = 1
        WHERE a.kind IN ('seat', 'carried') AND a.balance <> 0 AND t.id IS NULL
          AND a.guild_id {kept}
        GROUP BY a.table_id""",
    "member {} on server {} stands at {} on the leaderboard, but won {} in the ledger": """
        SELECT member, guild_id, SUM(standing), SUM(won) FROM (
            SELECT s.user_id AS member, b.guild_id, s.net AS standing, 0 AS won
            FROM boards b JOIN standings s ON s.board_id = b.id
            WHERE b.practice = 0 AND b.game = '' AND b.period = ''
            UNION ALL
            SELECT a.owner, a.guild_id, 0, e.amount FROM entries e
            JOIN transfers t ON t.id = e.transfer_id JOIN accounts a ON a.id = e.account_id
            WHERE t.cause = 'hand' AND a.kind IN ('seat', 'carried') AND a.owner > 0
        ) sides WHERE guild_id {kept}
        GROUP BY member, guild_id HAVING SUM(standing) <> SUM(won)""",
}
# An audit does not migrate, so it may be given an older schema.
_CHECKS_FROM_SCHEMA_2 = {
    "member {} on server {} is ranked with {} chips, but has {} in the ledger": """
        SELECT * FROM (
            SELECT m.user_id, m.guild_id, m.chips, (
                SELECT COALESCE(SUM(e.amount), 0)
                FROM accounts a JOIN entries e ON e.account_id = a.id
                WHERE a.guild_id = m.guild_id AND a.owner = m.user_id) AS recount
            FROM members m
        ) totals WHERE chips <> recount AND guild_id {kept}""",
}
_CHECKS_FROM_SCHEMA_3 = {
    "night {} holds {} chips of member {}, and should hold {}": """
        SELECT night, SUM(held), member, SUM(due) FROM (
            SELECT table_id AS night, guild_id, owner AS member, balance AS held, 0 AS due
            FROM accounts WHERE kind = 'fee'
            UNION ALL
            SELECT n.id, n.guild_id, e.user_id, 0, e.fee
            FROM nights n JOIN night_entrants e ON e.night_id = n.id WHERE n.is_open = 1
        ) sides WHERE guild_id {kept} GROUP BY night, member HAVING SUM(held) <> SUM(due)""",
    "night {} took {} chips in fees, but gave {} in prizes": """
        SELECT n.id, SUM(e.fee), SUM(e.prize)
        FROM nights n JOIN night_entrants e ON e.night_id = n.id
        WHERE n.guild_id {kept} GROUP BY n.id HAVING SUM(e.fee) <> SUM(e.prize)""",
}
_CHECKS_FROM_SCHEMA_4 = {
    "member {} on server {} is rated {} after {} games, but their changes give {} after {}": f"""
        SELECT user_id, guild_id, SUM(points), SUM(games), {FIRST_RATING} + SUM(gain), SUM(played)
        FROM (
            SELECT user_id, guild_id, points, games, 0 AS gain, 0 AS played FROM ratings
            UNION ALL
            SELECT user_id, guild_id, 0, 0, points, CASE line WHEN 0 THEN 1 ELSE 0 END FROM meetings
        ) sides WHERE guild_id {{kept}} GROUP BY user_id, guild_id
        HAVING SUM(points) <> {FIRST_RATING} + SUM(gain) OR SUM(games) <> SUM(played)""",
    "member {} on server {} shows a rating of {} after game {}, which should be {}": f"""
        SELECT DISTINCT user_id, guild_id, rating, game_id, recount FROM (
            SELECT *, {FIRST_RATING} + SUM(points)
                      OVER (PARTITION BY guild_id, user_id ORDER BY number) AS recount
            FROM meetings
        ) m WHERE rating <> recount AND guild_id {{kept}}""",
    "member {} on server {} is rated {}, and the board has another figure": f"""
        SELECT user_id, guild_id, points FROM ratings WHERE guild_id {{kept}}
           AND standing <> points + CASE WHEN place_until IS NULL THEN {NO_PLACE} ELSE 0 END""",
}


async def audit(tx: Transaction) -> Audit:
    problems: list[str] = []
    [(schema,)] = await tx.run("SELECT MAX(number) FROM migrations")
    being_purged = "SELECT guild_id FROM servers WHERE purging = 1 ORDER BY 1"
    purging = tuple(guild for (guild,) in await tx.run(being_purged)) if schema >= 2 else ()
    kept = f"NOT IN ({', '.join(map(str, purging or (0,)))})"
    by_schema = (_CHECKS, _CHECKS_FROM_SCHEMA_2, _CHECKS_FROM_SCHEMA_3, _CHECKS_FROM_SCHEMA_4)
    for sentence, query in (check for checks in by_schema[:schema] for check in checks.items()):
        rows = await tx.run(f"{query.format(kept=kept)} ORDER BY 1 LIMIT {_MOST_OF_A_KIND}")
        problems += [sentence.format(*row) for row in rows]
    [(minted, in_wallets, at_tables)] = await tx.run(
        f"""SELECT COALESCE(SUM(e.amount) FILTER (WHERE a.kind = 'mint'), 0),
                  COALESCE(SUM(e.amount) FILTER (WHERE a.kind = 'wallet'), 0),
                  COALESCE(SUM(e.amount) FILTER (WHERE a.kind NOT IN ('mint', 'wallet')), 0)
           FROM entries e JOIN accounts a ON a.id = e.account_id WHERE a.guild_id {kept}"""
    )
    open_rows = await tx.run(
        f"{SELECT_TABLES} WHERE is_open = 1 AND guild_id {kept} ORDER BY opened_at, id"
    )
    tables = [(table, await held_at(tx, table.id)) for table in map(table_row, open_rows)]
    return Audit(-minted, in_wallets, at_tables, tuple(problems), tuple(tables), purging)
