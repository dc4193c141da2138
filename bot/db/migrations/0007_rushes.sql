CREATE TABLE rushes (
    rush_id BIGINT PRIMARY KEY,
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE, -- NULL if it is solo
    channel_id BIGINT NOT NULL,
    host_id BIGINT REFERENCES players ON DELETE SET NULL,
    minutes BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    scheduled BIGINT NOT NULL,
    weekly_day BIGINT, -- with the minute, its start on the server's clock
    weekly_minute BIGINT,
    state TEXT NOT NULL,
    began_at BIGINT,
    ended_at BIGINT,
    card_id BIGINT,
    card_shows TEXT NOT NULL, -- a keyed hash of its words
    card_drawn_at BIGINT NOT NULL,
    called BIGINT NOT NULL,
    result_id BIGINT,
    result_shows TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX rushes_by_server ON rushes (guild_id);
CREATE INDEX rushes_by_host ON rushes (host_id);
CREATE INDEX rushes_open ON rushes (channel_id) WHERE ended_at IS NULL;

-- What each player's own locks are disguises of.
CREATE TABLE rush_locks (
    rush_id BIGINT NOT NULL REFERENCES rushes ON DELETE CASCADE,
    number BIGINT NOT NULL,
    tier TEXT NOT NULL,
    code TEXT NOT NULL,
    clues TEXT NOT NULL,
    PRIMARY KEY (rush_id, number)
) WITHOUT ROWID;

CREATE TABLE runs (
    rush_id BIGINT NOT NULL REFERENCES rushes ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_at BIGINT, -- when they asked to be mentioned at the start
    number BIGINT NOT NULL, -- of the lock that they have reached; 0 until they play
    puzzle_id BIGINT,
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    wait_until BIGINT NOT NULL,
    place BIGINT, -- on the podium, once it has finished
    PRIMARY KEY (rush_id, user_id)
) WITHOUT ROWID;
CREATE INDEX runs_by_player ON runs (user_id);
CREATE INDEX runs_ranked ON runs (rush_id, score DESC, reached_at, user_id);

-- Each is a puzzle of its own, with one attempt.
CREATE TABLE run_locks (
    puzzle_id BIGINT PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    rush_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    FOREIGN KEY (rush_id, user_id) REFERENCES runs ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX run_locks_by_run ON run_locks (rush_id, user_id, number);

CREATE TABLE rush_wins (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    rush_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, rush_id)
) WITHOUT ROWID;
CREATE INDEX rush_wins_by_server ON rush_wins (guild_id);
CREATE INDEX puzzles_of_rushes ON puzzles (puzzle_id) WHERE kind = 'rush';
