-- A private match belongs to no server. SQLite drops NOT NULL only by rebuilding the table.
CREATE TABLE new_matches (
    match_id BIGINT PRIMARY KEY,
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE,
    setup TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    thread_id BIGINT,
    number BIGINT NOT NULL,
    card_id BIGINT UNIQUE,
    board_id BIGINT,
    drawn BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    unnamed BIGINT NOT NULL DEFAULT 0,
    UNIQUE (thread_id, number)
) WITHOUT ROWID;
INSERT INTO new_matches SELECT * FROM matches;
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches;
CREATE INDEX matches_by_server ON matches (guild_id);
CREATE INDEX matches_open ON matches (guild_id, thread_id) WHERE is_open = 1;
