-- A server from before there was club news gets none until a moderator says where.
ALTER TABLE servers ADD COLUMN predates_news INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET predates_news = 1;

-- Members who asked to be reminded of the daily deals.
CREATE TABLE daily_reminders (
    guild_id   BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL, -- where they asked
    dm_id      BIGINT NOT NULL,
    language   TEXT NOT NULL,
    zone       TEXT NOT NULL,
    hour       INTEGER NOT NULL,
    due        DOUBLE PRECISION NOT NULL,
    unheeded   INTEGER NOT NULL, -- how many were sent since they last played
    PRIMARY KEY (guild_id, user_id)
) {clustered};
CREATE INDEX daily_reminders_by_due ON daily_reminders (due);
