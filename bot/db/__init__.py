"""SQLite and PostgreSQL, migrations, backups, and the tables that no feature owns."""
