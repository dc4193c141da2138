CREATE TABLE pool (
    pool_id BIGINT PRIMARY KEY,
    tier TEXT NOT NULL,
    code TEXT NOT NULL,
    clues TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE practice_ratings (
    user_id BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    met TEXT NOT NULL -- in hexadecimal, with a bit for each lock of the pool
) WITHOUT ROWID;

CREATE TABLE rated_games (
    puzzle_id BIGINT PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    number BIGINT NOT NULL,
    pool_id BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    outcome TEXT, -- NULL until it is decided
    rating_after BIGINT,
    lesson TEXT,
    replayed BIGINT NOT NULL,
    UNIQUE (user_id, number)
) WITHOUT ROWID;

-- A player's best fairly timed solve of an unrated practice lock, for each tier and twist.
CREATE TABLE practice_bests (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    tier TEXT NOT NULL,
    duration BIGINT NOT NULL,
    PRIMARY KEY (user_id, tier)
) WITHOUT ROWID;
INSERT INTO practice_bests
SELECT user_id, tier, MIN(solved_at - opened_at) FROM attempts JOIN puzzles USING (puzzle_id)
WHERE kind = 'practice' AND timed = 1 AND hints = '[]'
AND solved_at - opened_at BETWEEN 1000 * LENGTH(code) AND 3600000
GROUP BY user_id, tier;

DROP INDEX duel_results_by_opponent;
CREATE INDEX duel_results_by_opponent
    ON duel_results (opponent_id, user_id, guild_id, day, rated, outcome);
