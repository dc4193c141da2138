"""A folder for each feature."""
