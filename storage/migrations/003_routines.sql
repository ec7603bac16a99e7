-- What a server does by itself as each week or month ends.
CREATE TABLE routines (
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    period   TEXT NOT NULL, -- the first day of the week or month to be ended next; never goes back
    due      DOUBLE PRECISION, -- NULL while it is switched off
    tries    INTEGER NOT NULL,
    tried_at DOUBLE PRECISION, -- the first of them
    PRIMARY KEY (guild_id, kind)
) {clustered};

-- The time zones that a server has left, and when it last did.
CREATE TABLE former_zones (
    guild_id BIGINT NOT NULL,
    zone     TEXT NOT NULL,
    left_at  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, zone)
) {clustered};
