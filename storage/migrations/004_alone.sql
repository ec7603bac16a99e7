-- An edition is that of the game's expert: when the deals were made, or the attempt was played.
ALTER TABLE challenges ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
ALTER TABLE attempts ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
ALTER TABLE attempts ADD COLUMN hands INTEGER NOT NULL DEFAULT 0; -- that are finished
ALTER TABLE attempts ADD COLUMN charged BIGINT; -- by the coach, once it is finished
ALTER TABLE attempts ADD COLUMN par BIGINT; -- in place of the day's, which can have two experts
UPDATE attempts SET hands = 6, par = (
    SELECT par FROM challenges c WHERE c.guild_id = attempts.guild_id AND c.day = attempts.day
) WHERE score IS NOT NULL;

-- The six hands of a practice game or of a duel.
CREATE TABLE deal_sets (
    id       TEXT NOT NULL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    terms    TEXT NOT NULL,
    secret   TEXT NOT NULL,
    edition  INTEGER NOT NULL,
    dealt_at DOUBLE PRECISION NOT NULL,
    ends_at  DOUBLE PRECISION -- from then on nobody plays them; NULL for practice under way
) {clustered};
CREATE INDEX deal_sets_of_guild ON deal_sets (guild_id);

-- As `attempts` is for the daily deals.
CREATE TABLE set_attempts (
    set_id  TEXT NOT NULL REFERENCES deal_sets (id),
    user_id BIGINT NOT NULL,
    version BIGINT NOT NULL,
    edition INTEGER NOT NULL,
    hands   INTEGER NOT NULL,
    score   BIGINT,
    par     BIGINT,
    charged BIGINT,
    choices TEXT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (set_id, user_id)
);
CREATE INDEX set_attempts_of_user ON set_attempts (user_id);

CREATE TABLE duels (
    id               TEXT NOT NULL PRIMARY KEY REFERENCES deal_sets (id),
    guild_id         BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    language         TEXT NOT NULL,
    challenger       BIGINT NOT NULL,
    opponent         BIGINT NOT NULL, -- 0 while anyone may take it up
    called_name      TEXT NOT NULL, -- the opponent's, who need not be enrolled
    dealt_again      INTEGER NOT NULL, -- 1 if it takes the place of one with an earlier expert
    ending           TEXT, -- NULL until it ends, as are the next three
    ended_at         DOUBLE PRECISION,
    challenger_score BIGINT, -- NULL for someone who did not finish
    opponent_score   BIGINT,
    message_id       BIGINT, -- its card
    replaced_id      BIGINT,
    shown            TEXT NOT NULL DEFAULT '', -- a digest of the card
    mention_id       BIGINT, -- NULL while the mention is owed, and 0 once it is done with
    unrecorded       INTEGER NOT NULL DEFAULT 0, -- 1 while a post may have landed and not be here
    wrapped_up       INTEGER NOT NULL DEFAULT 0 -- 1 once the card shows how it ended
) {clustered};
CREATE INDEX duels_of_guild ON duels (guild_id, ended_at);
CREATE INDEX duels_of_challenger ON duels (challenger);
CREATE INDEX duels_of_opponent ON duels (opponent);
CREATE INDEX duels_to_wrap_up ON duels (id) WHERE wrapped_up = 0;

-- Members whom nobody may call to a duel.
CREATE TABLE duel_refusals (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) {clustered};
