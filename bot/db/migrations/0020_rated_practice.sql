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
