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
