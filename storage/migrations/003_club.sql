-- Being forgotten lifts no strike, and gives no new allowance for gifts.
ALTER TABLE marks ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
ALTER TABLE marks ADD COLUMN given BIGINT NOT NULL DEFAULT 0; -- in the day before
ALTER TABLE marks ADD COLUMN given_at DOUBLE PRECISION; -- the last of those gifts

CREATE INDEX seats_without_tally ON seats (table_id) WHERE tally IS NULL;
