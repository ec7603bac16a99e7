-- A game with free stacks counts for a member who played it from the start with other members.
ALTER TABLE seats ADD COLUMN counts INTEGER NOT NULL DEFAULT 0;

-- Guests who were never dealt in at an open table have no part in its history.
UPDATE seats SET seat = -1 WHERE place = 0 AND tally = '{"net":0,"figures":{}}';
