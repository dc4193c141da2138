CREATE TABLE lessons (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    right_answers BIGINT NOT NULL,
    wrong_answers BIGINT NOT NULL,
    PRIMARY KEY (user_id, lesson)
) WITHOUT ROWID;

-- Locks solved, counted only as far as three. Until then, a board offers the lessons.
ALTER TABLE players ADD COLUMN first_solves BIGINT NOT NULL DEFAULT 0;
UPDATE players SET first_solves = (
    SELECT COUNT(*) FROM (
        SELECT 1 FROM attempts WHERE user_id = players.user_id AND solved_at IS NOT NULL LIMIT 3
    ) AS solved
);
