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
