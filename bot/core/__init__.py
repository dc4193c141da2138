"""What every part needs: time, refusals, languages and settings."""
