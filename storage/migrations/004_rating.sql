CREATE TABLE ratings (
    guild_id    BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    points      BIGINT NOT NULL,
    sigma       DOUBLE PRECISION NOT NULL,
    games       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    place_until DOUBLE PRECISION, -- NULL while they have no place
    standing    BIGINT NOT NULL, -- orders the board: the points, less 1,000,000 with no place
    PRIMARY KEY (guild_id, user_id)
) {clustered};
CREATE INDEX ratings_by_standing ON ratings (guild_id, standing DESC, user_id);
CREATE INDEX ratings_to_lapse ON ratings (guild_id, place_until) WHERE place_until IS NOT NULL;

-- What one opponent in one game did to a member's rating.
CREATE TABLE meetings (
    guild_id        BIGINT NOT NULL,
    user_id         BIGINT NOT NULL,
    number          INTEGER NOT NULL, -- of the member's rated games, from 1
    line            INTEGER NOT NULL,
    game_id         TEXT NOT NULL, -- a table's or a duel's
    at              DOUBLE PRECISION NOT NULL,
    opponent        BIGINT NOT NULL,
    opponent_rating BIGINT NOT NULL, -- before the game
    outcome         INTEGER NOT NULL, -- 1 ahead, 0 level, -1 behind
    points          BIGINT NOT NULL,
    rating          BIGINT NOT NULL, -- after the whole game
    recent          INTEGER NOT NULL, -- how often the two had met lately
    bound           INTEGER NOT NULL, -- the limit that was reached, or 0
    has_left        INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, number, line)
) {clustered};
CREATE INDEX meetings_with_opponent ON meetings (guild_id, opponent, user_id);
CREATE UNIQUE INDEX meetings_of_game ON meetings (game_id, user_id, line);

-- Games from before there were ratings, and those that end before their server's have been rated.
CREATE TABLE unrated_games (
    id       {serial_key},
    guild_id BIGINT NOT NULL,
    game_id  TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX unrated_games_in_order ON unrated_games (guild_id, id);
INSERT INTO unrated_games (guild_id, game_id, ended_at)
SELECT t.guild_id, t.id, t.changed_at FROM tables t
WHERE t.is_open = 0 AND (SELECT COUNT(*) FROM seats WHERE table_id = t.id AND place > 0) > 1
  -- Their snapshots do not say that a moderator who was playing removed somebody.
  AND t.id NOT IN (
    SELECT played.id FROM actions a
    JOIN seats own ON own.user_id = a.moderator
    JOIN seats other ON other.table_id = own.table_id AND other.user_id = a.subject
    JOIN tables played ON played.id = own.table_id AND played.guild_id = a.guild_id
    WHERE a.kind = 'remove' AND a.moderator <> a.subject
      AND a.at BETWEEN played.opened_at AND played.changed_at)
ORDER BY t.changed_at, t.id;

-- Earlier seasons closed by net winnings, and stand. `laurels.net` holds whichever it was.
ALTER TABLE seasons ADD COLUMN by_rating INTEGER NOT NULL DEFAULT 0;
