-- Instants and durations are milliseconds, a day is its puzzle's number, and a flag is 0 or 1.
-- Whatever belongs to a player or a server cascades from it, so one DELETE erases either.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;

CREATE TABLE outages (
    started_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (started_at, ended_at)
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT, -- NULL until /setup
    post_minute BIGINT NOT NULL DEFAULT 540,
    zone TEXT NOT NULL DEFAULT 'UTC',
    role_id BIGINT,
    paused BIGINT NOT NULL DEFAULT 0,
    removed_at BIGINT
) WITHOUT ROWID;

CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    zone TEXT, -- NULL, read as UTC, until they choose one or play in a server that has one
    zone_changed_at BIGINT,
    theme TEXT,
    hidden BIGINT NOT NULL DEFAULT 0,
    reminder_hour BIGINT,
    reminder_set_at BIGINT NOT NULL DEFAULT 0,
    reminded_day BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX players_hidden ON players (user_id) WHERE hidden = 1;

CREATE TABLE members (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    barred BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_server ON members (guild_id, barred);

CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE,
    due_at BIGINT NOT NULL,
    wakes BIGINT NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX jobs_due ON jobs (kind, due_at);

-- Written before a message that must go only once, so that a retry knows where to look for it.
CREATE TABLE sends (
    nonce TEXT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    user_id BIGINT REFERENCES players ON DELETE CASCADE, -- for a DM
    tried_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sends_by_player ON sends (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE posts (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL UNIQUE,
    role_id BIGINT,
    drawn_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TABLE puzzles (
    puzzle_id BIGINT PRIMARY KEY, -- a daily's number, or a large random one for practice
    tier TEXT NOT NULL,
    code TEXT NOT NULL,
    clues TEXT NOT NULL -- JSON: [[guess, placed, misplaced], ...]
) WITHOUT ROWID;

CREATE TABLE attempts (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle_id BIGINT NOT NULL REFERENCES puzzles,
    opened_at BIGINT NOT NULL,
    due_at BIGINT, -- NULL if it can never be on time
    timed BIGINT NOT NULL,
    replay BIGINT NOT NULL,
    viewed_at BIGINT NOT NULL,
    dial TEXT NOT NULL,
    crossed_off TEXT NOT NULL,
    tries TEXT NOT NULL, -- JSON: [[code, instant], ...]
    hints TEXT NOT NULL, -- JSON: [[step, explained], ...]
    gave_up BIGINT NOT NULL,
    shared BIGINT NOT NULL,
    solved_at BIGINT, -- follows from the tries
    PRIMARY KEY (user_id, puzzle_id)
) WITHOUT ROWID;
CREATE INDEX attempts_recent ON attempts (user_id, viewed_at);
CREATE INDEX attempts_by_puzzle ON attempts (puzzle_id);

-- An on-time solve, once for each server that it counts in.
CREATE TABLE results (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    points BIGINT NOT NULL,
    duration BIGINT,
    tries BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
) WITHOUT ROWID;
CREATE INDEX results_ranked ON results (guild_id, day, score DESC, reached_at, user_id);

CREATE TABLE round_wins (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    match_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, match_id)
) WITHOUT ROWID;
CREATE INDEX round_wins_by_server ON round_wins (guild_id);

-- A finished duel between people, once from each side.
CREATE TABLE duel_results (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    match_id BIGINT NOT NULL,
    opponent_id BIGINT REFERENCES players ON DELETE SET NULL,
    day BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    rated BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, match_id)
) WITHOUT ROWID;
CREATE INDEX duel_results_by_opponent ON duel_results (opponent_id);
CREATE INDEX duel_results_by_server ON duel_results (guild_id);

CREATE TABLE ratings (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_server ON ratings (guild_id);

-- A player's line on a leaderboard, kept in step by the transaction that changes it.
CREATE TABLE standings (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    board TEXT NOT NULL,
    span TEXT NOT NULL, -- its first and last day
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    detail BIGINT NOT NULL, -- solves, rated games, or the best streak
    expires_at BIGINT, -- when a current streak will have ended
    PRIMARY KEY (user_id, guild_id, board, span)
) WITHOUT ROWID;
CREATE INDEX standings_ranked
    ON standings (guild_id, board, span, score DESC, reached_at, user_id, expires_at);

-- All that outlives a player's deletion: keyed hashes.
CREATE TABLE erased_attempts (
    digest TEXT PRIMARY KEY,
    day BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE erased_bars (
    digest TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE matches (
    match_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    setup TEXT NOT NULL, -- JSON, which never changes
    channel_id BIGINT NOT NULL,
    thread_id BIGINT,
    number BIGINT NOT NULL,
    card_id BIGINT UNIQUE,
    board_id BIGINT,
    drawn BIGINT NOT NULL,
    is_open BIGINT NOT NULL, -- follows from the moves
    UNIQUE (thread_id, number)
) WITHOUT ROWID;
CREATE INDEX matches_by_server ON matches (guild_id);
CREATE INDEX matches_open ON matches (guild_id, thread_id) WHERE is_open = 1;

-- Moves name seats, never people, so that a match stays whole when a player is erased.
CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    user_id BIGINT REFERENCES players ON DELETE SET NULL,
    draft TEXT NOT NULL,
    rating_before BIGINT,
    rating_after BIGINT,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (user_id);

CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    place BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    action TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    code TEXT NOT NULL, -- a digit for each symbol, counted from 0
    PRIMARY KEY (match_id, place)
) WITHOUT ROWID;
