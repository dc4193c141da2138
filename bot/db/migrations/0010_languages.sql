-- NULL follows Discord. A server from before there were languages stays in English until it chooses.
ALTER TABLE servers ADD COLUMN language TEXT;
UPDATE servers SET language = 'en';

ALTER TABLE players ADD COLUMN language TEXT;
-- Discord's own, as last seen, for reminders.
ALTER TABLE players ADD COLUMN locale TEXT;
CREATE INDEX players_with_a_language ON players (user_id, language) WHERE language IS NOT NULL;
