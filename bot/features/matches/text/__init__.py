"""The words and pictures of a match."""
