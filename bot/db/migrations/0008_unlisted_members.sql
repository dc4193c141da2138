-- A copy of the player's own flag, so that a server finds its unlisted without reading others'.
ALTER TABLE members ADD COLUMN hidden BIGINT NOT NULL DEFAULT 0;
UPDATE members SET hidden = 1 WHERE user_id IN (SELECT user_id FROM players WHERE hidden = 1);
DROP INDEX players_hidden;
CREATE INDEX members_unlisted ON members (guild_id, user_id, hidden, barred, left_at)
    WHERE hidden = 1 OR barred = 1 OR left_at IS NOT NULL;
CREATE INDEX members_unranked ON members (guild_id, played_at, user_id)
    WHERE hidden = 1 OR barred = 1;

-- How many results have each score, less those of members who are hidden, barred or gone.
CREATE TABLE tallies (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    board TEXT NOT NULL,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    solvers BIGINT NOT NULL,
    PRIMARY KEY (guild_id, board, day, score)
) WITHOUT ROWID;
INSERT INTO tallies
SELECT guild_id, board, day, score, COUNT(*) FROM (
    SELECT user_id, guild_id, 'daily' AS board, day, score FROM results
    UNION ALL SELECT user_id, guild_id, 'hard', day, score FROM hard_results
) solves JOIN members USING (user_id, guild_id)
WHERE hidden = 0 AND barred = 0 AND left_at IS NULL GROUP BY guild_id, board, day, score;
