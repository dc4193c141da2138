-- A copy of its match's `is_open`, so that a guess finds a player's open games without the rest.
ALTER TABLE seats ADD COLUMN at_stake BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET at_stake = 1 WHERE match_id IN (SELECT match_id FROM matches WHERE is_open = 1);
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (user_id, at_stake, used_at);
