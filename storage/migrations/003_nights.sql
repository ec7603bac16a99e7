CREATE TABLE nights (
    id         TEXT NOT NULL PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game       TEXT NOT NULL,
    version    BIGINT NOT NULL,
    is_open    INTEGER NOT NULL,
    wrapped_up INTEGER NOT NULL,
    starts_at  DOUBLE PRECISION NOT NULL,
    message_id BIGINT, -- of its card, for as long as that is kept up to date
    shown      TEXT, -- a digest of what that shows
    snapshot   TEXT NOT NULL
);
CREATE INDEX nights_of_guild ON nights (guild_id, is_open);

-- `place`, `points` and `prize` are known once the night has finished.
CREATE TABLE night_entrants (
    night_id TEXT NOT NULL REFERENCES nights (id),
    number   INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    fee      BIGINT NOT NULL,
    place    INTEGER,
    points   DOUBLE PRECISION,
    prize    BIGINT,
    PRIMARY KEY (night_id, number)
) {clustered};
CREATE INDEX night_entrants_of_user ON night_entrants (user_id);

-- A table is listed here before it opens, and perhaps never does.
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) {clustered};
CREATE INDEX night_tables_of_night ON night_tables (night_id);

-- Who has been given a champion's role. Discord lists a role's members only to privileged bots.
CREATE TABLE night_champions (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    role_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) {clustered};
