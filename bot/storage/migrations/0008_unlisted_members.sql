-- A copy of the player's own flag, so that a server finds its unlisted without reading others'.
ALTER TABLE members ADD COLUMN hidden BIGINT NOT NULL DEFAULT 0;
UPDATE members SET hidden = 1 WHERE user_id IN (SELECT user_id FROM players WHERE hidden = 1);
DROP INDEX players_hidden;
CREATE INDEX members_unlisted ON members (guild_id, user_id, hidden, barred, left_at)
    WHERE hidden = 1 OR barred = 1 OR left_at IS NOT NULL;
