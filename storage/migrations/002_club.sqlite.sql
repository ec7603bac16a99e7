DROP TRIGGER transfers_no_delete;
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers
WHEN NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = OLD.guild_id AND purging = 1)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

DROP TRIGGER entries_no_delete;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
WHEN NOT EXISTS (
    SELECT 1 FROM accounts a JOIN servers s ON s.guild_id = a.guild_id
    WHERE a.id = OLD.account_id AND s.purging = 1
)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
