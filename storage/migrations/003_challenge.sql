CREATE TABLE challenges (
    guild_id   BIGINT NOT NULL,
    day        TEXT NOT NULL, -- an ISO date, in the server's time zone
    secret     TEXT NOT NULL,
    dealt_at   DOUBLE PRECISION NOT NULL,
    ends_at    DOUBLE PRECISION NOT NULL, -- fixed, so that a change of zone cannot reopen it
    par        BIGINT, -- the expert's score, once somebody has finished
    PRIMARY KEY (guild_id, day)
) {clustered};

CREATE TABLE attempts (
    guild_id BIGINT NOT NULL,
    day      TEXT NOT NULL,
    user_id  BIGINT NOT NULL,
    version  BIGINT NOT NULL,
    score    BIGINT, -- once it is finished
    choices  TEXT NOT NULL, -- the member's own moves, which they may export while the day lasts
    state    TEXT NOT NULL, -- holds the computers' cards too
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (guild_id, day) REFERENCES challenges (guild_id, day)
);

CREATE INDEX attempts_of_user ON attempts (user_id, guild_id, day);
