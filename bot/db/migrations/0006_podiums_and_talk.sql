ALTER TABLE servers ADD COLUMN shares_in_thread BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN staff_titles BIGINT NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN champion_role_id BIGINT;
-- Each award is checked against what this admin could give by hand.
ALTER TABLE servers ADD COLUMN champion_set_by BIGINT REFERENCES players ON DELETE SET NULL;
CREATE INDEX servers_by_admin ON servers (champion_set_by) WHERE champion_set_by IS NOT NULL;

-- A week or a month. It is open, then closed with its leaders noted, then confirmed.
CREATE TABLE podiums (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    first_day BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    closed_at BIGINT,
    confirmed BIGINT NOT NULL DEFAULT 0, -- Discord has said that those on it are members
    post_day BIGINT, -- of the post that carries it
    PRIMARY KEY (guild_id, last_day, first_day)
) WITHOUT ROWID;

CREATE TABLE podium_places (
    guild_id BIGINT NOT NULL,
    first_day BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    place BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    points BIGINT NOT NULL,
    titled BIGINT NOT NULL,
    PRIMARY KEY (guild_id, last_day, first_day, place),
    FOREIGN KEY (guild_id, last_day, first_day) REFERENCES podiums ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX podium_places_by_player ON podium_places (user_id);

-- Written before a role is given. It outlives its player until the role has been taken back.
CREATE TABLE crowns (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    given_for BIGINT, -- the last day of the week, once Discord has answered
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

CREATE TABLE discussions (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    puzzle_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, puzzle_id)
) WITHOUT ROWID;

INSERT INTO jobs (kind, subject, guild_id, due_at)
SELECT 'podium', guild_id, guild_id, 0 FROM servers WHERE removed_at IS NULL;
