CREATE FUNCTION refuse_unless_purging() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    guild BIGINT;
BEGIN
    IF TG_TABLE_NAME = 'transfers' THEN
        guild := OLD.guild_id;
    ELSE
        SELECT guild_id INTO guild FROM accounts WHERE id = OLD.account_id;
    END IF;
    IF NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = guild AND purging = 1) THEN
        RAISE EXCEPTION 'the ledger is append-only';
    END IF;
    RETURN OLD;
END $$;

DROP TRIGGER transfers_no_delete ON transfers;
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers
FOR EACH ROW EXECUTE FUNCTION refuse_unless_purging();

DROP TRIGGER entries_no_delete ON entries;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
FOR EACH ROW EXECUTE FUNCTION refuse_unless_purging();

-- A place is counted from an index alone only where the table has been vacuumed since it changed.
ALTER TABLE standings SET (autovacuum_vacuum_scale_factor = 0.01);
ALTER TABLE members SET (autovacuum_vacuum_scale_factor = 0.01);
