-- The bot's public messages, as Discord was last known to show them.
CREATE TABLE messages (
    key TEXT PRIMARY KEY,
    job TEXT NOT NULL, -- with the subject, the job that looks after it
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    digest TEXT NOT NULL DEFAULT '?',
    picture TEXT NOT NULL DEFAULT '',
    classic BIGINT NOT NULL DEFAULT 0,
    drawn_at BIGINT NOT NULL DEFAULT 0,
    removed BIGINT NOT NULL DEFAULT 0,
    detail TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;
CREATE INDEX messages_by_job ON messages (job, subject);
CREATE INDEX messages_by_id ON messages (guild_id, message_id);

-- Whom a message names, where no other table can say: shares and posted leaderboards.
CREATE TABLE message_names (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL REFERENCES messages ON DELETE CASCADE,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
CREATE INDEX message_names_by_key ON message_names (key);
