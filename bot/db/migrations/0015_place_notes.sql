-- Pairs of a place, from 0, and a digit that the player has noted is not there: "07 27".
ALTER TABLE attempts ADD COLUMN not_at TEXT NOT NULL DEFAULT '';
