ALTER TABLE players ADD COLUMN dm_channel_id BIGINT;
ALTER TABLE players ADD COLUMN dms_closed BIGINT NOT NULL DEFAULT 0;

ALTER TABLE posts ADD COLUMN classic BIGINT NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN pictured BIGINT NOT NULL DEFAULT 0;

-- Until a player chooses a zone, theirs follows one server's.
ALTER TABLE players ADD COLUMN zone_chosen BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN zone_guild_id BIGINT REFERENCES servers ON DELETE SET NULL;
ALTER TABLE players ADD COLUMN zone_accepted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_following ON players (zone_guild_id, zone);

-- Format 1 did not say where a zone came from. A server that still has it is the likeliest.
UPDATE players SET zone_chosen = 1 WHERE zone_changed_at IS NOT NULL;
UPDATE players SET zone_guild_id = (
    SELECT MIN(guild_id) FROM members JOIN servers USING (guild_id)
    WHERE members.user_id = players.user_id AND channel_id IS NOT NULL AND removed_at IS NULL
    AND servers.zone = players.zone
) WHERE zone_chosen = 0;
UPDATE players SET zone_guild_id = (
    SELECT guild_id FROM members JOIN servers USING (guild_id)
    WHERE members.user_id = players.user_id AND channel_id IS NOT NULL AND removed_at IS NULL
    ORDER BY played_at DESC, guild_id LIMIT 1
) WHERE zone_chosen = 0 AND zone_guild_id IS NULL;

ALTER TABLE servers ADD COLUMN moved_at BIGINT; -- when its zone or posting time last changed
ALTER TABLE servers ADD COLUMN owed_from BIGINT; -- the post that was next at that moment

-- Dates that a change of zone took from a player, and so cost their streak nothing.
CREATE TABLE excused_days (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    day BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

CREATE TABLE excused_server_days (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

ALTER TABLE members ADD COLUMN left_at BIGINT; -- when they were found to have left
ALTER TABLE members ADD COLUMN asked_at BIGINT NOT NULL DEFAULT 0; -- Discord last answered for them
ALTER TABLE members ADD COLUMN doubted_at BIGINT; -- set while Discord is to be asked
CREATE INDEX members_gone ON members (guild_id, user_id) WHERE left_at IS NOT NULL;
CREATE INDEX members_doubted ON members (guild_id, doubted_at) WHERE doubted_at IS NOT NULL;

-- How many of its erased players Discord no longer names.
ALTER TABLE matches ADD COLUMN unnamed BIGINT NOT NULL DEFAULT 0;

-- A pair's rated duels on one day, once either has been erased.
CREATE TABLE erased_duels (
    digest TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    games BIGINT NOT NULL
) WITHOUT ROWID;

INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'followers', guild_id, guild_id, 0 FROM servers WHERE channel_id IS NOT NULL;
INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'old_posts', guild_id, guild_id, 0 FROM servers WHERE channel_id IS NOT NULL;
INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'survey', guild_id, guild_id, 0 FROM servers WHERE removed_at IS NULL;
INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'match', match_id, guild_id, 0 FROM matches
WHERE match_id IN (SELECT match_id FROM seats WHERE user_id IS NULL)
AND match_id NOT IN (SELECT subject FROM jobs WHERE kind = 'match');

ALTER TABLE attempts ADD COLUMN marked TEXT NOT NULL DEFAULT ''; -- digits noted as in the code
ALTER TABLE players ADD COLUMN wheels BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0; -- when its player last touched it
