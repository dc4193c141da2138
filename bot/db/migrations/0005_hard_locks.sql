ALTER TABLE puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'daily';
UPDATE puzzles SET kind = 'practice' WHERE puzzle_id >= 4294967296;

-- As `results`, for each date's hard lock.
CREATE TABLE hard_results (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    points BIGINT NOT NULL,
    duration BIGINT,
    tries BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
) WITHOUT ROWID;
CREATE INDEX hard_results_ranked ON hard_results (guild_id, day, score DESC, reached_at, user_id);
