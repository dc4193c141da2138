ALTER TABLE players ADD COLUMN mentions BIGINT NOT NULL DEFAULT 1;

ALTER TABLE matches ADD COLUMN result_id BIGINT;
ALTER TABLE matches ADD COLUMN deadline BIGINT; -- the first of those that its board shows

ALTER TABLE seats ADD COLUMN drafted_on BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN suggested BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN may_invite BIGINT NOT NULL DEFAULT 0;
-- Their record once this game was decided: against this rival, or in this thread's races.
ALTER TABLE seats ADD COLUMN games_won BIGINT;
ALTER TABLE seats ADD COLUMN games_drawn BIGINT;

CREATE INDEX round_wins_by_match ON round_wins (match_id);

-- A match's messages that mention someone, each written before it is sent.
CREATE TABLE notices (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    occasion TEXT NOT NULL,
    number BIGINT NOT NULL,
    message_id BIGINT,
    removed BIGINT NOT NULL,
    PRIMARY KEY (match_id, occasion, number)
) WITHOUT ROWID;

-- Invitations that pinged and have had no answer, by a keyed hash of who asked whom.
CREATE TABLE invitations (
    digest TEXT NOT NULL,
    match_id BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    PRIMARY KEY (digest, match_id)
) WITHOUT ROWID;
