-- Its match is open (2), can be finished for fun (1) or is over (0), so that a guess finds a player's
-- games without reading the rest. SQL cannot tell whether one that was decided early is over.
ALTER TABLE seats ADD COLUMN stage BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET stage = 1 WHERE match_id IN (SELECT match_id FROM moves WHERE action = 'decided');
UPDATE seats SET stage = 2 WHERE match_id IN (SELECT match_id FROM matches WHERE is_open = 1);
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (user_id, stage, used_at);
