-- Whether a daily's post shows its clues. NULL until it is first posted or opened.
ALTER TABLE puzzles ADD COLUMN open_clues BIGINT;
-- Try again also takes a lock's clock away, so an untimed attempt tells only until it is due.
UPDATE puzzles SET open_clues = (
    SELECT 1 - MAX(timed) FROM attempts WHERE puzzle_id = puzzles.puzzle_id AND due_at IS NOT NULL
    AND (timed = 1 OR COALESCE(solved_at, viewed_at) <= due_at)
) WHERE kind = 'daily';
CREATE INDEX puzzles_open ON puzzles (puzzle_id) WHERE open_clues = 1;

-- A hint costs minutes in a day's order, in place of 2^40 for any number of them. Points stay.
UPDATE results SET score = score + 1099511627776 - hints * 120000 WHERE hints > 0;
UPDATE hard_results SET score = score + 1099511627776 - hints * (
    SELECT CASE tier WHEN 'expert' THEN 720000 ELSE 360000 END FROM puzzles
    WHERE puzzle_id = 16777216 + day
) WHERE hints > 0;
DELETE FROM tallies;
INSERT INTO tallies
SELECT guild_id, board, day, score, COUNT(*) FROM (
    SELECT user_id, guild_id, 'daily' AS board, day, score FROM results
    UNION ALL SELECT user_id, guild_id, 'hard', day, score FROM hard_results
) solves JOIN members USING (user_id, guild_id)
WHERE hidden = 0 AND barred = 0 AND left_at IS NULL GROUP BY guild_id, board, day, score;

-- An admin has changed what a closed podium was counted from.
ALTER TABLE podiums ADD COLUMN stale BIGINT NOT NULL DEFAULT 0;

-- The key changes, so that players can share a place.
CREATE TABLE shared_places (
    guild_id BIGINT NOT NULL,
    first_day BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    place BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    points BIGINT NOT NULL,
    titled BIGINT NOT NULL,
    PRIMARY KEY (guild_id, last_day, first_day, user_id),
    FOREIGN KEY (guild_id, last_day, first_day) REFERENCES podiums ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO shared_places SELECT * FROM podium_places;
DROP TABLE podium_places;
ALTER TABLE shared_places RENAME TO podium_places;
CREATE INDEX podium_places_by_player ON podium_places (user_id);

ALTER TABLE servers ADD COLUMN reset_at BIGINT; -- when its leaderboards were last erased
ALTER TABLE servers ADD COLUMN wants_2fa BIGINT NOT NULL DEFAULT 0; -- so Discord refused a role

-- Players choose the ping role for themselves, so the bot cannot tell whether it gave it.
DELETE FROM crowns WHERE role_id = (SELECT role_id FROM servers WHERE guild_id = crowns.guild_id);

-- The zone that was typed with a weekly rush's start. NULL follows the server's.
ALTER TABLE rushes ADD COLUMN weekly_zone TEXT;

-- Each names two of the lock's first three clues, so that /solve can look a paste up.
ALTER TABLE run_locks ADD COLUMN pair_1 BIGINT;
ALTER TABLE run_locks ADD COLUMN pair_2 BIGINT;
ALTER TABLE run_locks ADD COLUMN pair_3 BIGINT;
CREATE INDEX run_locks_by_pair_1 ON run_locks (pair_1);
CREATE INDEX run_locks_by_pair_2 ON run_locks (pair_2);
CREATE INDEX run_locks_by_pair_3 ON run_locks (pair_3);

-- Its match is open (2), can be finished for fun (1) or is over (0), so that a guess finds a player's
-- games without reading the rest. SQL cannot tell whether one that was decided early is over.
ALTER TABLE seats ADD COLUMN stage BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET stage = 1 WHERE match_id IN (SELECT match_id FROM moves WHERE action = 'decided');
UPDATE seats SET stage = 2 WHERE match_id IN (SELECT match_id FROM matches WHERE is_open = 1);
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (user_id, stage, used_at);

-- The latest of each deed that a restore must not undo. A copy is kept beside the backups.
CREATE TABLE journal (
    who TEXT NOT NULL,  -- a keyed hash
    detail TEXT NOT NULL,
    deed TEXT NOT NULL,
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE,
    value BIGINT NOT NULL,
    done_at BIGINT NOT NULL,
    PRIMARY KEY (who, detail)
) WITHOUT ROWID;
CREATE INDEX journal_by_time ON journal (done_at);
CREATE INDEX journal_by_server ON journal (guild_id);
