-- Who asked to be mentioned when a table in a channel, or in one of its threads, wants players.
CREATE TABLE alerts (
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    called_at  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, channel_id, user_id)
) {clustered};
CREATE INDEX alerts_of_user ON alerts (user_id);

-- Mentions that are owed. A row goes once its mention is posted, or is of no more use.
CREATE TABLE calls (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    reason   TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) {clustered};
