-- The zone that was typed with a weekly rush's start. NULL follows the server's.
ALTER TABLE rushes ADD COLUMN weekly_zone TEXT;

-- Each names two of the lock's first three clues, so that /solve can look a paste up.
ALTER TABLE run_locks ADD COLUMN pair_1 BIGINT;
ALTER TABLE run_locks ADD COLUMN pair_2 BIGINT;
ALTER TABLE run_locks ADD COLUMN pair_3 BIGINT;
CREATE INDEX run_locks_by_pair_1 ON run_locks (pair_1);
CREATE INDEX run_locks_by_pair_2 ON run_locks (pair_2);
CREATE INDEX run_locks_by_pair_3 ON run_locks (pair_3);
