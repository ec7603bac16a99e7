-- A ban holds no id, so that it outlasts the erasure of the member's data.
CREATE TABLE bans (
    guild_id BIGINT NOT NULL,
    mark     TEXT NOT NULL, -- as in `marks`
    ends_at  DOUBLE PRECISION, -- NULL until a moderator lifts it
    PRIMARY KEY (guild_id, mark)
) {clustered};
