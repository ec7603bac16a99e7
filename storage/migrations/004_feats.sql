CREATE TABLE feats (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    feat     TEXT NOT NULL,
    times    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, feat)
) {clustered};
