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
    edited_at BIGINT NOT NULL DEFAULT 0,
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

INSERT INTO messages (key, job, subject, guild_id, channel_id, message_id)
SELECT 'match:' || match_id, 'match', match_id, guild_id, channel_id, card_id FROM matches
WHERE guild_id IS NOT NULL AND card_id IS NOT NULL AND number = 1
UNION ALL
SELECT CASE number WHEN 1 THEN 'board:' || match_id || ':None' ELSE 'match:' || match_id END,
    'match', match_id, guild_id, thread_id, board_id FROM matches
WHERE thread_id IS NOT NULL AND board_id IS NOT NULL
UNION ALL
SELECT 'result:' || match_id, 'match', match_id, guild_id, thread_id, result_id FROM matches
WHERE thread_id IS NOT NULL AND result_id IS NOT NULL
UNION ALL
SELECT 'rush:' || rush_id, 'rush', rush_id, guild_id, channel_id, card_id FROM rushes
WHERE guild_id IS NOT NULL AND card_id IS NOT NULL
UNION ALL
SELECT 'rush result:' || rush_id, 'rush', rush_id, guild_id, channel_id, result_id FROM rushes
WHERE guild_id IS NOT NULL AND result_id IS NOT NULL;

INSERT INTO messages (key, job, subject, guild_id, channel_id, message_id, removed, detail)
SELECT occasion || ':' || match_id || ':' || notices.number, 'match', match_id, guild_id,
    COALESCE(thread_id, channel_id), message_id, removed, occasion
FROM notices JOIN matches USING (match_id) WHERE guild_id IS NOT NULL;

DROP TABLE notices;
ALTER TABLE rushes DROP COLUMN card_shows;
ALTER TABLE rushes DROP COLUMN card_drawn_at;
ALTER TABLE rushes DROP COLUMN result_id;
ALTER TABLE rushes DROP COLUMN result_shows;
ALTER TABLE matches DROP COLUMN result_id;
ALTER TABLE matches DROP COLUMN deadline;

INSERT INTO messages (key, job, subject, guild_id, channel_id, message_id, picture, classic, drawn_at)
SELECT 'post:' || guild_id || ':' || day, 'daily_post', guild_id, guild_id, channel_id, message_id,
    CASE pictured WHEN 1 THEN '?' ELSE '' END, classic, drawn_at FROM posts;
ALTER TABLE posts DROP COLUMN drawn_at;
ALTER TABLE posts DROP COLUMN classic;
ALTER TABLE posts DROP COLUMN pictured;

-- Format 1 could leave a deleted player's name on a post, so each of its posts is redrawn once.
INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'post_edit', message_id, guild_id, 0 FROM posts
WHERE guild_id IN (SELECT subject FROM jobs WHERE kind = 'old_posts')
AND message_id NOT IN (SELECT subject FROM jobs WHERE kind = 'post_edit');
DELETE FROM jobs WHERE kind = 'old_posts';
