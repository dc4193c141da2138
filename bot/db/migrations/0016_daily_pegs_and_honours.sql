CREATE TABLE peg_attempts (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    day BIGINT NOT NULL,
    secret TEXT NOT NULL, -- in this player's colours and order of columns, as the guesses are
    guesses TEXT NOT NULL, -- with spaces between. The first was played for them.
    draft TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    viewed_at BIGINT NOT NULL,
    due_at BIGINT, -- NULL if it can never be on time
    replay BIGINT NOT NULL,
    finished_at BIGINT,
    cost BIGINT, -- of their choices, in millionths of a guess; NULL until they are graded
    shared BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE INDEX peg_attempts_recent ON peg_attempts (user_id, viewed_at);
CREATE INDEX peg_attempts_ungraded ON peg_attempts (finished_at)
    WHERE finished_at IS NOT NULL AND cost IS NULL;

CREATE TABLE honours (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    leaderboard TEXT NOT NULL,
    day BIGINT NOT NULL,
    feat TEXT NOT NULL,
    size BIGINT NOT NULL, -- a streak's days, or the percentage by which a best time fell
    PRIMARY KEY (user_id, guild_id, leaderboard, day),
    FOREIGN KEY (user_id, guild_id, leaderboard, day) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX honours_ranked ON honours (guild_id, day, feat, size DESC, user_id);

CREATE TABLE insights (
    guild_id BIGINT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    counted_at BIGINT NOT NULL,
    counts TEXT NOT NULL -- JSON
) WITHOUT ROWID;
