-- What Discord refused at the last try at the daily post, for /setup to explain.
ALTER TABLE servers ADD COLUMN post_trouble TEXT;
