-- A group is a place where the bot is not a member: a group DM, or a channel of a server without it.
CREATE TABLE group_members (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX group_members_by_channel ON group_members (channel_id, played_at);

ALTER TABLE matches ADD COLUMN group_language TEXT; -- NULL unless it is played in a group
ALTER TABLE matches ADD COLUMN outer_server_id BIGINT;
CREATE INDEX matches_in_groups ON matches (match_id) WHERE group_language IS NOT NULL;

CREATE TABLE group_wins (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    leaderboard TEXT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
CREATE INDEX group_wins_by_match ON group_wins (match_id);
