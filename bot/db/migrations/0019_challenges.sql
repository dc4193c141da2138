-- Its lock is the row of puzzles with the same id, until it closes.
CREATE TABLE challenges (
    puzzle_id BIGINT PRIMARY KEY,
    sender_id BIGINT REFERENCES players ON DELETE SET NULL,
    sender_name TEXT NOT NULL,
    sender_result TEXT, -- JSON; NULL if they made the lock
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE, -- NULL until it is posted, and in a group
    channel_id BIGINT, -- NULL until it is posted
    posted_at BIGINT,
    closes_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX challenges_by_sender ON challenges (sender_id, posted_at);
CREATE INDEX challenges_by_server ON challenges (guild_id);
CREATE INDEX puzzles_of_challenges ON puzzles (puzzle_id) WHERE kind = 'challenge';

CREATE TABLE challenge_solves (
    user_id BIGINT NOT NULL,
    puzzle_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    duration BIGINT,
    tries BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (user_id, puzzle_id),
    FOREIGN KEY (user_id, puzzle_id) REFERENCES attempts ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX challenge_solves_ranked
    ON challenge_solves (puzzle_id, score DESC, reached_at, user_id);
