DROP TABLE tallies;

-- An on-time solve, once for each server that it counts in.
CREATE TABLE merged_results (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    leaderboard TEXT NOT NULL,
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    points BIGINT NOT NULL,
    duration BIGINT,
    tries BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, leaderboard, day)
) WITHOUT ROWID;
INSERT INTO merged_results
SELECT user_id, guild_id, 'daily', day, score, reached_at, points, duration, tries, hints
FROM results;
INSERT INTO merged_results
SELECT user_id, guild_id, 'hard', day, score, reached_at, points, duration, tries, hints
FROM hard_results;
DROP TABLE results;
DROP TABLE hard_results;
ALTER TABLE merged_results RENAME TO results;
CREATE INDEX results_ranked
    ON results (guild_id, leaderboard, day, score DESC, reached_at, user_id);

CREATE TABLE wins (
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    leaderboard TEXT NOT NULL,
    game_id BIGINT NOT NULL, -- the match or the rush that was won
    day BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, leaderboard, game_id)
) WITHOUT ROWID;
INSERT INTO wins SELECT user_id, guild_id, 'rounds', match_id, day, reached_at FROM round_wins;
INSERT INTO wins SELECT user_id, guild_id, 'rushes', rush_id, day, reached_at FROM rush_wins;
DROP TABLE round_wins;
DROP TABLE rush_wins;
CREATE INDEX wins_by_server ON wins (guild_id);
CREATE INDEX wins_by_game ON wins (game_id);
