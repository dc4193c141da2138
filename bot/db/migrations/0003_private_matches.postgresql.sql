-- A private match belongs to no server.
ALTER TABLE matches ALTER COLUMN guild_id DROP NOT NULL;
