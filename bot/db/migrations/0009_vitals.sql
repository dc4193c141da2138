-- What `health` reports besides the beat itself.
ALTER TABLE heartbeats ADD COLUMN clock_error BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heartbeats ADD COLUMN met_damage BIGINT NOT NULL DEFAULT 0;

-- Set by a restore, until Discord has been asked whether it ended in the time that was lost.
ALTER TABLE matches ADD COLUMN in_doubt BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rushes ADD COLUMN in_doubt BIGINT NOT NULL DEFAULT 0;
