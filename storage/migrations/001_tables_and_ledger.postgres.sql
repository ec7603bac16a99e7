-- The last commit of each of a process's writers, to settle one whose answer was lost.
CREATE TABLE receipts (
    writer TEXT PRIMARY KEY,
    serial BIGINT NOT NULL,
    at     TIMESTAMPTZ NOT NULL DEFAULT now()
);

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION 'the ledger is append-only'; END $$;

CREATE TRIGGER transfers_no_update BEFORE UPDATE ON transfers
FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers
FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER transfers_no_truncate BEFORE TRUNCATE ON transfers
FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries
FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

CREATE TRIGGER entries_no_truncate BEFORE TRUNCATE ON entries
FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();
