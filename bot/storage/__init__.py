"""SQL, a file per subject, written to run on both SQLite and PostgreSQL."""
