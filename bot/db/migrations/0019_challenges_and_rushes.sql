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

-- Whether it had the two scorers that a win needs. A reset may have erased the win itself.
ALTER TABLE rushes ADD COLUMN contested BIGINT NOT NULL DEFAULT 0;
UPDATE rushes SET contested = 1 WHERE state = 'finished' AND (
    rush_id IN (SELECT game_id FROM wins WHERE leaderboard = 'rushes')
    OR (SELECT COUNT(*) FROM runs WHERE runs.rush_id = rushes.rush_id AND score > 0) > 1
);

ALTER TABLE runs ADD COLUMN solo_minutes BIGINT; -- its rush's length; NULL unless that is solo
UPDATE runs SET solo_minutes = (SELECT minutes FROM rushes WHERE rushes.rush_id = runs.rush_id)
WHERE rush_id IN (SELECT rush_id FROM rushes WHERE guild_id IS NULL);
CREATE INDEX runs_solo ON runs (user_id, solo_minutes, score DESC) WHERE solo_minutes IS NOT NULL;
